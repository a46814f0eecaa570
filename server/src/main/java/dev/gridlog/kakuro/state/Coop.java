package dev.gridlog.kakuro.state;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.View;
import dev.gridlog.kakuro.teacher.Lesson;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everyone writes on one sheet, and sees the same help.
 *
 * @param latest the last change of a digit
 */
public record Coop(
    Setup setup,
    Sheet sheet,
    boolean allCandidates,
    KakuroEvent.@Nullable Checked check,
    @Nullable Lesson hint,
    Latest latest)
    implements KakuroState {
  public record Latest(long seq, Cell cell) {
    static final Latest NONE = new Latest(0, new Cell(1, 1));
  }

  record Snapshot(
      Map<Cell, Sheet.Entry> cells,
      boolean allCandidates,
      KakuroEvent.@Nullable Checked check,
      @Nullable Lesson hint,
      Latest latest) {}

  public static Coop blank(Setup setup) {
    return new Coop(setup, Sheet.blank(setup.puzzle()), false, null, null, Latest.NONE);
  }

  @Override
  public Sheet sheetOf(PlayerId player) {
    return sheet;
  }

  @Override
  public KakuroState.Snapshot toSnapshot() {
    return new KakuroState.Snapshot(
        new Snapshot(sheet.written(), allCandidates, check, hint, latest), null);
  }

  @Override
  public Coop restore(KakuroState.Snapshot snapshot) {
    Snapshot it = requireNonNull(snapshot.coop());
    return new Coop(
        setup, sheet.restore(it.cells()), it.allCandidates(), it.check(), it.hint(), it.latest());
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

  @Override
  public boolean allowsCursorAt(Cell cell) {
    return setup.puzzle().contains(cell);
  }

  @Override
  public void show(View view) {
    View board = view.in("board");
    setup.show(board, false);
    sheet.view().show(board.in("cells"));
    board.flag("allCandidates", allCandidates).put("check", check).put("hint", hint);
  }

  @Override
  public void patchTo(KakuroState after, List<CellWrite> writes, PlayerId by, Patch patch) {
    Coop next = (Coop) after;
    patch.in(
        "board",
        board ->
            board
                .in("cells", cells -> sheet.view().patchTo(next.sheet.view(), writes, cells))
                .change("check", check, next.check)
                .change("hint", hint, next.hint));
  }
}
