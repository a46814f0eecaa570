package dev.gridlog.state.seats;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.codec.Secrets;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.contest.Handicap;
import dev.gridlog.game.view.View;
import dev.gridlog.limits.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;

/**
 * Who sits in a session, who is host, and what they have said.
 *
 * @param names of all who have ever had a seat, so that their moves and their chat keep a name
 * @param inUse the seats that have not been given up, oldest first
 * @param chat the latest lines, by seq. Older ones leave the state and stay in the log
 * @param next the session that the players have gone on to
 */
public record Seats(
    TreePMap<PlayerId, String> names,
    TreePMap<PlayerId, Seat> inUse,
    Roles roles,
    TreePMap<Long, Line> chat,
    @Nullable Next next,
    Evening evening,
    Notes notes) {
  public static final Seats EMPTY =
      new Seats(
          TreePMap.empty(),
          TreePMap.empty(),
          Roles.NONE,
          TreePMap.<Long, Line>empty(),
          null,
          Evening.NEW,
          Notes.NONE);

  /** A vacant seat waits for whoever joins with its name. */
  public record Seat(boolean vacant, @Nullable String tokenHash) {
    static final Seat VACANT = new Seat(true, null);
    static final Seat OF_BOT = new Seat(false, null);
  }

  /** The founder is the first who sat down. While {@code locked}, no new seat can be taken. */
  public record Roles(
      @Nullable PlayerId host, @Nullable PlayerId founder, boolean locked, boolean anyKicked) {
    static final Roles NONE = new Roles(null, null, false, false);
  }

  /** Another session's ids, and the seats that were here when the players went to it. */
  public record Next(SeatEvent.TableMoved ids, List<PlayerId> players) {}

  public record Line(PlayerId by, String text) {}

  public @Nullable PlayerId host() {
    return roles.host();
  }

  public boolean isSeated(PlayerId player) {
    return !inUse.getOrDefault(player, Seat.VACANT).vacant();
  }

  /** It changes when the seat is taken anew, and so shows whether it has the same holder. */
  public @Nullable String tokenHashOf(PlayerId player) {
    return inUse.getOrDefault(player, Seat.VACANT).tokenHash();
  }

  public Optional<PlayerId> withToken(String token) {
    String hash = Secrets.hashOf(token);
    return inUse.keySet().stream().filter(seat -> hash.equals(tokenHashOf(seat))).findAny();
  }

  /** The vacant seat that waits for this name, or else a new one. */
  public PlayerId seatFor(@Nullable String name) {
    // Older games may have seats whose names only look alike, so the very name comes first.
    return Stream.concat(named(name, String::equals), named(name, UserText::lookAlike))
        .findFirst()
        .filter(seat -> !isSeated(seat))
        .orElseGet(this::newSeat);
  }

  /** Numbers may have gaps, in a game that took its seats from another. */
  PlayerId newSeat() {
    // One who has gone keeps their number in the standings.
    return new PlayerId(
        Stream.concat(names.keySet().stream(), evening.earlier().names().keySet().stream())
                .mapToInt(PlayerId::number)
                .max()
                .orElse(0)
            + 1);
  }

  Stream<PlayerId> named(@Nullable String name, BiPredicate<String, String> isSame) {
    return inUse.keySet().stream()
        .filter(seat -> name != null && isSame.test(name, requireNonNull(names.get(seat))));
  }

  /**
   * The events, each with its player, that give a new game these seats: the same numbers, names and
   * tokens. The host sits down first, and so is its founder.
   */
  public List<Map.Entry<PlayerId, SeatEvent>> toCarryOver() {
    PlayerId host = host();
    if (host == null) {
      return List.of();
    }
    List<Map.Entry<PlayerId, SeatEvent>> events = new ArrayList<>();
    for (PlayerId id :
        Stream.concat(Stream.of(host), inUse.keySet().stream()).distinct().toList()) {
      String name = requireNonNull(names.get(id));
      Evening.BotSeat bot = evening.bots().get(id);
      events.add(
          bot != null
              ? Map.entry(host, new SeatEvent.BotSeated(id, name, bot.skill()))
              : Map.entry(id, new SeatEvent.PlayerJoined(name, id.equals(host), tokenHashOf(id))));
      Handicap handicap = evening.handicaps().get(id);
      if (handicap != null) {
        events.add(Map.entry(host, new SeatEvent.HandicapSet(id, handicap)));
      }
      if (!isSeated(id)) {
        events.add(Map.entry(host, new SeatEvent.SeatReleased(id)));
      }
    }
    if (roles.locked()) {
      events.add(Map.entry(host, new SeatEvent.LockSet(true)));
    }
    return events;
  }

  Seats withName(PlayerId player, String name) {
    return new Seats(names.plus(player, name), inUse, roles, chat, next, evening, notes);
  }

  /** With null, the seat is given up. */
  Seats withSeat(PlayerId player, @Nullable Seat seat) {
    return new Seats(
        names,
        seat == null ? inUse.minus(player) : inUse.plus(player, seat),
        roles,
        chat,
        next,
        evening,
        notes);
  }

  Seats withRoles(@Nullable PlayerId host, @Nullable PlayerId founder, boolean locked) {
    return new Seats(
        names,
        inUse,
        new Roles(host, founder, locked, roles.anyKicked()),
        chat,
        next,
        evening,
        notes);
  }

  Seats withHost(@Nullable PlayerId host) {
    return withRoles(host, roles.founder(), roles.locked());
  }

  private Seats with(Evening other, Notes pinned) {
    return new Seats(names, inUse, roles, chat, next, other, pinned);
  }

  /** After an event of the game's own. */
  public Seats afterMove(Stamp stamp) {
    return stamp.by() != null && evening.isBot(stamp.player())
        ? with(evening.afterMove(stamp.player(), stamp.seq()), notes)
        : this;
  }

  Seats after(SeatEvent event, Stamp stamp) {
    return seatsAfter(event, stamp).with(evening.after(event, stamp), notes.after(event, stamp));
  }

  private Seats seatsAfter(SeatEvent event, Stamp stamp) {
    if (event instanceof SeatEvent.ChatPosted posted) {
      TreePMap<Long, Line> lines = chat.plus(stamp.seq(), new Line(stamp.player(), posted.text()));
      return new Seats(
          names,
          inUse,
          roles,
          lines.size() > Limits.CHAT_LINES_KEPT ? lines.minusFirstEntry() : lines,
          next,
          evening,
          notes);
    } else if (event instanceof SeatEvent.PlayerJoined joined) {
      return withName(stamp.player(), joined.name())
          .sit(stamp.player(), joined.host(), joined.tokenHash());
    } else if (event instanceof SeatEvent.BotSeated bot) {
      return withName(bot.player(), bot.name()).withSeat(bot.player(), Seat.OF_BOT);
    } else if (event instanceof SeatEvent.SeatTaken taken) {
      return sit(stamp.player(), taken.host(), taken.tokenHash());
    } else if (event instanceof SeatEvent.PlayerRenamed renamed) {
      return withName(stamp.player(), renamed.name());
    } else if (event instanceof SeatEvent.PlayerLeft left) {
      return withSeat(stamp.player(), null)
          .withHost(stamp.player().equals(host()) ? left.newHost() : host());
    } else if (event instanceof SeatEvent.PlayerKicked kicked) {
      Roles after =
          new Roles(
              host(),
              roles.founder(),
              roles.locked(),
              roles.anyKicked() || !evening.isBot(kicked.player()));
      return new Seats(names, inUse.minus(kicked.player()), after, chat, next, evening, notes);
    } else if (event instanceof SeatEvent.SeatReleased released) {
      return withSeat(released.player(), Seat.VACANT);
    } else if (event instanceof SeatEvent.HostChanged changed) {
      return withHost(changed.player());
    } else if (event instanceof SeatEvent.LockSet lock) {
      return withRoles(host(), roles.founder(), lock.locked());
    } else if (event instanceof SeatEvent.TableMoved moved) {
      Next other = moved.watch() == null ? null : new Next(moved, List.copyOf(inUse.keySet()));
      return new Seats(names, inUse, roles, chat, other, evening, notes);
    } else if (!(event instanceof SeatEvent.Reopened)) {
      return this;
    }
    // A copy of a game belongs to nobody yet.
    return new Seats(
        names,
        inUse.keySet().stream()
            .collect(
                TreePMap.toTreePMap(
                    seat -> seat, seat -> evening.isBot(seat) ? Seat.OF_BOT : Seat.VACANT)),
        Roles.NONE,
        chat,
        next,
        evening,
        notes);
  }

  private Seats sit(PlayerId player, boolean asHost, @Nullable String tokenHash) {
    return withSeat(player, new Seat(false, tokenHash))
        .withRoles(
            asHost ? player : host(), requireNonNullElse(roles.founder(), player), roles.locked());
  }

  public void show(View view) {
    View players =
        view.put("host", host())
            .put("founder", roles.founder())
            .flag("locked", roles.locked())
            .in("players");
    names.forEach(
        (id, name) ->
            evening.show(
                id,
                players
                    .in(id)
                    .put("name", name)
                    .flag("left", !inUse.containsKey(id))
                    .flag("vacant", inUse.containsKey(id) && !isSeated(id))));
    chat.forEach(view.in("chat")::put);
    notes.show(view);
    if (next != null) {
      View ids = view.in("next").put("watch", next.ids().watch());
      // Whoever sits down here later may be the one who was removed.
      for (PlayerId player : roles.anyKicked() ? next.players() : names.keySet()) {
        ids.onlyFor(player, own -> own.put("session", next.ids().session()));
      }
    }
  }
}
