package dev.gridlog.table;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.Wire;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The requests that are in the log, by seat and id. This is what makes a resend harmless.
 *
 * <p>Ids are kept as 64 bits of their SHA-256, so a full log's take a few megabytes. Even there, a
 * new id is taken for an old one once in 10^13 times, and is then refused, not lost.
 */
public final class Receipts {
  public record Receipt(long seq, long fingerprint) {}

  /** Where in {@link #pairs} a receipt lies. */
  private final LongIntHashMap places = new LongIntHashMap();

  /** Each seq, then its fingerprint. */
  private final LongArrayList pairs = new LongArrayList();

  void apply(LogEntry entry) {
    RequestMark request = entry.request();
    if (request != null) {
      places.put(key(entry.stamp().player(), request.id()), pairs.size());
      pairs.add(entry.stamp().seq(), request.fingerprint());
    }
  }

  public @Nullable Receipt find(PlayerId player, RequestId id) {
    int place = places.getOrDefault(key(player, id), -1);
    return place < 0 ? null : new Receipt(pairs.get(place), pairs.get(place + 1));
  }

  /** The last of the ids that is in the log, if any is. */
  public @Nullable RequestId lastApplied(PlayerId player, List<RequestId> ids) {
    return ids.stream().filter(id -> find(player, id) != null).reduce((a, b) -> b).orElse(null);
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
