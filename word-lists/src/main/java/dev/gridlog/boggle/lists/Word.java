package dev.gridlog.boggle.lists;

/**
 * A word of a list.
 *
 * @param letters as tiles spell it
 * @param spelling as it is written, with its accents and perhaps a capital
 * @param isRude whether the game must not show it of its own accord
 */
public record Word(String letters, String spelling, boolean isEveryday, boolean isRude) {
  /** Its letters, a digit for its two flags, and its spelling if that differs. */
  public String toLine() {
    return letters
        + ((isEveryday ? 1 : 0) + (isRude ? 2 : 0))
        + (spelling.equals(letters) ? "" : spelling);
  }

  static Word ofLine(String letters, String line) {
    int flags = line.charAt(letters.length()) - '0';
    String spelling = line.substring(letters.length() + 1);
    return new Word(
        letters, spelling.isEmpty() ? letters : spelling, (flags & 1) != 0, (flags & 2) != 0);
  }
}
