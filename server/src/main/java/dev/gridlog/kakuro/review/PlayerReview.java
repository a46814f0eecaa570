package dev.gridlog.kakuro.review;

import dev.gridlog.game.Review.Progress;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.review.JudgedDigit.Verdict;
import dev.gridlog.kakuro.teacher.Lesson;
import dev.gridlog.kakuro.teacher.Teacher;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where one player's time went, and how they got on. */
final class PlayerReview {
  /**
   * Their longest wait for a right digit, and the grid just before it ended.
   *
   * @param mistakes how many wrong digits stood beside the right {@code digits}
   */
  record Stuck(
      long seq,
      long millis,
      Map<Cell, Integer> digits,
      int mistakes,
      Lesson step,
      @Nullable Integer digit) {}

  record Result(
      long forced,
      long guesses,
      long mistakes,
      long helped,
      Map<Technique, Integer> missed,
      Map<Cell, Long> heat,
      List<Progress> progress,
      @Nullable Stuck stuck) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Stretch(long seq, long millis, int[] digits, int mistakes, Cell focus) {}

  private final List<Progress> progress = new ArrayList<>();
  private long lastRightAt;
  private int rightDigits;
  private @Nullable Stretch longest;

  PlayerReview(long beganAt) {
    lastRightAt = beganAt;
  }

  void count(int change, Move move) {
    rightDigits += change;
    if (!progress.isEmpty() && progress.get(progress.size() - 1).seq() == move.seq()) {
      progress.remove(progress.size() - 1);
    }
    progress.add(new Progress(move.seq(), move.millis(), rightDigits));
  }

  void endStretch(long seq, long millis, int[] digits, int mistakes, Cell focus) {
    if (longest == null || millis - lastRightAt > longest.millis()) {
      longest = new Stretch(seq, Math.max(0, millis - lastRightAt), digits, mistakes, focus);
    }
    lastRightAt = millis;
  }

  Result write(
      Puzzle puzzle, List<JudgedDigit> own, Map<Cell, Long> heat, boolean isOver, TimeLimit limit) {
    Map<Technique, Integer> missed = new EnumMap<>(Technique.class);
    own.stream()
        .map(JudgedDigit::missed)
        .filter(Objects::nonNull)
        .forEach(it -> missed.merge(it, 1, Integer::sum));
    return new Result(
        countOf(Verdict.FORCED, own),
        countOf(Verdict.GUESS, own),
        countOf(Verdict.MISTAKE, own),
        own.stream().filter(it -> it.help() != null).count(),
        missed,
        heat,
        progress,
        longest == null ? null : explain(longest, puzzle, isOver, limit));
  }

  private static long countOf(Verdict verdict, List<JudgedDigit> digits) {
    return digits.stream().filter(it -> it.verdict() == verdict).count();
  }

  private static Stuck explain(Stretch it, Puzzle puzzle, boolean isOver, TimeLimit limit) {
    Teacher teacher = new Teacher(puzzle, it.digits(), it.focus(), limit);
    Teacher.Step step = isOver ? teacher.step() : null;
    return new Stuck(
        it.seq(),
        it.millis(),
        puzzle.placed(it.digits()),
        it.mistakes(),
        step == null ? teacher.hint() : step.lesson(),
        step == null ? null : step.digit());
  }
}
