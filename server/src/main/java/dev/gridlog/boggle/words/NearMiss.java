package dev.gridlog.boggle.words;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How close a word that was missed is to one that was found. */
public enum NearMiss {
  /** They differ only at their ends, as "bake" does from "bakes" and "baking". */
  @JsonProperty("ending")
  ENDING,
  /** One tile more, fewer or other. */
  @JsonProperty("tile")
  TILE;

  private static final int SHORTEST_STEM = 3;
  private static final int LONGEST_ENDING = 3;

  /** Null if they are not close. A tile may have several letters, so the board's are given. */
  public static @Nullable NearMiss between(String one, String other, Set<String> tiles) {
    int shorter = Math.min(one.length(), other.length());
    int stem = 0;
    while (stem < shorter && one.charAt(stem) == other.charAt(stem)) {
      stem++;
    }
    int ending = Math.max(one.length(), other.length()) - stem;
    boolean dropsALetter = stem == shorter - 1 && stem >= SHORTEST_STEM && ending > 1;
    if ((stem == shorter || dropsALetter) && ending <= LONGEST_ENDING) {
      return ENDING;
    }
    int tail = 0;
    while (stem + tail < shorter
        && one.charAt(one.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
      tail++;
    }
    return isOneTileAtMost(one.substring(stem, one.length() - tail), tiles)
            && isOneTileAtMost(other.substring(stem, other.length() - tail), tiles)
        ? TILE
        : null;
  }

  private static boolean isOneTileAtMost(String letters, Set<String> tiles) {
    return letters.length() <= 1 || tiles.contains(letters);
  }
}
