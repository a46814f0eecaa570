package dev.gridlog.kakuro.deduction;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How hard a puzzle is for a person. */
public enum Level {
  EASY(Technique.CROSSING),
  MEDIUM(Technique.ONE_HOME),
  HARD(Technique.ARRANGEMENTS),
  EXPERT(Technique.SEARCH);

  /** A puzzle that needs the medium techniques this often is hard. */
  private static final int TIRING = 4;

  private final Technique hardest;

  Level(Technique hardest) {
    this.hardest = hardest;
  }

  public static Level of(Grade grade) {
    if (grade.hardest().isHarderThan(HARD.hardest)) {
      return EXPERT;
    }
    if (grade.hardest().isHarderThan(MEDIUM.hardest)
        || grade.usesFrom(Technique.BOUNDS) >= TIRING) {
      return HARD;
    }
    return grade.hardest().isHarderThan(EASY.hardest) ? MEDIUM : EASY;
  }

  /** The hardest technique that a puzzle of this level may need. */
  public Technique hardest() {
    return hardest;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
