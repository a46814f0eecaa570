package dev.gridlog.state.seats;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.codec.Secrets;
import dev.gridlog.game.Context;
import dev.gridlog.game.Decider;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.contest.Handicap;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.seats.SeatCommand.*;
import dev.gridlog.state.seats.SeatEvent.*;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who may take a seat under which name, what a host may do, and who may become host. */
public final class SeatRules implements Decider<Seats, SeatCommand, SeatEvent> {
  /** A game that took its seats from another keeps their numbers, so a save may skip some. */
  private static final int HIGHEST_SEAT = 99_999_999;

  @Override
  public Decision<SeatEvent> decide(Seats seats, SeatCommand command, Context context) {
    PlayerId by = context.by();
    if (command instanceof TakeSeat take) {
      return Decision.of(takeSeat(seats, take, context));
    } else if (command instanceof Chat chat) {
      return Decision.of(new ChatPosted(UserText.chatLine(chat.text())));
    } else if (command instanceof SeatCommand.PinNote pin) {
      return Decision.of(seats.notes().pin(pin, context));
    } else if (command instanceof SeatCommand.UnpinNote unpin) {
      return Decision.of(seats.notes().unpin(unpin, context));
    } else if (command instanceof Rename rename) {
      String name = unusedName(seats, by, rename.name(), context);
      return Decision.unless(name.equals(seats.names().get(by)), new PlayerRenamed(name));
    } else if (command instanceof Leave) {
      Stream<PlayerId> others =
          seats.inUse().keySet().stream()
              .filter(it -> !it.equals(by) && seats.isSeated(it) && !seats.evening().isBot(it));
      return Decision.of(new PlayerLeft(context.byHost() ? others.findFirst().orElse(null) : null));
    } else if (command instanceof Claim) {
      requirePerson(seats, by);
      if (!context.byHost()
          && !by.equals(seats.roles().founder())
          && context.hostAwayMillis() < Limits.HOST_AWAY_MILLIS) {
        throw new Refusal(
            FORBIDDEN, phrase("you can become host once the host has been offline for a minute"));
      }
      return Decision.unless(context.byHost(), new HostChanged(by));
    }

    return decideForHost(seats, command, context);
  }

  private static Decision<SeatEvent> decideForHost(
      Seats seats, SeatCommand command, Context context) {
    if (command instanceof Lock lock) {
      boolean locked = requireNonNullElse(lock.locked(), true);
      return Decision.unless(locked == seats.roles().locked(), new LockSet(locked));
    } else if (command instanceof Promote promote) {
      requirePerson(seats, promote.player());
      require(
          seats.isSeated(promote.player()),
          "player must be seated, and " + promote.player() + " is not");
      return Decision.unless(
          promote.player().equals(context.by()), new HostChanged(promote.player()));
    } else if (command instanceof Kick kick) {
      return Decision.of(new PlayerKicked(removable(seats, kick.player())));
    } else if (command instanceof Release release) {
      requirePerson(seats, release.player());
      return Decision.unless(
          !seats.isSeated(release.player()), new SeatReleased(removable(seats, release.player())));
    } else if (command instanceof SeatCommand.AddBot bot) {
      return Decision.of(EveningRules.addBot(seats, bot, context));
    } else if (command instanceof SeatCommand.SetHandicap handicap) {
      return EveningRules.setHandicap(seats, handicap);
    } else if (command instanceof SeatCommand.Carry carry) {
      return Decision.of(EveningRules.carry(seats, carry.event(), context));
    } else if (context.isSaved()) {
      // A save does not say where the players went.
      return Decision.computed(TableMoved.class, limit -> List.of(), any -> {});
    }
    Again again = (Again) command;
    if (!again.hasIds()) {
      // The session makes the next game, and then asks again with its ids.
      return Decision.nothing();
    }
    TableMoved moved = new TableMoved(id("session", again.session()), id("watch", again.watch()));
    require(
        !Objects.equals(moved.session(), moved.watch()),
        "watch must be the next game's watch id, not its session id");
    return Decision.unless(seats.next() != null && moved.equals(seats.next().ids()), moved);
  }

  private static SeatEvent takeSeat(Seats seats, TakeSeat take, Context context) {
    if (Seats.Seat.VACANT.equals(seats.inUse().get(context.by()))) {
      return new SeatTaken(seats.host() == null, take.tokenHash());
    } else if (seats.roles().locked()) {
      throw new Refusal(
          FORBIDDEN, phrase("the host has locked this game, but you can still watch"));
    }
    requireNewSeat(seats, context.by());
    String wanted = requireNonNullElse(take.name(), "Player " + context.by().number());
    return new PlayerJoined(
        unusedName(seats, context.by(), wanted, context), seats.host() == null, take.tokenHash());
  }

