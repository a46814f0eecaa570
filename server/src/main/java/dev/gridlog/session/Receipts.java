package dev.gridlog.session;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.codec.RequestMark;
import dev.gridlog.codec.Secrets;
import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.Wire;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The requests that are in the log, by seat and id. This is what makes a resend harmless.
 *
 * <p>Ids are kept as 64 bits of their SHA-256, so a full log's take a few megabytes. Even there, a
 * new id is taken for an old one once in 10^13 times, and is then refused, not lost.
 */
public final class Receipts {
  public record Receipt(long seq, long fingerprint) {}

  /** Where in {@link #entries} a receipt lies. */
  private final LongIntHashMap places = new LongIntHashMap();

  /** Each key, then its seq, then its fingerprint. */
  private final LongArrayList entries = new LongArrayList();

  void add(LogEntry entry) {
    RequestMark request = entry.request();
    if (request != null) {
      long key = key(entry.stamp().player(), request.id());
      places.put(key, entries.size());
      entries.add(key, entry.stamp().seq(), request.fingerprint());
    }
  }

  void dropAfter(long seq) {
    for (int last;
        (last = entries.size() - 3) >= 0 && entries.get(last + 1) > seq;
        entries.resize(last)) {
      places.remove(entries.get(last));
    }
  }

  public @Nullable Receipt find(long key) {
    int place = places.getOrDefault(key, -1);
    return place < 0 ? null : new Receipt(entries.get(place + 1), entries.get(place + 2));
  }

  public static long key(PlayerId player, RequestId id) {
    JsonNode json = id.json();
    String text = json.isTextual() ? "'" + json.textValue() : "#" + Wire.plainValue(json);
    // As UTF-16, since UTF-8 would write every lone surrogate alike.
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + text.length() * Character.BYTES);
    bytes.putInt(player.number()).asCharBuffer().put(text);
    return ByteBuffer.wrap(Secrets.sha256(bytes.array())).getLong();
  }
}
