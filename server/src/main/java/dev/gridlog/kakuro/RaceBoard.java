package dev.gridlog.kakuro;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;

import dev.gridlog.game.Board;
import dev.gridlog.game.Cell;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Command;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Countdown;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fact;
import dev.gridlog.game.History;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A race: the same puzzle, a private sheet each, and no help. A latecomer starts at once. */
final class RaceBoard implements Board {
  static final List<CommandForm> COMMANDS =
      List.of(CommandForm.of("start", "countdown"), CommandForm.of("finish"));

  private final Setup setup;
  private final Map<PlayerId, Racer> racers = new LinkedHashMap<>();
  private final List<Fact> clock;
  private Status status = Status.WAITING;
  private @Nullable Long startsAt;
  private @Nullable Long startedAt;

  RaceBoard(Setup setup) {
    this.setup = setup;
    this.clock =
        List.of(
            Fact.at(List.of("board", "startsAt"), () -> startsAt),
            Fact.at(List.of("board", "startedAt"), () -> startedAt));
  }

  @Override
  public Decision decide(Command command) {
    if (command.isOneOf(Tutor.COMMANDS) || command.type().equals("rewind")) {
      throw new Refusal(FORBIDDEN, command.type() + " is off in a race");
    }
    if (!command.isOneOf(COMMANDS)) {
      return racing(command.by()).worksheet().decide(command);
    }
    command.requireHost();
    if (command.type().equals("finish")) {
      requireRunning();
      return Decision.of(new KakuroEvent.RaceEnded());
    }
    OptionalLong countdown = Countdown.endOf(command);
    requireUnstarted();
    return Decision.of(
        countdown.isEmpty()
            ? new KakuroEvent.RaceStarted()
            : new KakuroEvent.CountdownStarted(countdown.getAsLong()));
  }

  private void requireUnstarted() {
    if (status != Status.WAITING || startsAt != null) {
      throw new Refusal(WRONG_PHASE, "the race has been started already");
    }
  }

  private void requireRunning() {
    if (status != Status.PLAYING) {
      throw new Refusal(
          WRONG_PHASE, status == Status.WAITING ? "the race has not begun" : "the race is over");
    }
  }

  private Racer racing(PlayerId player) {
    requireRunning();
    Racer racer = racer(player);
    if (racer.hasFinished()) {
      throw new Refusal(WRONG_PHASE, "you have finished; the others are still racing");
    }
    return racer;
  }

  private Racer racer(PlayerId player) {
    return Objects.requireNonNull(racers.get(player));
  }

  @Override
  public void vet(Event event, Stamp stamp, boolean byHost) {
    if (event instanceof KakuroEvent.RaceStarted && stamp.by() == null) {
      if (dueAt().orElse(Long.MAX_VALUE) > stamp.at()) {
        throw new Refusal(WRONG_PHASE, "no countdown has run out");
      }
    } else if (event instanceof KakuroEvent.CountdownStarted
        || event instanceof KakuroEvent.RaceStarted) {
      requireUnstarted();
      if (!byHost) {
        throw new Refusal(FORBIDDEN, "only the host starts a race");
      }
      if (event instanceof KakuroEvent.CountdownStarted countdown) {
        Countdown.vet(countdown.startsAt(), stamp);
      }
    } else if (event instanceof KakuroEvent.RaceEnded && byHost) {
      requireRunning();
    } else if (event instanceof KakuroEvent.DigitDeduced || event instanceof History.Rewound) {
      throw new Refusal(FORBIDDEN, "it is off in a race");
    } else {
      racing(stamp.requirePlayer()).worksheet().vet(event, stamp);
    }
  }

  @Override
  public void apply(Event event, Stamp stamp, Changes changes) {
    clock.forEach(changes::expect);
    if (event instanceof KakuroEvent.CountdownStarted countdown) {
      startsAt = countdown.startsAt();
    } else if (event instanceof KakuroEvent.RaceStarted) {
      status = Status.PLAYING;
      startedAt = stamp.at();
    } else if (event instanceof KakuroEvent.RaceEnded) {
      end(changes);
    } else {
      int rank = 1 + (int) racers.values().stream().filter(Racer::hasFinished).count();
      long millis = stamp.at() - Objects.requireNonNull(startedAt);
      racer(stamp.player()).apply(event, stamp, changes, new Racer.Result(rank, millis));
      endIfAllAreHome(changes);
    }
  }

  private void endIfAllAreHome(Changes changes) {
    if (status == Status.PLAYING
        && racers.values().stream().noneMatch(Racer::isStillRacing)
        && racers.values().stream().anyMatch(Racer::hasFinished)) {
      end(changes);
    }
  }

  private void end(Changes changes) {
    status = Status.FINISHED;
    racers.values().forEach(racer -> racer.reveal(changes));
  }

  @Override
  public void seat(PlayerId player, Changes changes) {
    if (status != Status.FINISHED) {
      Racer racer = new Racer(setup.puzzle(), player);
      racer.summary(() -> racers.containsKey(player)).forEach(changes::expect);
      racers.put(player, racer);
    }
  }

  @Override
  public void unseat(PlayerId player, Changes changes) {
    if (status != Status.FINISHED) {
      racer(player).leave();
      endIfAllAreHome(changes);
    }
  }

  @Override
  public void postpone(long millis, Changes changes) {
    clock.forEach(changes::expect);
    if (status != Status.FINISHED) {
      startsAt = startsAt == null ? null : startsAt + millis;
      startedAt = startedAt == null ? null : startedAt + millis;
    }
  }

  @Override
  public OptionalLong dueAt() {
    return status == Status.WAITING && startsAt != null
        ? OptionalLong.of(startsAt)
        : OptionalLong.empty();
  }

  @Override
  public List<Event> decideDue(long now) {
    return List.of(new KakuroEvent.RaceStarted());
  }

  @Override
  public List<Fact> facts() {
    List<Fact> facts = new ArrayList<>(setup.facts());
    facts.addAll(clock);
    racers.values().forEach(racer -> facts.addAll(racer.facts()));
    return facts;
  }

  @Override
  public Status status() {
    return status;
  }

  @Override
  public boolean holdsSecrets() {
    return status == Status.PLAYING;
  }

  /** Where a rival is working gives away where the puzzle opens up. */
  @Override
  public boolean allowsCursorAt(Cell cell) {
    return false;
  }
}
