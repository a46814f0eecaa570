package dev.gridlog.table;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;

import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.table.SessionEvent.PlayerJoined;
import dev.gridlog.table.SessionEvent.PlayerLeft;
import dev.gridlog.table.SessionEvent.PlayerRenamed;
import dev.gridlog.table.SessionEvent.Reopened;
import dev.gridlog.table.SessionEvent.SeatTaken;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who may take a seat, under which name, and what follows when they give it up. */
public final class Seating {
  static final List<CommandForm> COMMANDS =
      List.of(CommandForm.of("rename", "name"), CommandForm.of("leave"));

  /** The event that seats a newcomer, and the seat that it gives them. */
  public record Admission(PlayerId player, Event event) {}

  private final Seats seats;

  Seating(Seats seats) {
    this.seats = seats;
  }

  public Admission decideJoin(@Nullable String name, String token) {
    String hash = Secrets.hashOf(token);
    boolean asHost = seats.host() == null;
    Optional<PlayerId> waiting = Optional.ofNullable(name).flatMap(seats::vacantFor);
    if (waiting.isPresent()) {
      return new Admission(waiting.get(), new SeatTaken(asHost, hash));
    }
    requireRoom();
    PlayerId player = seats.next();
    String wanted = name != null ? name : "Player " + player.number();
    return new Admission(player, new PlayerJoined(unusedName(wanted, player), asHost, hash));
  }

  private void requireRoom() {
    if (seats.isLocked()) {
      throw new Refusal(FORBIDDEN, "the host has locked this game, but you can still watch");
    }
    if (seats.inUse() >= Limits.PLAYERS) {
      throw new Refusal(
          SESSION_FULL, "all " + Limits.PLAYERS + " seats are taken, but you can still watch");
    }
  }

  Decision decideRename(PlayerId player, String wanted) {
    String name = unusedName(wanted, player);
    return name.equals(seats.nameOf(player))
        ? Decision.NOTHING
        : Decision.of(new PlayerRenamed(name));
  }

  Decision decideLeave(PlayerId player) {
    return Decision.of(new PlayerLeft(seats.isHost(player) ? seats.eldestBesides(player) : null));
  }

  private String unusedName(String wanted, PlayerId player) {
    String name = wanted;
    for (int number = 2; seats.isUsedByAnother(name, player); number++) {
      String suffix = " " + number;
      int room = Limits.NAME_CHARACTERS - suffix.length();
      int kept = Math.min(room, wanted.codePointCount(0, wanted.length()));
      name = wanted.substring(0, wanted.offsetByCodePoints(0, kept)) + suffix;
    }
    return name;
  }

  /** Refuses an event from a save file whose player could not have done it from their seat. */
  void vet(Event event, Stamp stamp) {
    if (event instanceof Reopened) {
      require(stamp.by() == null, "it is the server's own event, and names no player");
    } else if (event instanceof PlayerJoined joined) {
      requireRoom();
      require(seats.next().equals(stamp.by()), "the next seat is " + seats.next());
      require(joined.host() == (seats.host() == null), "a newcomer is host only if nobody is");
      vetName(joined.name(), seats.next());
    } else if (event instanceof SeatTaken taken) {
      require(seats.isVacant(stamp.requirePlayer()), "the seat is not vacant");
      require(taken.host() == (seats.host() == null), "a newcomer is host only if nobody is");
    } else if (event instanceof SessionEvent || stamp.by() != null) {
      require(seats.isSeated(stamp.requirePlayer()), stamp.by() + " is not seated");
    }
    if (event instanceof PlayerRenamed renamed) {
      vetName(renamed.name(), stamp.player());
    } else if (event instanceof PlayerLeft left && left.newHost() != null) {
      require(
          seats.isSeated(left.newHost()) && !left.newHost().equals(stamp.by()),
          "the new host is not seated");
    }
  }

  private void vetName(String name, PlayerId player) {
    UserText.name(name);
    require(!seats.isUsedByAnother(name, player), "the name is in use");
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new Refusal(BAD_REQUEST, otherwise);
    }
  }
}
