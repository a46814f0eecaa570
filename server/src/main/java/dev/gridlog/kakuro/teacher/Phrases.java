package dev.gridlog.kakuro.teacher;

import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.solver.Masks;
import java.util.List;

/** Digits, sums and lists as they are said. */
final class Phrases {
  private Phrases() {}

  /** "7 or 9", "1, 2 or 4", or for five or more in a row, "3 to 9". */
  static String anyOf(int digits) {
    int low = Masks.lowest(digits);
    int high = Masks.highest(digits);
    if (Masks.size(digits) >= 5 && digits == Masks.between(low, high)) {
      return low + " to " + high;
    }
    return listed(each(digits), "or");
  }

  /** By what is left or by what is gone, whichever is shorter. */
  static String canBe(int digits) {
    return Masks.size(digits) >= 6 && digits != Masks.ALL
        ? "cannot be " + anyOf(Masks.ALL & ~digits)
        : "can only be " + anyOf(digits);
  }

  static String allOf(int digits) {
    return listed(each(digits), "and");
  }

  static String added(int digits) {
    return String.join(" + ", each(digits));
  }

  private static List<String> each(int digits) {
    return new Digits(digits).ascending().stream().map(String::valueOf).toList();
  }

  static String listed(List<String> items, String lastWord) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " " + lastWord + " " + items.get(last);
  }

  /** "16 down", or for a run with no clue, where it starts. */
  static String nameOf(Run run) {
    return run.hasClue()
        ? run.sum() + " " + run.direction()
        : "the run " + run.direction() + " from " + run.cells().get(0);
  }

  /** A cell's name keeps its small r. */
  static String sentence(String words) {
    boolean beginsWithCell = words.matches("(?s)r\\d.*");
    return (beginsWithCell ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1))
        + ".";
  }
}
