package dev.gridlog.store.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gridlog.store.Checksum;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One append as it lies in a row of the tail. A row is its parts, end to end.
 *
 * @param head the seq of its last event
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record TailPart(long key, long head, int count, byte[] encoded) {
  private static final int HEADER_BYTES = 2 * Long.BYTES + 2 * Integer.BYTES;
  private static final int TEXTS = 4;
  private static final int ABSENT = -1;

  static TailPart of(long key, List<StoredEvent> events) {
    List<byte @Nullable []> texts = new ArrayList<>(TEXTS * events.size());
    int length = events.size() * (2 * Long.BYTES + TEXTS * Integer.BYTES);
    for (StoredEvent it : events) {
      for (String text : new @Nullable String[] {it.player(), it.type(), it.data(), it.secrets()}) {
        byte[] bytes = text == null ? null : text.getBytes(UTF_8);
        texts.add(bytes);
        length += bytes == null ? 0 : bytes.length;
      }
    }
    ByteBuffer out = ByteBuffer.allocate(length);
    for (int i = 0; i < texts.size(); i++) {
      if (i % TEXTS == 0) {
        out.putLong(events.get(i / TEXTS).at());
      }
      byte[] text = texts.get(i);
      if (text == null) {
        out.putInt(ABSENT);
      } else {
        out.putInt(text.length).put(text);
      }
    }
    events.forEach(it -> out.putLong(it.checksum()));
    return new TailPart(key, events.get(events.size() - 1).seq(), events.size(), out.array());
  }

  List<StoredEvent> events() {
    ByteBuffer in = ByteBuffer.wrap(encoded);
    List<StoredEvent> events = new ArrayList<>(count);
    for (long seq = head - count + 1; seq <= head; seq++) {
      events.add(
          new StoredEvent(
              seq,
              in.getLong(),
              text(in),
              requireNonNull(text(in)),
              requireNonNull(text(in)),
              text(in)));
    }
    // A part of an older version ends here.
    if (in.hasRemaining()) {
      events.replaceAll(
          it ->
              new StoredEvent(
                  it.seq(),
                  it.at(),
                  it.player(),
                  it.type(),
                  it.data(),
                  it.secrets(),
                  in.getLong()));
    }
    return events;
  }

  private @Nullable String text(ByteBuffer in) {
    int length = in.getInt();
    if (length == ABSENT) {
      return null;
    }
    in.position(in.position() + length);
    return new String(encoded, in.position() - length, length, UTF_8);
  }

  int bytes() {
    return HEADER_BYTES + encoded.length;
  }

  /** A row ends in a checksum, since a damaged one could put events into another game. */
  static byte[] toRow(List<TailPart> parts) {
    int length = 0;
    for (TailPart part : parts) {
      length += part.bytes();
    }
    ByteBuffer row = ByteBuffer.allocate(length);
    for (TailPart part : parts) {
      row.putLong(part.key)
          .putLong(part.head)
          .putInt(part.count)
          .putInt(part.encoded.length)
          .put(part.encoded);
    }
    return Checksum.appendTo(row.array());
  }

  /** Throws a {@link StoreException} for a row that is damaged. */
  static List<TailPart> fromRow(long id, byte[] row) {
    String damage =
        "row %d of the table tail is damaged; restore a backup, or delete that row, whose moves are then lost, and run gridlog repair";
    byte[] content =
        Checksum.contentOf(row).orElseThrow(() -> new StoreException(damage.formatted(id)));
    List<TailPart> parts = new ArrayList<>();
    for (ByteBuffer in = ByteBuffer.wrap(content); in.hasRemaining(); ) {
      TailPart part = new TailPart(in.getLong(), in.getLong(), in.getInt(), new byte[in.getInt()]);
      in.get(part.encoded);
      parts.add(part);
    }
    return parts;
  }
}
