package dev.gridlog.kakuro.rules;

import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.undo.Change;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.rules.KakuroCommand.*;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.state.CellWrite;
import dev.gridlog.kakuro.state.Coop;
import dev.gridlog.kakuro.state.Help;
import dev.gridlog.kakuro.state.KakuroEvent;
import dev.gridlog.kakuro.state.KakuroEvent.*;
import dev.gridlog.kakuro.state.KakuroState;
import dev.gridlog.kakuro.state.Sheet;
import dev.gridlog.kakuro.teacher.Lesson;
import dev.gridlog.kakuro.teacher.Teacher;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The help that a co-operative game gives: candidates, checks, hints and the solver's steps. */
final class HelpRules {
  private HelpRules() {}

  static Decision<KakuroEvent> candidates(KakuroState state, Candidates command) {
    Sheet sheet = helped(state, Help.HINTS, "candidates").sheet();
    if (Boolean.TRUE.equals(command.all()) == (command.cell() != null)) {
      throw new Refusal(BAD_REQUEST, phrase("candidates needs either a cell, or \"all\":true"));
    }
    Cell cell =
        command.cell() == null ? null : KakuroRules.writable(sheet.puzzle(), command.cell());
    return Boolean.FALSE.equals(command.show())
        ? Decision.unless(
            sheet.oneOrAll(cell).stream().noneMatch(sheet::showsCandidates),
            new CandidatesHidden(cell))
        : Decision.of(new CandidatesShown(cell));
  }

  static Decision<KakuroEvent> check(
      KakuroState state, Context context, Supplier<List<Change<CellWrite>>> past) {
    Coop coop = helped(state, Help.HINTS, "check");
    return bySolver(
        coop,
        Checked.class,
        limit -> List.of(verdictOn(coop, past, limit)),
        it -> requireEarlier(it.lastGood(), context));
  }

  /** Takes changes back, an event at a time, until the digits lead to a solution. */
  private static Checked verdictOn(
      Coop coop, Supplier<List<Change<CellWrite>>> past, TimeLimit limit) {
    Puzzle puzzle = coop.setup().puzzle();
    Predicate<int[]> solvable = new ExactSolver(new Network(puzzle), limit).judge(puzzle.givens());
    int[] digits = coop.sheet().whiteDigits();
    if (solvable.test(digits)) {
      return new Checked(true, null);
    }
    List<Change<CellWrite>> all =
        past.get().stream().filter(it -> digitOf(it.before()) != digitOf(it.after())).toList();
    for (int i = 0; i < all.size(); i++) {
      Change<CellWrite> change = all.get(i);
      digits[puzzle.whiteIndexOf(change.before().cell())] = digitOf(change.before());
      boolean eventIsUndone = i + 1 == all.size() || all.get(i + 1).seq() != change.seq();
      if (eventIsUndone && solvable.test(digits)) {
        return new Checked(false, change.seq() - 1);
      }
    }
    return new Checked(false, null);
  }

  private static int digitOf(CellWrite write) {
    return write instanceof CellWrite.Digit digit ? digit.value() : 0;
  }

  static void allowRewind(KakuroState state, long seq, Context context) {
    Checked check = helped(state, Help.NONE, "rewind").check();
    if (!context.byHost() && (check == null || !Objects.equals(check.lastGood(), seq))) {
      throw new Refusal(
          FORBIDDEN, phrase("only the host may rewind, except to a check's lastGood"));
    }
  }

  static Decision<KakuroEvent> hint(KakuroState state) {
    Coop coop = helped(state, Help.HINTS, "hint");
    KakuroRules.requireUnsolved(coop.sheet());
    return bySolver(
        coop,
        Hinted.class,
        limit -> List.of(new Hinted(teacherOf(coop, limit).hint())),
        it -> requireOnGrid(coop, it.hint()));
  }

  static Decision<KakuroEvent> steps(KakuroState state, boolean toTheEnd) {
    Coop coop = helped(state, Help.ALL, toTheEnd ? "solve" : "step");
    KakuroRules.requireUnsolved(coop.sheet());
    return bySolver(
        coop,
        DigitDeduced.class,
        limit -> stepsOf(teacherOf(coop, limit), toTheEnd),
        it -> requirePlaceable(coop, it));
  }

  private static List<DigitDeduced> stepsOf(Teacher teacher, boolean toTheEnd) {
    List<DigitDeduced> events = new ArrayList<>();
    for (Teacher.Step step : toTheEnd ? teacher.finish() : List.of(teacher.step())) {
      events.add(
          new DigitDeduced(
              step.lesson().cell(), step.digit(), events.isEmpty() ? null : true, step.lesson()));
    }
    return events;
  }

  private static Teacher teacherOf(Coop coop, TimeLimit limit) {
    return new Teacher(
        coop.setup().puzzle(), coop.sheet().whiteDigits(), coop.latest().cell(), limit);
  }

  /** The answer is used only if no digit has changed meanwhile. */
  private static <T extends KakuroEvent> Decision<KakuroEvent> bySolver(
      Coop coop, Class<T> type, Function<TimeLimit, List<T>> work, Consumer<T> check) {
    return Decision.<KakuroEvent, T>computed(type, work, check).slowly(coop.latest());
  }

  /** The game, if it allows that much help. */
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

  private static void requireOnGrid(Coop coop, Lesson lesson) {
    lesson.cells().forEach(cell -> KakuroRules.requireWhite(coop.setup().puzzle(), cell));
  }

  private static void requirePlaceable(Coop coop, DigitDeduced step) {
    requireOnGrid(coop, step.hint());
    if (coop.sheet().digit(KakuroRules.writable(coop.setup().puzzle(), step.cell())) != 0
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
