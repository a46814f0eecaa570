package dev.gridlog.session;

import dev.gridlog.game.PlayerId;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.table.Receipts;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The unanswered ids that resuming clients have taken over from their broken connections.
 *
 * <p>The server may learn of a break long after the client does, and the old connection's requests
 * can still arrive. One that the client has since resent may have been refused, or have changed
 * nothing, so no receipt would stop the late copy from overwriting a newer move. A claim does. The
 * old connection may be on another node, so claims also travel as the notes of a locked turn.
 */
final class Claims {
  /** Far longer than a broken connection lasts. */
  private static final long LIFE_MILLIS = 60 * 60 * 1000;

  private static final int NUMBERS_PER_MILLI = 1_000;

  private final InstantSource clock;

  /** By {@link Receipts#key}. */
  private final Map<Long, Long> newestClaimant = new LinkedHashMap<>();

  private String notes = "";
  private boolean notesAreStale;

  Claims(InstantSource clock) {
    this.clock = clock;
  }

  /** A connection's number. It goes by the clock, so that those of different nodes compare. */
  static long numberAfter(long previous, InstantSource clock) {
    return Math.max(previous + 1, clock.millis() * NUMBERS_PER_MILLI);
  }

  void claim(PlayerId player, List<RequestId> ids, Conversation claimant) {
    ids.forEach(id -> add(Receipts.key(player, id), claimant.number()));
  }

  private void add(long key, long claimant) {
    notesAreStale = true;
    newestClaimant.merge(key, claimant, Math::max);
    if (newestClaimant.size() > Limits.CLAIMED_IDS) {
      newestClaimant.remove(newestClaimant.keySet().iterator().next());
    }
  }

  boolean isTakenFrom(Conversation sender, PlayerId player, RequestId id) {
    return !newestClaimant.isEmpty()
        && newestClaimant.getOrDefault(Receipts.key(player, id), 0L) > sender.number();
  }

  /** Replaces the claims with those that the last locked turn left. */
  void adopt(String stored) {
    if (notesAreStale || !stored.equals(notes)) {
      newestClaimant.clear();
      for (String claim : stored.lines().toList()) {
        String[] parts = claim.split(" ", -1);
        add(Long.parseLong(parts[0]), Long.parseLong(parts[1]));
      }
      notes = stored;
      notesAreStale = false;
    }
  }

  String notes() {
    long oldest = (clock.millis() - LIFE_MILLIS) * NUMBERS_PER_MILLI;
    if (newestClaimant.values().removeIf(claimant -> claimant < oldest) || notesAreStale) {
      notes =
          newestClaimant.entrySet().stream()
              .map(it -> it.getKey() + " " + it.getValue())
              .collect(Collectors.joining("\n"));
      notesAreStale = false;
    }
    return notes;
  }
}
