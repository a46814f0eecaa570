package dev.gridlog.game.text;

/** Repeats a user's text in an error message: cut short, and with nothing a terminal acts on. */
public final class Quote {
  private static final int MAX_CHARACTERS = 24;

  private Quote() {}

  public static String of(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.codePoints()
        .limit(MAX_CHARACTERS)
        .forEach(
            c -> quoted.append(isVisible(c) ? Character.toString(c) : "<U+%04X>".formatted(c)));
    boolean cut = text.codePointCount(0, text.length()) > MAX_CHARACTERS;
    return quoted.append(cut ? "...\"" : "\"").toString();
  }

  /** The whole text, without quotes, and still with nothing that a terminal acts on. */
  public static String harmless(String text) {
    StringBuilder shown = new StringBuilder();
    // The zero-width joiner holds emoji together, and moves nothing.
    text.codePoints()
        .forEach(
            c ->
                shown.append(
                    isVisible(c) || c == 0x200D ? Character.toString(c) : "<U+%04X>".formatted(c)));
    return shown.toString();
  }

  private static boolean isVisible(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }
}
