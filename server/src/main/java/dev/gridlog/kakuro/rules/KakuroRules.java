package dev.gridlog.kakuro.rules;

import static dev.gridlog.game.Decision.requirePhase;
import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Status;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.undo.Change;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Square;
import dev.gridlog.kakuro.rules.KakuroCommand.*;
import dev.gridlog.kakuro.rules.KakuroEvent.*;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Solutions;
import dev.gridlog.kakuro.teacher.Lesson;
import dev.gridlog.kakuro.teacher.Teacher;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every rule of Kakuro: who may do what, when, and which events come of it. */
final class KakuroRules {
  private KakuroRules() {}

  static Decision<KakuroEvent> decide(KakuroState state, KakuroCommand command, Context context) {
    if (command instanceof Move move) {
      return move(state, move, context);
    } else if (command instanceof Start start) {
      Race race = raceOf(state, "start");
      requirePhase(
          race.status() == Status.WAITING && race.startsAt() == null,
          phrase("the race has been started already"));
      return RaceStart.decide(race, requireNonNullElse(start.countdown(), 0), context);
    } else if (command instanceof Finish) {
      requireRunning(raceOf(state, "finish"));
      return finish(state.setup().puzzle());
    } else if (command instanceof Candidates candidates) {
      return candidates(helped(state, Help.HINTS, "candidates").sheet(), candidates);
    } else if (command instanceof Hint) {
      Coop coop = helped(state, Help.HINTS, "hint");
      requireUnsolved(coop.sheet());
      return bySolver(
          coop,
          Hinted.class,
          limit -> List.of(new Hinted(coop.teacher(limit).hint())),
          it -> requireOnGrid(coop, it.hint()));
    }
    boolean toTheEnd = command instanceof Solve;
    Coop coop = helped(state, Help.ALL, toTheEnd ? "solve" : "step");
    requireUnsolved(coop.sheet());
    return bySolver(
        coop,
        DigitDeduced.class,
        limit -> steps(coop.teacher(limit), toTheEnd),
        it -> requirePlaceable(coop, it));
  }

  static Decision<KakuroEvent> check(
      KakuroState state, Context context, Supplier<List<Change<CellWrite>>> past) {
    Coop coop = helped(state, Help.HINTS, "check");
    return bySolver(
        coop,
        Checked.class,
        limit -> List.of(coop.check(past, limit)),
        it -> requireEarlier(it.lastGood(), context));
  }

  private static Decision<KakuroEvent> move(KakuroState state, Move move, Context context) {
    Sheet sheet = sheetOf(state, context.by());
    if (state instanceof Race race) {
      requirePhase(
          context.at() >= race.startOf(context.by()),
          phrase("a rival has a head start, which is not over yet"));
    }
    Cell cell = writable(sheet.puzzle(), move.cell());
    if (state instanceof Race && sheet.isDeduced(cell)) {
      throw given(cell);
    }
    requireUnsolved(sheet);
    if (move instanceof SetDigit set) {
      return Decision.unless(sheet.digit(cell) == set.digit(), new DigitSet(cell, set.digit()));
    } else if (move instanceof Mark mark) {
      return marks(sheet, cell, Digits.of(mark.digits()));
    } else if (move instanceof Pencil pencil) {
      Digits digits = Digits.of(pencil.digits());
      Digits old = sheet.marks(cell);
      return marks(
          sheet, cell, Boolean.TRUE.equals(pencil.erase()) ? old.minus(digits) : old.plus(digits));
    }
    return Decision.unless(sheet.digit(cell) == 0, new DigitCleared(cell));
  }

  private static Decision<KakuroEvent> marks(Sheet sheet, Cell cell, Digits digits) {
    return Decision.unless(sheet.marks(cell).equals(digits), new MarksSet(cell, digits));
  }

  /**
   * The solution goes into the event, to rank those who have not finished by their right digits.
   */
  private static Decision<KakuroEvent> finish(Puzzle puzzle) {
    return Decision.<KakuroEvent, RaceEnded>computed(
            RaceEnded.class,
            limit -> List.of(new RaceEnded(onlySolution(puzzle, limit))),
            it -> {
              if (it.solution() != null
                  && !it.solution().matches("[1-9]{" + puzzle.whiteCells().size() + "}")) {
                throw new Refusal(
                    BAD_REQUEST, phrase("solution must have a digit for each white cell"));
              }
            })
        .slowly(puzzle);
  }

  private static @Nullable String onlySolution(Puzzle puzzle, TimeLimit limit) {
    try {
      Solutions found = ExactSolver.solve(puzzle, limit);
      return found.count() == Solutions.Count.UNIQUE
          ? IntStream.of(found.first()).mapToObj(Integer::toString).collect(Collectors.joining())
          : null;
    } catch (Refusal outOfTime) {
      // The race must end all the same.
      return null;
    }
  }

