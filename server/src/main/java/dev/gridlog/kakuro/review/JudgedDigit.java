package dev.gridlog.kakuro.review;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Technique;
import org.jspecify.annotations.Nullable;

/**
 * A digit that was written, and what it was worth. The fields from {@code right} on are a
 * mistake's.
 *
 * @param technique the easiest that gave a forced digit
 * @param missed the one that was there to be used, where none was
 * @param until the seq that removed it
 * @param follows the seq of the mistake that it came from, whose cost includes it
 */
record JudgedDigit(
    long seq,
    long millis,
    PlayerId by,
    Cell cell,
    int digit,
    Verdict verdict,
    @Nullable Technique technique,
    @Nullable String help,
    @Nullable Technique missed,
    @Nullable Integer right,
    @Nullable Long stoodMillis,
    @Nullable Long until,
    @Nullable Cost cost,
    @Nullable Long follows) {
  enum Verdict {
    @JsonProperty("forced")
    FORCED,
    @JsonProperty("guess")
    GUESS,
    @JsonProperty("mistake")
    MISTAKE
  }

  /** The other digits that had to be written again, and the time that went into it and them. */
  record Cost(int digits, long millis) {}
}
