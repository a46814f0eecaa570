package dev.gridlog.session;

import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.RequestId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The requests that are in the log, by seat and id. This is what makes a resend harmless. */
final class Receipts {
  record Receipt(long seq, long fingerprint) {}

  private record Key(PlayerId player, RequestId id) {}

  private final Map<Key, Receipt> receipts = new HashMap<>();

  void apply(LogEntry entry) {
    RequestMark request = entry.request();
    if (request != null) {
      receipts.put(
          new Key(entry.stamp().player(), request.id()),
          new Receipt(entry.stamp().seq(), request.fingerprint()));
    }
  }

  @Nullable Receipt find(PlayerId player, RequestId id) {
    return receipts.get(new Key(player, id));
  }

  /** The last of the ids that is in the log, if any is. */
  @Nullable RequestId lastApplied(PlayerId player, List<RequestId> ids) {
    return ids.stream().filter(id -> find(player, id) != null).reduce((a, b) -> b).orElse(null);
  }
}
