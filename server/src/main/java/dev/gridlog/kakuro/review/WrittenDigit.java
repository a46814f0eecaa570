package dev.gridlog.kakuro.review;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.review.JudgedDigit.Verdict;
import org.jspecify.annotations.Nullable;

/** A digit from when it is written. If it is a mistake, this keeps count of what that costs. */
final class WrittenDigit {
  final Move move;
  final Cell cell;
  final int digit;
  final Verdict verdict;

  /** The mistake that is charged for this one: itself, or the one that it came from. */
  final WrittenDigit cause;

  private final @Nullable Technique technique;
  private final @Nullable Technique missed;
  private final int right;
  private long standsSince;
  private long stoodMillis;
  private @Nullable Long until;
  private int costDigits;
  private long costMillis;

  WrittenDigit(
      Move move,
      Cell cell,
      Verdict verdict,
      @Nullable Technique technique,
      @Nullable Technique missed,
      int right,
      @Nullable WrittenDigit cause) {
    this.move = move;
    this.cell = cell;
    this.digit = requireNonNull(move.digits().get(cell));
    this.verdict = verdict;
    this.technique = technique;
    this.missed = missed;
    this.right = right;
    this.cause = cause == null ? this : cause;
  }

  void stand(Move by) {
    standsSince = by.millis();
    until = null;
  }

  void end(Move by) {
    stoodMillis += by.millis() - standsSince;
    until = by.seq();
  }

  void charge(int digits, long millis) {
    costDigits += digits;
    costMillis += millis;
  }

  /** The right digit is named only once the game is over. */
  JudgedDigit judged(long endMillis, boolean isOver) {
    String help =
        switch (move.source()) {
          case HINT -> "hint";
          case SOLVER -> "solver";
          case PLAYER, HISTORY -> null;
        };
    if (verdict != Verdict.MISTAKE) {
      return new JudgedDigit(
          move.seq(),
          move.millis(),
          move.by(),
          cell,
          digit,
          verdict,
          technique,
          help,
          missed,
          null,
          null,
          null,
          null,
          null);
    }
    boolean isFirst = cause.equals(this);
    return new JudgedDigit(
        move.seq(),
        move.millis(),
        move.by(),
        cell,
        digit,
        verdict,
        null,
        help,
        missed,
        isOver ? right : null,
        stoodMillis + (until == null ? endMillis - standsSince : 0),
        until,
        isFirst ? new JudgedDigit.Cost(costDigits, costMillis) : null,
        isFirst ? null : cause.move.seq());
  }
}
