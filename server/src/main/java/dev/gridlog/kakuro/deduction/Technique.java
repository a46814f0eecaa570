package dev.gridlog.kakuro.deduction;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The kinds of deduction, easiest first. Their names are part of states and logs. */
public enum Technique {
  LAST_CELL,
  NO_REPEATS,
  ONE_COMBINATION,
  CROSSING,
  BOUNDS,
  ONE_HOME,
  UNSUPPLIED,
  PAIRS_AND_TRIPLES,
  ARRANGEMENTS,
  REGION_TOTALS,
  WHAT_IF,
  /** The digit is certain, but only a search through many cases shows it. */
  SEARCH,
  /** The puzzle has several solutions, and one is picked. */
  CHOICE;

  public boolean isHarderThan(Technique other) {
    return compareTo(other) > 0;
  }

  public Technique orHarder(Technique other) {
    return isHarderThan(other) ? this : other;
  }

  /** Whether it needs what is known of a run's empty cells, beyond the digits that are placed. */
  public boolean readsCandidates() {
    return isHarderThan(CROSSING) && this != REGION_TOTALS;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
