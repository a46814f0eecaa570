package dev.gridlog.kakuro.solver;

/**
 * Narrows candidates by the rules that cost a few instructions a cell: the combinations that are
 * left, the bounds of the sum, and a required digit with one home. For one thread and one board.
 *
 * <p>These are the easy and medium techniques of the teacher. None says less for knowing more, so
 * they end at the same candidates in any order, and this class takes the quickest: it sweeps round
 * the runs, which are sorted by length, so its loops turn as often as they last did.
 */
public final class CheapRules {
  private final Network network;
  private final int[] candidates;
  private final RunSet waiting;

  /** The runs that changed, and in which arranging the digits might rule out more. */
  private final RunSet unarranged;

  /** It works in the given array. */
  public CheapRules(Network network, int[] candidates) {
    this.network = network;
    this.candidates = candidates;
    this.waiting = new RunSet(network.runCount());
    this.unarranged = new RunSet(network.runCount());
    waiting.addFirst(network.runCount());
    // A first pass by sums alone spares most runs a look that would tell little.
    for (int cell = 0; cell < candidates.length; cell++) {
      candidates[cell] &= network.usable(network.across(cell)) & network.usable(network.down(cell));
    }
  }

  /** What the easy techniques leave of an empty board, which has every clue and a solution. */
  public static int[] byCrossing(Network network) {
    CheapRules cheapRules = new CheapRules(network, network.allCandidates());
    for (int run = 0; (run = cheapRules.waiting.takeFrom(run)) != RunSet.NONE; run++) {
      cheapRules.cross(run);
    }
    return cheapRules.candidates;
  }

  /** What the easy and medium techniques leave of such a board. */
  public static int[] byAllRules(Network network) {
    CheapRules cheapRules = new CheapRules(network, network.allCandidates());
    cheapRules.sift();
    return cheapRules.candidates;
  }

  /**
   * Applies all rules until none has more to give. Returns a run that cannot be completed, or
   * {@link Propagator#CONSISTENT}.
   */
  public int sift() {
    for (int run = 0; (run = waiting.takeFrom(run)) != RunSet.NONE; run++) {
      int[] cells = network.members(run);
      int sum = network.sum(run);
      if (sum == Masks.ANY_SUM) {
        unarranged.add(run);
      } else if (!(cells.length == 2 ? siftPair(run, cells, sum) : siftRun(run, cells, sum))) {
        return run;
      }
    }
    return Propagator.CONSISTENT;
  }

  /** Takes candidates from a cell for another reason, and returns whether it had any to lose. */
  public boolean narrow(int cell, int kept) {
    int lost = keep(network.across(cell), cell, candidates[cell] & kept);
    waiting.addIfAny(network.across(cell), lost);
    return lost != 0;
  }

  /** Takes the shortest run that is worth arranging, or {@link RunSet#NONE}. */
  int takeUnarranged() {
    return unarranged.takeFrom(0);
  }

  /** Has the next {@link #sift} look at the run. */
  void lookAgainAt(int run) {
    waiting.add(run);
  }

  private void cross(int run) {
    int[] cells = network.members(run);
    int settled = 0;
    for (int cell : cells) {
      settled |= Masks.ifSettled(candidates[cell]);
    }
    int open = cells.length - Masks.size(settled);
    if (open == 0) {
      return;
    }
    int possible =
        Combinations.inSome(Combinations.of(open, network.sum(run) - Masks.sum(settled), ~settled));
    int placed = 0;
    for (int cell : cells) {
      int old = candidates[cell];
      candidates[cell] = old & (possible | Masks.ifSettled(old));
      // Crossing reads only the settled cells.
      int digit = Masks.ifSettled(candidates[cell]) & ~settled;
      waiting.addIfAny(network.crossing(cell, run), digit);
      placed |= digit;
    }
    waiting.addIfAny(run, placed);
  }

  private boolean siftPair(int run, int[] cells, int sum) {
    int first =
        candidates[cells[0]] & Masks.union(2, sum) & Masks.partners(candidates[cells[1]], sum);
    keep(run, cells[0], first);
    keep(run, cells[1], Masks.partners(first, sum));
    return first != 0;
  }

  private boolean siftRun(int run, int[] cells, int sum) {
    long tally = 0;
    int once = 0;
    int twice = 0;
    for (int cell : cells) {
      int digits = candidates[cell];
      tally += Tally.of(digits);
      twice |= once & digits;
      once |= digits;
    }
    int open = Tally.open(tally);
    int settled = Tally.settled(tally);
    int above = sum - Tally.least(tally);
    int below = Tally.most(tally) - sum;
    if (open + Masks.size(settled) != cells.length || (above | below) < 0) {
      return false;
    }
    int rest = sum - Tally.settledSum(tally);
    int ways = Combinations.of(open, rest, ~settled);
    int possible = Combinations.inSome(ways);
    if (open <= 2) {
      unarranged.remove(run);
      return open == 0 || finish(run, cells, rest, possible);
    }
    int withOneHome = Combinations.inAll(ways) & ~twice;
    int lost = 0;
    int emptied = 0;
    for (int cell : cells) {
      int old = candidates[cell];
      int kept = Masks.withinReach(old, above, below) & (possible | Masks.ifSettled(old));
      if ((old & withOneHome) != 0) {
        kept &= withOneHome;
      }
      lost |= keep(run, cell, kept);
      // Negative once any cell is left empty.
      emptied |= kept - 1;
    }
    waiting.addIfAny(run, lost);
    unarranged.add(run);
    return emptied >= 0;
  }

  /** With one or two cells open, this leaves exactly the digits that complete the run. */
  private boolean finish(int run, int[] cells, int rest, int possible) {
    int places = 0;
    for (int place = 0; place < cells.length; place++) {
      places |= Masks.oneIfOpen(candidates[cells[place]]) << place;
    }
    int first = cells[Masks.lowest(places) - 1];
    int last = cells[Masks.highest(places) - 1];
    int kept = candidates[first] & possible;
    if (first != last) {
      kept &= Masks.partners(candidates[last], rest);
      keep(run, last, Masks.partners(kept, rest));
    }
    keep(run, first, kept);
    return kept != 0;
  }

  /** Returns the digits that the cell loses. */
  private int keep(int run, int cell, int kept) {
    int lost = candidates[cell] ^ kept;
    candidates[cell] = kept;
    waiting.addIfAny(network.crossing(cell, run), lost);
    return lost;
  }
}
