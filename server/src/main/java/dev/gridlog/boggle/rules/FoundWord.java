package dev.gridlog.boggle.rules;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.undo.Write;
import org.jspecify.annotations.Nullable;

/** A word on a player's list, or without points, off it. */
@JsonTypeName("word")
record FoundWord(String word, @Nullable Integer points) implements Write {
  @Override
  public Write erased() {
    return new FoundWord(word, null);
  }
}
