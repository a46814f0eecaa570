package dev.gridlog.boggle.words;

import dev.gridlog.boggle.lists.Word;
import java.util.Collection;

/** The boxed game's scoring. */
public final class Points {
  private Points() {}

  public static int of(String word) {
    return switch (word.length()) {
      case 0, 1, 2 -> 0;
      case 3, 4 -> 1;
      case 5 -> 2;
      case 6 -> 3;
      case 7 -> 5;
      default -> 11;
    };
  }

  public static int ofWords(Collection<Word> words) {
    return words.stream().mapToInt(word -> of(word.letters())).sum();
  }
}
