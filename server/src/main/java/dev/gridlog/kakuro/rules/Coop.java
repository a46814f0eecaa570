package dev.gridlog.kakuro.rules;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.undo.Change;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.View;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.teacher.Lesson;
import dev.gridlog.kakuro.teacher.Teacher;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Everyone writes on one sheet, and sees the same help.
 *
 * @param latest the last change of a digit
 */
record Coop(
    Setup setup,
    Sheet sheet,
    boolean allCandidates,
    KakuroEvent.@Nullable Checked check,
    @Nullable Lesson hint,
    Latest latest)
    implements KakuroState {
  record Latest(long seq, Cell cell) {
    static final Latest NONE = new Latest(0, new Cell(1, 1));
  }

  record Snapshot(
      Map<Cell, Sheet.Entry> cells,
      boolean allCandidates,
      KakuroEvent.@Nullable Checked check,
      @Nullable Lesson hint,
      Latest latest) {}

  @Override
  public KakuroState.Snapshot toSnapshot() {
    return new KakuroState.Snapshot(
        new Snapshot(sheet.written(), allCandidates, check, hint, latest), null);
  }

  @Override
  public Coop restore(KakuroState.Snapshot snapshot) {
    Snapshot it = requireNonNull(snapshot.coop());
    return new Coop(
        setup, sheet.with(it.cells()), it.allCandidates(), it.check(), it.hint(), it.latest());
  }

  @Override
  public Status status() {
    return sheet.isSolved() ? Status.FINISHED : Status.PLAYING;
  }

  @Override
  public Coop after(KakuroEvent event, Stamp stamp) {
    if (event instanceof KakuroEvent.CandidatesShown it) {
      return new Coop(
          setup,
          sheet.showCandidates(it.cell(), true),
          allCandidates || it.cell() == null,
          check,
          hint,
          latest);
    } else if (event instanceof KakuroEvent.CandidatesHidden it) {
      return new Coop(setup, sheet.showCandidates(it.cell(), false), false, check, hint, latest);
    } else if (event instanceof KakuroEvent.Checked checked) {
      return new Coop(setup, sheet, allCandidates, checked, hint, latest);
    } else if (event instanceof KakuroEvent.Hinted it) {
      return withHint(it.hint());
    }
    return event instanceof KakuroEvent.DigitDeduced step ? withHint(step.hint()) : this;
  }

  private Coop withHint(Lesson lesson) {
    return new Coop(setup, sheet, allCandidates, check, lesson, latest);
  }

  /** A new digit ends the check. A hint outlasts digits elsewhere, so friends do not spoil it. */
  @Override
  public Coop write(List<CellWrite> writes, Stamp stamp) {
    Latest last = latest;
    Lesson kept = hint;
    for (CellWrite write : writes) {
      if (write instanceof CellWrite.Digit digit && digit.value() != sheet.digit(write.cell())) {
        last = new Latest(stamp.seq(), write.cell());
        kept = kept == null || isSpoiledBy(kept, write.cell()) ? null : kept;
      }
    }
    return new Coop(
        setup, sheet.write(writes), allCandidates, last.equals(latest) ? check : null, kept, last);
  }

  private boolean isSpoiledBy(Lesson lesson, Cell changed) {
    return sheet.digit(lesson.cell()) != 0
        || lesson.cell().equals(changed)
        || setup.puzzle().runsThrough(changed).stream()
            .map(Lesson.RunName::of)
            .anyMatch(run -> lesson.allRuns().anyMatch(run::equals));
  }

  Teacher teacher(TimeLimit limit) {
    return new Teacher(setup.puzzle(), sheet.whiteDigits(), latest.cell(), limit);
  }

  /** Takes changes back, an event at a time, until the digits lead to a solution. */
  KakuroEvent.Checked check(Supplier<List<Change<CellWrite>>> past, TimeLimit limit) {
    Puzzle puzzle = setup.puzzle();
    Predicate<int[]> solvable = new ExactSolver(new Network(puzzle), limit).judge(puzzle.givens());
    int[] digits = sheet.whiteDigits();
    if (solvable.test(digits)) {
      return new KakuroEvent.Checked(true, null);
    }
    List<Change<CellWrite>> all =
        past.get().stream().filter(it -> digitOf(it.before()) != digitOf(it.after())).toList();
    for (int i = 0; i < all.size(); i++) {
      Change<CellWrite> change = all.get(i);
      digits[puzzle.whiteIndexOf(change.before().cell())] = digitOf(change.before());
      boolean eventIsUndone = i + 1 == all.size() || all.get(i + 1).seq() != change.seq();
      if (eventIsUndone && solvable.test(digits)) {
        return new KakuroEvent.Checked(false, change.seq() - 1);
      }
    }
    return new KakuroEvent.Checked(false, null);
  }

  private static int digitOf(CellWrite write) {
    return write instanceof CellWrite.Digit digit ? digit.value() : 0;
  }

  @Override
  public boolean allowsCursorAt(Cell cell) {
    return setup.puzzle().contains(cell);
  }

  @Override
  public void show(View view) {
    View board = view.in("board");
    setup.show(board, false);
    sheet.show(board.in("cells"));
    board.flag("allCandidates", allCandidates).put("check", check).put("hint", hint);
  }

  @Override
  public void patchTo(KakuroState after, List<CellWrite> writes, PlayerId by, Patch patch) {
    Coop next = (Coop) after;
    patch.in(
        "board",
        board ->
            board
                .in("cells", cells -> sheet.patchTo(next.sheet, writes, cells))
                .change("check", check, next.check)
                .change("hint", hint, next.hint));
  }
}
