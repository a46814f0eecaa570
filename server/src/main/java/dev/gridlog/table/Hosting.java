package dev.gridlog.table;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;

import dev.gridlog.game.Command;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import java.util.List;

/** What a host may do to the seats, and when someone else may become host. */
final class Hosting {
  static final List<CommandForm> COMMANDS =
      List.of(
          CommandForm.of("lock", "locked"),
          CommandForm.of("kick", "player"),
          CommandForm.of("release", "player"),
          CommandForm.of("promote", "player"),
          CommandForm.of("claim"));

  private final Seats seats;

  Hosting(Seats seats) {
    this.seats = seats;
  }

  /** {@code hostAwayMillis} is 0 while the host is connected. */
  Decision decide(Command command, long hostAwayMillis) {
    if (command.type().equals("claim")) {
      return claim(command, hostAwayMillis);
    }
    command.requireHost();
    if (command.type().equals("lock")) {
      boolean locked = command.fields().flag("locked", true);
      return locked == seats.isLocked()
          ? Decision.NOTHING
          : Decision.of(new SessionEvent.LockSet(locked));
    }
    PlayerId player = command.fields().player("player");
    if (command.type().equals("promote")) {
      requireSeated(player);
      return seats.isHost(player)
          ? Decision.NOTHING
          : Decision.of(new SessionEvent.HostChanged(player));
    }
    requireRemovable(player);
    if (command.type().equals("kick")) {
      return Decision.of(new SessionEvent.PlayerKicked(player));
    }
    return seats.isSeated(player)
        ? Decision.of(new SessionEvent.SeatReleased(player))
        : Decision.NOTHING;
  }

  private Decision claim(Command command, long hostAwayMillis) {
    if (command.byHost()) {
      return Decision.NOTHING;
    }
    if (!seats.isFounder(command.by()) && hostAwayMillis < Limits.HOST_AWAY_MILLIS) {
      throw new Refusal(
          FORBIDDEN, "you can become host once the host has been offline for a minute");
    }
    return Decision.of(new SessionEvent.HostChanged(command.by()));
  }

  private void requireSeated(PlayerId player) {
    if (!seats.isSeated(player)) {
      throw new Refusal(BAD_REQUEST, "player must be seated, and " + player + " is not");
    }
  }

  private void requireRemovable(PlayerId player) {
    if (seats.isFounder(player)) {
      throw new Refusal(FORBIDDEN, "nobody can take the founder's seat away");
    }
    if (seats.isHost(player)) {
      throw new Refusal(
          BAD_REQUEST, "player must be someone else; to give up your own seat, leave");
    }
    if (!seats.isInUse(player)) {
      throw new Refusal(BAD_REQUEST, "player must have a seat, and " + player + " has none");
    }
  }

  /** Refuses an event from a save file. Who was online is not in a log, so any claim passes. */
  void vet(SessionEvent.OfHosting event, Stamp stamp) {
    boolean isClaim =
        event instanceof SessionEvent.HostChanged it && it.player().equals(stamp.by());
    if (!isClaim && !seats.isHost(stamp.by())) {
      throw new Refusal(FORBIDDEN, "only the host could do it");
    }
    if (event instanceof SessionEvent.HostChanged changed) {
      requireSeated(changed.player());
    } else if (event instanceof SessionEvent.PlayerKicked kicked) {
      requireRemovable(kicked.player());
    } else if (event instanceof SessionEvent.SeatReleased released) {
      requireRemovable(released.player());
    }
  }
}
