package dev.gridlog.kakuro.solver;

import dev.gridlog.kakuro.puzzle.Run;

/**
 * Keeps exactly those candidates that some full arrangement of one run uses. For one thread.
 *
 * <p>It tries each set of digits that makes the sum, and deals the set out to the open cells from
 * first to last. Which cells remain follows from how many digits do, so "can these digits fill the
 * remaining cells?" has 512 answers at most, and each is worked out once.
 */
public final class RunFilter {
  /** What {@link #narrow} returns for a run that cannot be completed. */
  public static final int IMPOSSIBLE = -1;

  private final int[] places = new int[Run.MAX_LENGTH];
  private final int[] options = new int[Run.MAX_LENGTH];
  private final int[] used = new int[Run.MAX_LENGTH];
  private int open;

  /** By set: {@code call} if it fits, {@code -call} if not, and anything else if unknown. */
  private final int[] answers = new int[Masks.ALL + 1];

  private int call;

  /**
   * Narrows the candidates of a run's cells, none of which may be empty.
   *
   * @return a bit for each place in the run that lost a candidate, or {@link #IMPOSSIBLE}
   */
  public int narrow(int[] candidates, int[] cells, int sum) {
    int settled = 0;
    open = 0;
    for (int place = 0; place < cells.length; place++) {
      int digits = candidates[cells[place]];
      if (Masks.isOpen(digits)) {
        places[open] = place;
        options[open++] = digits;
      } else if ((settled & digits) != 0) {
        return IMPOSSIBLE;
      } else {
        settled |= digits;
      }
    }
    boolean clued = sum != Masks.ANY_SUM;
    int rest = clued ? sum - Masks.sum(settled) : Masks.ANY_SUM;
    if (open == 0) {
      return rest == 0 ? 0 : IMPOSSIBLE;
    }
    if (clued && rest <= 0) {
      return IMPOSSIBLE;
    }
    if (clued && open == 2) {
      pairUp(rest, settled);
    } else {
      arrange(Masks.sets(open, rest), settled);
    }
    return used[0] == 0 ? IMPOSSIBLE : keepUsed(candidates, cells);
  }

  private void pairUp(int sum, int settled) {
    int allowed = ~(settled | (sum % 2 == 0 ? Masks.of(sum / 2) : 0));
    used[0] = options[0] & allowed & Masks.partners(options[1] & allowed, sum);
    used[1] = Masks.partners(used[0], sum);
  }

  private void arrange(int[] sets, int settled) {
    int inSome = 0;
    int inAll = Masks.ALL;
    for (int i = 0; i < open; i++) {
      inSome |= options[i];
      inAll &= options[i];
      used[i] = 0;
    }
    int unavailable = settled | ~inSome;
    call++;
    for (int set : sets) {
      if ((set & unavailable) != 0) {
        continue;
      }
      if ((set & ~inAll) == 0) {
        useEverywhere(set);
      } else if (couldAddTo(set)) {
        fits(set, 0);
      }
    }
  }

  private void useEverywhere(int set) {
    for (int i = 0; i < open; i++) {
      used[i] |= set;
    }
  }

  /** Whether each cell can take a digit of the set, and some of those are still unused. */
  private boolean couldAddTo(int set) {
    int unused = 0;
    for (int i = 0; i < open; i++) {
      int shared = options[i] & set;
      if (shared == 0) {
        return false;
      }
      unused |= shared & ~used[i];
    }
    return unused != 0;
  }

  /** Whether the set can fill the open cells from {@code first} on. Notes each digit that does. */
  private boolean fits(int set, int first) {
    int choices = set & options[first];
    if (first == open - 1) {
      used[first] |= choices;
      return choices != 0;
    }
    if (Math.abs(answers[set]) != call) {
      int fitting = 0;
      for (; choices != 0; choices &= choices - 1) {
        int digit = Integer.lowestOneBit(choices);
        fitting |= fits(set ^ digit, first + 1) ? digit : 0;
      }
      used[first] |= fitting;
      answers[set] = fitting != 0 ? call : -call;
    }
    return answers[set] > 0;
  }

  private int keepUsed(int[] candidates, int[] cells) {
    int changed = 0;
    for (int i = 0; i < open; i++) {
      if (used[i] != options[i]) {
        candidates[cells[places[i]]] = used[i];
        changed |= 1 << places[i];
      }
    }
    return changed;
  }
}
