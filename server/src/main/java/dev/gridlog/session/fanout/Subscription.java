package dev.gridlog.session.fanout;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOT_JOINED;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.GameType;
import dev.gridlog.state.SessionState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One connection in one session, from its welcome until it closes or moves on. */
public final class Subscription {
  public final Client client;
  public final GameType type;

  /** Absent for a spectator. */
  public final @Nullable PlayerId player;

  private final @Nullable String tokenHash;

  /** Belongs to the session's turn. */
  private boolean dropped;

  public Subscription(Client client, SessionState state, @Nullable PlayerId player) {
    this.client = client;
    this.type = state.type();
    this.player = player;
    this.tokenHash = player == null ? null : state.seats().tokenHashOf(player);
  }

  /** Refuses a player whose seat is gone: their connections hear nothing more of the session. */
  public void requirePresent(SessionState state) {
    if (player != null && !Objects.equals(tokenHash, state.seats().tokenHashOf(player))) {
      throw new Refusal(
          NOT_JOINED, phrase("you no longer have a seat in this session; join it again"));
    }
  }

  public PlayerId requireSeat(SessionState state) {
    requirePresent(state);
    if (player == null) {
      throw new Refusal(FORBIDDEN, phrase("spectators can only watch; join the session to play"));
    }
    return player;
  }

  public void drop() {
    dropped = true;
  }

  public boolean isDropped() {
    return dropped;
  }
}
