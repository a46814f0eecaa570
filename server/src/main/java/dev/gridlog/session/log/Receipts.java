package dev.gridlog.session.log;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.codec.RequestMark;
import dev.gridlog.codec.SnapshotCodec;
import dev.gridlog.store.Checksum;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The requests that are in the log, by {@link RequestMark#key}. This makes a resend harmless. */
public final class Receipts {
  public record Receipt(long seq, long fingerprint) {}

  private static final int WIDTH = 3;

  /** Where in {@link #entries} a receipt lies. */
  private final LongIntHashMap places = new LongIntHashMap();

  /** Each key, then its seq, then its fingerprint. */
  private final LongArrayList entries = new LongArrayList();

  void add(LogEntry entry) {
    RequestMark request = entry.request();
    if (request != null) {
      add(request.key(), entry.stamp().seq(), request.fingerprint());
    }
  }

  private void add(long key, long seq, long fingerprint) {
    places.put(key, entries.size());
    entries.add(key);
    entries.add(seq, fingerprint);
  }

  void dropAfter(long seq) {
    for (int first = placeAfter(seq); entries.size() > first; ) {
      places.remove(entries.get(entries.size() - WIDTH));
      entries.resize(entries.size() - WIDTH);
    }
  }

  public @Nullable Receipt find(long key) {
    int place = places.getOrDefault(key, -1);
    return place < 0 ? null : new Receipt(entries.get(place + 1), entries.get(place + 2));
  }

  /** The stored form of those after a seq. */
  byte[] encodeAfter(long seq) {
    int first = placeAfter(seq);
    ByteBuffer bytes = ByteBuffer.allocate((entries.size() - first) * Long.BYTES);
    bytes.asLongBuffer().put(entries.buffer, first, entries.size() - first);
    return Checksum.appendTo(bytes.array());
  }

  /** Takes in the next ones in their stored form, or throws if that is damaged. */
  void addEncoded(byte[] stored) {
    for (ByteBuffer bytes = ByteBuffer.wrap(SnapshotCodec.checked(stored));
        bytes.hasRemaining(); ) {
      add(bytes.getLong(), bytes.getLong(), bytes.getLong());
    }
  }

  private int placeAfter(long seq) {
    int place = entries.size();
    while (place > 0 && entries.get(place - WIDTH + 1) > seq) {
      place -= WIDTH;
    }
    return place;
  }
}
