package dev.gridlog.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event as it lies in a log.
 *
 * @param player absent on the server's own events
 * @param data a JSON object with the fields of this type of event
 * @param secrets a JSON object with what must never leave the server, such as a token's hash
 * @param checksum of all this and of the checksum before it, or {@link #NO_CHECKSUM}
 */
public record StoredEvent(
    long seq,
    long at,
    @Nullable String player,
    String type,
    String data,
    @Nullable String secrets,
    long checksum) {
  /** That of an event which an older version stored, and what a log's first is chained to. */
  public static final long NO_CHECKSUM = 0;

  private static final int BYTES_OF_STAMP = 60;

  public StoredEvent(
      long seq,
      long at,
      @Nullable String player,
      String type,
      String data,
      @Nullable String secrets) {
    this(seq, at, player, type, data, secrets, NO_CHECKSUM);
  }

  /** The event as it is stored after one with this checksum. */
  public StoredEvent chainedTo(long previous) {
    return new StoredEvent(seq, at, player, type, data, secrets, checksumAfter(previous));
  }

  public boolean isIntactAfter(long previous) {
    return checksum == NO_CHECKSUM || checksum == checksumAfter(previous);
  }

  /** This is a stored form, and cannot change. */
  private long checksumAfter(long previous) {
    String all =
        previous + " " + seq + " " + at + " " + player + " " + type + "\n" + data + "\n" + secrets;
    return 1 + Integer.toUnsignedLong(Checksum.of(all.getBytes(UTF_8)));
  }

  public StoredEvent withoutSecrets() {
    return new StoredEvent(seq, at, player, type, data, null);
  }

  /** A little more than its line in a save file. */
  public int bytes() {
    int bytes = BYTES_OF_STAMP + type.length() + data.length();
    for (int i = 0; i < data.length(); i++) {
      char next = data.charAt(i);
      bytes += next < 0x80 ? 0 : extraBytesOf(next);
    }
    return bytes;
  }

  private static int extraBytesOf(char beyondAscii) {
    boolean isEscaped = beyondAscii == 0x85 || beyondAscii == 0x2028 || beyondAscii == 0x2029;
    return isEscaped ? 5 : beyondAscii < 0x800 || Character.isSurrogate(beyondAscii) ? 1 : 2;
  }

  public static long bytesOf(List<StoredEvent> events) {
    return events.stream().mapToLong(StoredEvent::bytes).sum();
  }
}
