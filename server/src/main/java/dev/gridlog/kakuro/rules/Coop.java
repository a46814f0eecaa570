package dev.gridlog.kakuro.rules;

import dev.gridlog.game.Cell;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.view.View;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.teacher.Lesson;
import dev.gridlog.kakuro.teacher.Teacher;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pcollections.PStack;

/**
 * Everyone writes on one sheet, and sees the same help.
 *
 * @param changes of digits, the latest first
 */
record Coop(
    Setup setup,
    Sheet sheet,
    boolean allCandidates,
    KakuroEvent.@Nullable Checked check,
    @Nullable Lesson hint,
    PStack<Change> changes)
    implements KakuroState {
  record Change(long seq, Cell cell, int before) {}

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
          changes);
    } else if (event instanceof KakuroEvent.CandidatesHidden it) {
      return new Coop(setup, sheet.showCandidates(it.cell(), false), false, check, hint, changes);
    } else if (event instanceof KakuroEvent.Checked checked) {
      return new Coop(setup, sheet, allCandidates, checked, hint, changes);
    } else if (event instanceof KakuroEvent.Hinted it) {
      return withHint(it.hint());
    }
    return event instanceof KakuroEvent.DigitDeduced step ? withHint(step.hint()) : this;
  }

  private Coop withHint(Lesson lesson) {
    return new Coop(setup, sheet, allCandidates, check, lesson, changes);
  }

  /** A new digit ends the check. A hint outlasts digits elsewhere, so friends do not spoil it. */
  @Override
  public Coop write(List<CellWrite> writes, Stamp stamp) {
    PStack<Change> all = changes;
    Lesson kept = hint;
    for (CellWrite write : writes) {
      int before = sheet.digit(write.cell());
      if (write instanceof CellWrite.Digit digit && digit.value() != before) {
        all = all.plus(new Change(stamp.seq(), write.cell(), before));
        kept = kept == null || isSpoiledBy(kept, write.cell()) ? null : kept;
      }
    }
    return new Coop(
        setup,
        sheet.write(writes),
        allCandidates,
        all.size() == changes.size() ? check : null,
        kept,
        all);
  }

  private boolean isSpoiledBy(Lesson lesson, Cell changed) {
    return sheet.digit(lesson.cell()) != 0
        || lesson.cell().equals(changed)
        || setup.puzzle().runsThrough(changed).stream()
            .map(Lesson.RunName::of)
            .anyMatch(run -> lesson.allRuns().anyMatch(run::equals));
  }

  long digitsChangedAt() {
    return changes.isEmpty() ? 0 : changes.get(0).seq();
  }

  Teacher teacher(TimeLimit limit) {
    return new Teacher(
        setup.puzzle(),
        sheet.whiteDigits(),
        changes.isEmpty() ? new Cell(1, 1) : changes.get(0).cell(),
        limit);
  }

  /** Takes changes back, an event at a time, until the digits lead to a solution. */
  KakuroEvent.Checked check(TimeLimit limit) {
    Puzzle puzzle = setup.puzzle();
    Predicate<int[]> solvable = new ExactSolver(new Network(puzzle), limit).judge(puzzle.givens());
    int[] digits = sheet.whiteDigits();
    if (solvable.test(digits)) {
      return new KakuroEvent.Checked(true, null);
    }
    List<Change> all = List.copyOf(changes);
    for (int i = 0; i < all.size(); i++) {
      Change change = all.get(i);
      digits[puzzle.whiteIndexOf(change.cell())] = change.before();
      boolean eventIsUndone = i + 1 == all.size() || all.get(i + 1).seq() != change.seq();
      if (eventIsUndone && solvable.test(digits)) {
        return new KakuroEvent.Checked(false, change.seq() - 1);
      }
    }
    return new KakuroEvent.Checked(false, null);
  }

  @Override
  public boolean allowsCursorAt(Cell cell) {
    return setup.puzzle().contains(cell);
  }

  @Override
  public void show(View view) {
    setup.show(view.in("board"), false);
    show(setup.puzzle().whiteCells(), view);
  }

  @Override
  public void show(List<CellWrite> writes, PlayerId by, View view) {
    show(sheet.affectedBy(writes), view);
  }

  private void show(List<Cell> cells, View view) {
    View board = view.in("board");
    sheet.show(cells, board.in("cells"));
    board.flag("allCandidates", allCandidates).put("check", check).put("hint", hint);
  }
}
