package dev.gridlog.session;

import dev.gridlog.game.PlayerId;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.RequestId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The unanswered ids that resuming clients have taken over from their broken connections.
 *
 * <p>The server may learn of a break long after the client does, and the old connection's requests
 * can still arrive. One that the client has since resent may have been refused, or have changed
 * nothing, so no receipt would stop the late copy from overwriting a newer move. A claim does.
 */
final class Claims {
  private record Key(PlayerId player, RequestId id) {}

  private final Map<Key, Long> newestClaimant = new LinkedHashMap<>();

  void claim(PlayerId player, List<RequestId> ids, Conversation claimant) {
    for (RequestId id : ids) {
      newestClaimant.merge(new Key(player, id), claimant.number(), Math::max);
      if (newestClaimant.size() > Limits.CLAIMED_IDS) {
        newestClaimant.remove(newestClaimant.keySet().iterator().next());
      }
    }
  }

  boolean isTakenFrom(Conversation sender, PlayerId player, RequestId id) {
    return newestClaimant.getOrDefault(new Key(player, id), 0L) > sender.number();
  }
}
