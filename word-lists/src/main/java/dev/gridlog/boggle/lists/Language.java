package dev.gridlog.boggle.lists;

import com.fasterxml.jackson.annotation.JsonValue;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A language's alphabet, as its word games have it. */
public enum Language {
  EN(""),
  FR(""),
  ES("ñ"),
  DE("äöü"),
  IT(""),
  PT(""),
  NL("");

  /** Those of any language, beyond a to z. */
  public static final String OTHER_LETTERS = "äñöü";

  private static final Pattern ACCENTS = Pattern.compile("[\\p{M}\\p{Cf}]");
  private static final Map<Integer, String> LIGATURES =
      Map.of((int) 'ß', "ss", (int) 'æ', "ae", (int) 'œ', "oe", (int) 'ø', "o");

  private final String ownLetters;

  Language(String ownLetters) {
    this.ownLetters = ownLetters;
  }

  @JsonValue
  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String letters() {
    return "abcdefghijklmnopqrstuvwxyz" + ownLetters;
  }

  /** Those beyond a to z. */
  public List<String> ownLetters() {
    return ownLetters.chars().mapToObj(Character::toString).toList();
  }

  public boolean hasLetter(int letter) {
    return (letter >= 'a' && letter <= 'z') || ownLetters.indexOf(letter) >= 0;
  }

  /** Whether it is nothing but this language's letters. */
  public boolean isWord(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!hasLetter(text.charAt(i))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** As tiles spell it: in lower case, without the accents that make no letter of their own. */
  public String fold(String typed) {
    String lower = typed.toLowerCase(Locale.ROOT);
    if (isWord(lower)) {
      return lower;
    }
    StringBuilder folded = new StringBuilder();
    for (int letter : Normalizer.normalize(lower, Normalizer.Form.NFC).codePoints().toArray()) {
      if (hasLetter(letter)) {
        folded.appendCodePoint(letter);
      } else {
        String parts = Normalizer.normalize(Character.toString(letter), Normalizer.Form.NFKD);
        folded.append(LIGATURES.getOrDefault(letter, ACCENTS.matcher(parts).replaceAll("")));
      }
    }
    return folded.toString();
  }
}
