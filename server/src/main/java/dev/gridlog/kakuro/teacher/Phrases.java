package dev.gridlog.kakuro.teacher;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.protocol.Phrase;
import java.util.List;
import java.util.stream.Collectors;

/** Digits, sums and lists as they are said. */
final class Phrases {
  private Phrases() {}

  /** "7 or 9", "1, 2 or 4", or for five or more in a row, "3 to 9". */
  static Object anyOf(int digits) {
    int low = Masks.lowest(digits);
    int high = Masks.highest(digits);
    if (Masks.size(digits) >= 5 && digits == Masks.between(low, high)) {
      return phrase("{low} to {high}", low, high);
    }
    return Masks.size(digits) == 1 ? low : phrase("{digits, or}", each(digits));
  }

  static Phrase canBe(Object cell, int digits) {
    return isShorterByWhatIsGone(digits)
        ? phrase("{cell} cannot be {digits}", cell, anyOf(Masks.ALL & ~digits))
        : phrase("{cell} can only be {digits}", cell, anyOf(digits));
  }

  static Phrase whichCanBe(int digits) {
    return isShorterByWhatIsGone(digits)
        ? phrase("which cannot be {digits} // of the cell just named", anyOf(Masks.ALL & ~digits))
        : phrase("which can only be {digits} // of the cell just named", anyOf(digits));
  }

  private static boolean isShorterByWhatIsGone(int digits) {
    return Masks.size(digits) >= 6 && digits != Masks.ALL;
  }

  static String added(int digits) {
    return each(digits).stream().map(String::valueOf).collect(Collectors.joining(" + "));
  }

  static List<Integer> each(int digits) {
    return new Digits(digits).ascending();
  }

  /** "16 down", or for a run with no clue, where it starts. */
  static Phrase nameOf(Run run) {
    boolean across = run.direction() == Direction.ACROSS;
    if (run.hasClue()) {
      return across ? phrase("{sum} across", run.sum()) : phrase("{sum} down", run.sum());
    }
    return across
        ? phrase("the run across from {cell}", run.cells().get(0))
        : phrase("the run down from {cell}", run.cells().get(0));
  }

  static Phrase paragraph(List<Phrase> clauses) {
    return phrase("{steps, sentences}", clauses);
  }
}
