package dev.gridlog.boggle.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.undo.Write;
import org.jspecify.annotations.Nullable;

/**
 * A word on a player's list, or without points, off it.
 *
 * @param spelling if it is not written as the tiles spell it
 * @param kind absent for an everyday word
 */
@JsonTypeName("word")
public record FoundWord(
    String word, @Nullable Integer points, @Nullable String spelling, @Nullable Kind kind)
    implements Write {
  /** Of these, only a rare word is counted in a board's {@code wordCount}. */
  public enum Kind {
    @JsonProperty("rare")
    RARE,
    @JsonProperty("rude")
    RUDE,
    @JsonProperty("accepted")
    ACCEPTED,
    /** It counts only by a handicap. */
    @JsonProperty("short")
    SHORT
  }

  @Override
  public Write erased() {
    return new FoundWord(word, null, null, null);
  }
}
