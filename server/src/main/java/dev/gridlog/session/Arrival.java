package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_TOKEN;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;

import dev.gridlog.game.PlayerId;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.ServerMessage.Welcome;
import dev.gridlog.store.Log;
import dev.gridlog.table.Diff;
import dev.gridlog.table.Seating;
import dev.gridlog.table.Secrets;
import dev.gridlog.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A connection at a session's door: it takes a new seat, resumes an old one, or watches.
 *
 * @param hasSessionId false if it came with the watch id, which must never reveal the other
 */
record Arrival(
    Conversation conversation, Entrance entrance, SessionCache.Lease lease, boolean hasSessionId)
    implements Mail {

  @Override
  public Need need() {
    boolean onlyLooks =
        entrance.asSpectator() || (entrance.token() != null && entrance.pending().isEmpty());
    return onlyLooks ? Need.NEWS : Need.LOCK;
  }

  @Override
  public long since() {
    return entrance.since();
  }

  @Override
  public void handle(Turn turn) {
    try {
      if (entrance.asSpectator()) {
        watch(turn);
      } else if (!hasSessionId) {
        throw new Refusal(FORBIDDEN, "this is a watch id: it lets you watch, but not join");
      } else if (entrance.token() == null) {
        sitDown(turn);
      } else {
        resume(turn, entrance.token());
      }
    } catch (Refusal refusal) {
      turn.whenDurable(() -> fail(refusal));
    }
  }

  private void watch(Turn turn) {
    if (turn.room().attendance().spectators() >= Limits.SPECTATORS) {
      throw new Refusal(
          SESSION_FULL, Limits.SPECTATORS + " people are watching, which is the most");
    }
    welcome(turn, null, null);
  }

  private void sitDown(Turn turn) {

    String token = Secrets.newToken(turn.environment().random());
    Seating.Admission admission = turn.table().seating().decideJoin(entrance.name(), token);
    turn.requireRoomFor(1, turn.table().seats().host() == null);
    turn.append(admission.player(), List.of(admission.event()), null);
    welcome(turn, admission.player(), token);
  }

  private void resume(Turn turn, String token) {
    PlayerId player =
        turn.table()
            .seats()
            .withToken(token)
            .orElseThrow(
                () ->
                    conversation
                        .quota()
                        .missed(new Refusal(BAD_TOKEN, "token opens no seat in this session")));
    if (!entrance.pending().isEmpty()) {
      turn.room().claims().claim(player, entrance.pending(), conversation);
      turn.holdEffects();
    }
    for (Visit earlier : turn.room().visitsOf(player)) {
      if (earlier.conversation().isClosed()) {
        // What it still has queued would come after this client's resent and newer moves.
        earlier.drop();
        earlier.conversation().disconnect(earlier, new Refusal(UNAVAILABLE, "resumed elsewhere"));
      }
    }
    welcome(turn, player, token);
  }

  private void welcome(Turn turn, @Nullable PlayerId player, @Nullable String token) {
    Table table = turn.table();
    Log log = lease.log();
    Optional<List<Diff>> missed = table.recentDiffs().between(entrance.since(), table.seq());
    List<byte[]> greeting = new ArrayList<>();
    greeting.add(
        turn.encode(
            new Welcome(
                entrance.id(),
                ServerMessage.PROTOCOL_VERSION,
                hasSessionId ? log.sessionId() : null,
                log.watchId(),
                log.game(),
                player == null ? null : player.toString(),
                token,
                turn.now(),
                missed.isPresent() ? entrance.since() : table.seq(),
                table.seq(),
                table.played(),
                player == null ? null : table.receipts().lastApplied(player, entrance.pending()),
                missed.isPresent() ? null : table.view(player))));
    missed.ifPresent(
        diffs -> diffs.forEach(diff -> greeting.add(turn.hold(diff.messageFor(player)))));
    Visit visit = new Visit(conversation, lease, turn, player);
    turn.whenDurable(() -> turn.room().admit(visit, greeting));
  }

  @Override
  public void charge(int events, long bytes) {
    conversation.gate().charge(events, bytes);
  }

  @Override
  public void fail(Refusal refusal) {
    lease.release();
    conversation.refuse(entrance.id(), refusal);
  }
}
