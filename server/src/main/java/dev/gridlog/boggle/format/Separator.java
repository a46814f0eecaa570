package dev.gridlog.boggle.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Characters that divide a typed grid. With regular expressions, reading a small grid would take
 * longer than solving it. Immutable.
 */
final class Separator {
  /** A slash, or any line break. */
  static final Separator ROWS = new Separator("/\n\u000b\f\r\u0085\u2028\u2029");

  /** A comma, or a space of any width. */
  static final Separator TILES =
      new Separator(
          ", \t\u00a0\u1680\u180e\u202f\u205f\u3000"
              + "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a");

  private final BitSet characters = new BitSet();

  private Separator(String characters) {
    characters.chars().forEach(this.characters::set);
  }

  boolean matches(char character) {
    return characters.get(character);
  }

  /** What lies between the separators, without spaces around it. No piece is empty. */
  List<String> split(String text) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= text.length(); end++) {
      if (end == text.length() || matches(text.charAt(end))) {
        String piece = text.substring(start, end).trim();
        if (!piece.isEmpty()) {
          pieces.add(piece);
        }
        start = end + 1;
      }
    }
    return pieces;
  }
}
