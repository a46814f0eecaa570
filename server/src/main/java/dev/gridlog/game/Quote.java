package dev.gridlog.game;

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

  private static boolean isVisible(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.CONTROL, Character.FORMAT, Character.SURROGATE -> false;
      default -> true;
    };
  }
}
