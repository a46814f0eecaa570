package dev.gridlog.game;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How well a bot plays. */
public enum Skill {
  BEGINNER,
  CASUAL,
  STRONG,
  CHAMPION;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Of one value for each skill, weakest first, this one's. */
  public double pick(double beginner, double casual, double strong, double champion) {
    return switch (this) {
      case BEGINNER -> beginner;
      case CASUAL -> casual;
      case STRONG -> strong;
      case CHAMPION -> champion;
    };
  }
}
