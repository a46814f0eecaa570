package dev.gridlog.kakuro.review;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Position;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.review.JudgedDigit.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Goes through the moves on one grid, and judges each digit by the right ones before it. */
final class GridReview {
  private final Puzzle puzzle;
  private final RightDigits right;
  private final Function<PlayerId, PlayerReview> players;
  private final List<WrittenDigit> written = new ArrayList<>();

  /** The right digits on the grid, and the wrong ones, oldest first. */
  private final Map<Cell, WrittenDigit> standing = new HashMap<>();

  private final Map<Cell, WrittenDigit> mistakes = new LinkedHashMap<>();

  /** The last time that each digit was written in each cell, for an undo to bring back. */
  private final Map<Map.Entry<Cell, Integer>, WrittenDigit> latest = new HashMap<>();

  private final Set<Long> charged = new HashSet<>();
  private final Set<WrittenDigit> lostOnce = new HashSet<>();

  GridReview(Puzzle puzzle, RightDigits right, Function<PlayerId, PlayerReview> players) {
    this.puzzle = puzzle;
    this.right = right;
    this.players = players;
  }

  List<WrittenDigit> written() {
    return written;
  }

  void add(Move move) {
    int wrongBefore = mistakes.size();
    remove(move);
    move.digits()
        .forEach(
            (cell, digit) -> {
              if (digit != 0 && move.source() == Move.Source.HISTORY) {
                restore(move, requireNonNull(latest.get(Map.entry(cell, digit))));
              } else if (digit != 0) {
                judge(move, cell, digit, wrongBefore);
              }
            });
  }

  /** The time since a player's last right digit counts too, on a grid that they did not finish. */
  void end(PlayerId player, long seq, long millis) {
    if (!right.isFull()) {
      players
          .apply(player)
          .endStretch(seq, millis, right.copy(), mistakes.size(), puzzle.whiteCells().get(0));
    }
  }

  private void remove(Move move) {
    List<WrittenDigit> before = List.copyOf(mistakes.values());
    WrittenDigit mended = null;
    boolean lostARightOne = false;
    for (Cell cell : move.digits().keySet()) {
      WrittenDigit wrong = mistakes.remove(cell);
      WrittenDigit lost = standing.remove(cell);
      if (wrong != null) {
        wrong.end(move);
        mended = wrong;
      } else if (lost != null) {
        lostARightOne = true;
        right.remove(puzzle.whiteIndexOf(cell));
        players.apply(lost.move.by()).count(-1, move);
        // It went in the search for its author's mistake, or in going back to before anyone's.
        before.stream()
            .filter(
                it ->
                    it.move.seq() < lost.move.seq()
                        && (it.move.by().equals(lost.move.by())
                            || move.digits().containsKey(it.cell)))
            .findFirst()
            .ifPresent(mistake -> charge(mistake, lostOnce.add(lost) ? 1 : 0, lost.move));
      }
    }
    if (mended != null) {
      charge(mended, 0, move);
    }
    if (lostARightOne && !right.isUnique()) {
      excuseMistakes(move);
    }
  }

  /** One move may end a mistake and be another, and its time is lost only once. */
  private void charge(WrittenDigit mistake, int digits, Move move) {
    mistake.cause.charge(digits, charged.add(move.seq()) ? move.thought() : 0);
  }

  /** With several solutions, a digit is wrong only for as long as others rule its own out. */
  private void excuseMistakes(Move move) {
    for (WrittenDigit it : List.copyOf(mistakes.values())) {
      if (right.add(puzzle.whiteIndexOf(it.cell), it.digit)) {
        mistakes.remove(it.cell);
        it.end(move);
        putRight(it, move);
      }
    }
  }

  private void restore(Move move, WrittenDigit it) {
    if (right.add(puzzle.whiteIndexOf(it.cell), it.digit)) {
      putRight(it, move);
    } else {
      putWrong(it, move);
    }
  }

  private void judge(Move move, Cell cell, int digit, int wrongBefore) {
    int index = puzzle.whiteIndexOf(cell);
    Position before = right.position();
    int[] digitsBefore = right.copy();
    Technique technique = techniqueFor(move, before, index);
    WrittenDigit it;
    if (right.add(index, digit)) {
      boolean sawIt =
          move.source() == Move.Source.SOLVER
              || (technique != null && move.source() == Move.Source.PLAYER);
      it =
          new WrittenDigit(
              move,
              cell,
              technique == null ? Verdict.GUESS : Verdict.FORCED,
              technique,
              sawIt ? null : missed(technique, before),
              digit,
              null);
      players
          .apply(move.by())
          .endStretch(move.seq() - 1, move.millis(), digitsBefore, wrongBefore, cell);
      putRight(it, move);
    } else {
      WrittenDigit cause = mistakeBeside(cell);
      it =
          new WrittenDigit(
              move,
              cell,
              Verdict.MISTAKE,
              null,
              cause == null ? missed(technique, before) : null,
              right.answerFor(index),
              cause);
      charge(it, cause == null ? 0 : 1, move);
      putWrong(it, move);
    }
    written.add(it);
    latest.put(Map.entry(cell, digit), it);
  }

  /** Null if nothing showed the cell's digit. */
  private static @Nullable Technique techniqueFor(Move move, Position position, int cell) {
    Technique taught = move.taught() == Technique.CHOICE ? null : move.taught();
    return move.source() == Move.Source.SOLVER
        ? taught
        : position.techniqueFor(cell).orElse(taught);
  }

  private static @Nullable Technique missed(@Nullable Technique forTheCell, Position position) {
    return forTheCell == null || forTheCell == Technique.SEARCH
        ? position.nextTechnique().orElse(null)
        : forTheCell;
  }

  private @Nullable WrittenDigit mistakeBeside(Cell cell) {
    return puzzle.runsThrough(cell).stream()
        .flatMap(run -> run.cells().stream())
        .map(mistakes::get)
        .filter(Objects::nonNull)
        .map(it -> it.cause)
        .min(Comparator.comparingLong(it -> it.move.seq()))
        .orElse(null);
  }

  private void putRight(WrittenDigit it, Move move) {
    standing.put(it.cell, it);
    players.apply(it.move.by()).count(1, move);
  }

  private void putWrong(WrittenDigit it, Move move) {
    mistakes.put(it.cell, it);
    it.stand(move);
  }
}
