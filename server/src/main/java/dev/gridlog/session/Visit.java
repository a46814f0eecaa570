package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOT_JOINED;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;

import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.table.Rules;
import dev.gridlog.table.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One connection's stay in one session, from its welcome until it closes or moves on. */
final class Visit {
  private final Conversation conversation;
  private final SessionCache.Lease lease;
  private final Room room;
  private final Rules rules;
  private final @Nullable PlayerId player;

  private final @Nullable String seatKey;

  /** Belongs to the session's turn. */
  private boolean dropped;

  Visit(Conversation conversation, SessionCache.Lease lease, Turn turn, @Nullable PlayerId player) {
    this.conversation = conversation;
    this.lease = lease;
    this.room = turn.room();
    this.rules = turn.table().rules();
    this.player = player;
    this.seatKey = player == null ? null : turn.table().seats().keyOf(player);
  }

  Conversation conversation() {
    return conversation;
  }

  Rules rules() {
    return rules;
  }

  /** Absent for a spectator. */
  @Nullable PlayerId player() {
    return player;
  }

  /** Refuses a player whose seat is gone: their connections hear nothing more of the session. */
  void requirePresent(Table table) {
    if (player != null && !Objects.equals(seatKey, table.seats().keyOf(player))) {
      throw new Refusal(NOT_JOINED, "you no longer have a seat in this session; join it again");
    }
  }

  PlayerId requireSeat(Table table) {
    requirePresent(table);
    if (player == null) {
      throw new Refusal(FORBIDDEN, "spectators can only watch; join the session to play");
    }
    return player;
  }

  void post(Mail mail) {
    lease.post(mail);
  }

  /** Answers the oldest unanswered request. Only a cursor's is answered with nothing. */
  void reply(Turn turn, ServerMessage.@Nullable Reply reply) {
    byte[] message = reply == null ? null : turn.encode(reply);
    turn.whenDurable(() -> room.answer(this, message));
  }

  void refuse(Turn turn, @Nullable RequestId id, Refusal refusal) {
    if (refusal.code() == UNAVAILABLE) {
      drop();
      turn.whenDurable(() -> conversation.refuse(id, refusal));
    } else {
      Meters.refused(refusal.code());
      reply(turn, ServerMessage.Refused.of(id, refusal));
    }
  }

  /** No more of this visit's requests take effect, since one before them may not have. */
  void drop() {
    dropped = true;
  }

  boolean isDropped() {
    return dropped;
  }

  /** Called once, by the conversation, when none of its requests is unanswered. */
  void end() {
    lease.post(
        new Mail() {
          @Override
          public Need need() {
            return Need.NOTHING;
          }

          @Override
          public void handle(Turn turn) {
            turn.whenDurable(Visit.this::leaveRoom);
          }

          @Override
          public void fail(Refusal unavailable) {
            leaveRoom();
          }
        });
  }

  private void leaveRoom() {
    room.remove(this);
    lease.release();
  }
}