  private static Decision<KakuroEvent> candidates(Sheet sheet, Candidates command) {
    if (Boolean.TRUE.equals(command.all()) == (command.cell() != null)) {
      throw new Refusal(BAD_REQUEST, phrase("candidates needs either a cell, or \"all\":true"));
    }
    Cell cell = command.cell() == null ? null : writable(sheet.puzzle(), command.cell());
    return Boolean.FALSE.equals(command.show())
        ? Decision.unless(
            sheet.oneOrAll(cell).stream().noneMatch(sheet::showsCandidates),
            new CandidatesHidden(cell))
        : Decision.of(new CandidatesShown(cell));
  }

  private static <T extends KakuroEvent> Decision<KakuroEvent> bySolver(
      Coop coop, Class<T> type, Function<TimeLimit, List<T>> work, Consumer<T> check) {
    return Decision.<KakuroEvent, T>computed(type, work, check).slowly(coop.latest());
  }

  private static List<DigitDeduced> steps(Teacher teacher, boolean toTheEnd) {
    List<DigitDeduced> events = new ArrayList<>();
    for (Teacher.Step step : toTheEnd ? teacher.finish() : List.of(teacher.step())) {
      events.add(
          new DigitDeduced(
              step.lesson().cell(), step.digit(), events.isEmpty() ? null : true, step.lesson()));
    }
    return events;
  }

  static void allow(KakuroState state, UndoCommand command, Context context) {
    if (command instanceof UndoCommand.Rewind rewind) {
      Checked check = helped(state, Help.NONE, "rewind").check();
      if (!context.byHost() && (check == null || !Objects.equals(check.lastGood(), rewind.seq()))) {
        throw new Refusal(
            FORBIDDEN, phrase("only the host may rewind, except to a check's lastGood"));
      }
    } else {
      sheetOf(state, context.by());
    }
  }

  /** The sheet that a player may write on now. */
  private static Sheet sheetOf(KakuroState state, PlayerId player) {
    if (state instanceof Race race) {
      requireRunning(race);
      requirePhase(
          !race.racer(player).hasFinished(),
          phrase("you have finished; the others are still racing"));
      return race.racer(player).sheet();
    }
    return ((Coop) state).sheet();
  }

  private static Race raceOf(KakuroState state, String command) {
    requirePhase(
        state instanceof Race,
        phrase("{command} is for races, and this game is co-operative", command));
    return (Race) state;
  }

  private static Coop helped(KakuroState state, Help needed, String command) {
    Help help = state.setup().help();
    if (!(state instanceof Coop coop)) {
      throw new Refusal(FORBIDDEN, phrase("{command} is off in a race", command));
    } else if (help.compareTo(needed) < 0) {
      throw new Refusal(
          FORBIDDEN,
          help == Help.NONE
              ? phrase("{command} is off: this game was made with no help", command)
              : phrase("{command} is off: this game was made with hints only", command));
    }
    return coop;
  }

  private static void requireRunning(Race race) {
    requirePhase(race.status() != Status.WAITING, phrase("the race has not begun"));
    requirePhase(race.status() != Status.FINISHED, phrase("the race is over"));
  }

  static void requireUnsolved(Sheet sheet) {
    requirePhase(!sheet.isSolved(), phrase("the puzzle is solved; undo a move to reopen it"));
  }

  static Cell writable(Puzzle puzzle, Cell cell) {
    requireWhite(puzzle, cell);
    if (puzzle.given(cell) != 0) {
      throw given(cell);
    }
    return cell;
  }

  private static Refusal given(Cell cell) {
    return new Refusal(
        BAD_CELL, phrase("{cell} holds a given digit, which cannot be changed", cell));
  }

  private static void requireWhite(Puzzle puzzle, Cell cell) {
    Square square = puzzle.at(cell);
    if (square == null) {
      Cell corner = new Cell(puzzle.rows(), puzzle.columns());
      throw new Refusal(
          BAD_CELL,
          phrase("{cell} is outside the grid, which runs from r1c1 to {corner}", cell, corner));
    } else if (square instanceof Square.Black) {
      throw new Refusal(
          BAD_CELL,
          square.equals(Square.BLOCK)
              ? phrase("{cell} is black, not a white cell", cell)
              : phrase("{cell} is a clue, not a white cell", cell));
    }
  }

  private static void requireOnGrid(Coop coop, Lesson lesson) {
    lesson.cells().forEach(cell -> requireWhite(coop.setup().puzzle(), cell));
  }

  private static void requirePlaceable(Coop coop, DigitDeduced step) {
    requireOnGrid(coop, step.hint());
    if (coop.sheet().digit(writable(coop.setup().puzzle(), step.cell())) != 0
        || Masks.of(step.digit()) == 0) {
      throw new Refusal(
          BAD_CELL, phrase("the solver writes a digit from 1 to 9, in an empty cell"));
    }
  }

  private static void requireEarlier(@Nullable Long lastGood, Context context) {
    if (lastGood != null && (lastGood < 1 || lastGood > context.head())) {
      throw new Refusal(BAD_REQUEST, phrase("lastGood must name an earlier event"));
    }
  }
}