  static void requireNewSeat(Seats seats, PlayerId seat) {
    if (seats.inUse().size() >= Limits.PLAYERS) {
      throw new Refusal(
          SESSION_FULL,
          phrase("all {count} seats are taken, but you can still watch", Limits.PLAYERS));
    }
    require(
        !seats.names().containsKey(seat) && isSeatNumber(seat),
        "the next seat is " + seats.newSeat());
  }

  static boolean isSeatNumber(PlayerId seat) {
    return seat.number() >= 1 && seat.number() <= HIGHEST_SEAT;
  }

  private static void requirePerson(Seats seats, PlayerId player) {
    if (seats.evening().isBot(player)) {
      throw new Refusal(BAD_REQUEST, phrase("that is for people, and {player} is a bot", player));
    }
  }

  static void requireInUse(Seats seats, PlayerId player) {
    require(
        seats.inUse().containsKey(player), "player must have a seat, and " + player + " has none");
  }

  /** A name that another has gets a number. */
  static String unusedName(Seats seats, PlayerId player, String typed, Context context) {
    // A save may hold names that an earlier version tidied less, and told apart by less.
    String wanted = context.isSaved() ? UserText.savedName(typed) : UserText.name(typed);
    BiPredicate<String, String> isSame =
        (a, b) -> UserText.lookAlike(a, b) && (!context.isSaved() || a.equalsIgnoreCase(b));
    String name = wanted;
    for (int number = 2; seats.named(name, isSame).anyMatch(it -> !it.equals(player)); number++) {
      String suffix = " " + number;
      int kept =
          Math.min(
              Limits.NAME_CHARACTERS - suffix.length(), wanted.codePointCount(0, wanted.length()));
      name = wanted.substring(0, wanted.offsetByCodePoints(0, kept)) + suffix;
    }
    return name;
  }

  private static PlayerId removable(Seats seats, PlayerId player) {
    if (player.equals(seats.roles().founder())) {
      throw new Refusal(FORBIDDEN, phrase("nobody can take the founder's seat away"));
    }
    require(
        !player.equals(seats.host()),
        "player must be someone else; to give up your own seat, leave");
    requireInUse(seats, player);
    return player;
  }

  private static String id(String field, @Nullable String typed) {
    String id = Secrets.normalId(requireNonNullElse(typed, ""));
    require(Secrets.isId(id), field + " must be an id of the next game, as its welcome gave it");
    return id;
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new Refusal(BAD_REQUEST, otherwise);
    }
  }

  @Override
  public Seats evolve(Seats seats, SeatEvent event, Stamp stamp) {
    return seats.after(event, stamp);
  }

  @Override
  public SeatCommand commandOf(SeatEvent event, Stamp stamp) {
    if (event instanceof ChatPosted posted) {
      return new Chat(posted.text());
    } else if (event instanceof SeatEvent.NotePinned note) {
      return new SeatCommand.PinNote(note.step(), note.text());
    } else if (event instanceof SeatEvent.NoteUnpinned note) {
      return new SeatCommand.UnpinNote(note.note());
    } else if (event instanceof PlayerJoined joined) {
      return new TakeSeat(joined.name(), joined.tokenHash());
    } else if (event instanceof SeatTaken taken) {
      return new TakeSeat(null, taken.tokenHash());
    } else if (event instanceof PlayerRenamed renamed) {
      return new Rename(renamed.name());
    } else if (event instanceof HostChanged changed) {
      return changed.player().equals(stamp.by()) ? new Claim() : new Promote(changed.player());
    } else if (event instanceof LockSet lock) {
      return new Lock(lock.locked());
    } else if (event instanceof PlayerKicked kicked) {
      return new Kick(kicked.player());
    } else if (event instanceof SeatReleased released) {
      return new Release(released.player());
    } else if (event instanceof SeatEvent.HandicapSet set) {
      Handicap it = set.handicap();
      return new SeatCommand.SetHandicap(
          set.player(), it.minLength(), it.multiplier(), it.headStart(), it.given());
    } else if (event instanceof SeatEvent.BotSeated
        || event instanceof SeatEvent.StandingsCarried) {
      return new SeatCommand.Carry(event);
    }
    return event instanceof PlayerLeft ? new Leave() : Again.withIds("", "");
  }
}
