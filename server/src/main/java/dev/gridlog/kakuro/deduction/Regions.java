package dev.gridlog.kakuro.deduction;

import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds a cell that is the only link between a region and the rest of the board.
 *
 * <p>Take the runs as the nodes of a graph, and each empty cell as an edge between its two runs.
 * Such a cell is then a bridge, which one depth-first search finds. On its far side, every other
 * cell counts once across and once down, so the two totals differ by the bridge's digit.
 */
final class Regions {
  private final Network network;
  private final int[] digits;

  /** The runs as the search reaches them. Those beyond a bridge end the list when it is found. */
  private final List<Integer> reached = new ArrayList<>();

  private final int[] order;
  private final List<Deduction.Region> found = new ArrayList<>();

  private Regions(Network network, int[] digits) {
    this.network = network;
    this.digits = digits;
    this.order = new int[network.runCount()];
    Arrays.fill(order, -1);
  }

  /** The smallest region that tells something new. */
  static Optional<Deduction.Region> find(Network network, int[] digits, int[] candidates) {
    Regions search = new Regions(network, digits);
    for (int run = 0; run < network.runCount(); run++) {
      if (search.order[run] < 0) {
        search.explore(run);
      }
    }
    return search.found.stream()
        .filter(region -> Masks.isOpen(candidates[region.cell()]))
        .min(Comparator.comparingInt(region -> region.runs().size()));
  }

  private record Bridge(int cell, int from, int to) {}

  private void explore(int root) {
    int start = reached.size();
    List<Bridge> bridges = new ArrayList<>();
    visit(root, -1, bridges);
    for (Bridge bridge : bridges) {
      List<Integer> beyond = reached.subList(bridge.from(), bridge.to());
      List<Integer> before = new ArrayList<>(reached.subList(start, bridge.from()));
      before.addAll(reached.subList(bridge.to(), reached.size()));
      note(bridge.cell(), beyond);
      note(bridge.cell(), before);
    }
  }

  /** Returns the earliest run that can be reached from this one without going back by the cell. */
  private int visit(int run, int cameBy, List<Bridge> bridges) {
    order[run] = reached.size();
    reached.add(run);
    int earliest = order[run];
    for (int cell : network.members(run)) {
      if (digits[cell] == 0 && cell != cameBy) {
        int next = network.crossing(cell, run);
        earliest = Math.min(earliest, order[next] >= 0 ? order[next] : visit(next, cell, bridges));
      }
    }
    if (cameBy >= 0 && earliest == order[run]) {
      bridges.add(new Bridge(cameBy, order[run], reached.size()));
    }
    return earliest;
  }

  private void note(int bridge, List<Integer> runs) {
    if (runs.stream().noneMatch(run -> network.sum(run) == Masks.ANY_SUM)) {
      found.add(
          new Deduction.Region(
              bridge, List.copyOf(runs), rest(runs, Direction.ACROSS), rest(runs, Direction.DOWN)));
    }
  }

  private int rest(List<Integer> runs, Direction direction) {
    int rest = 0;
    for (int run : runs) {
      if (network.run(run).direction() == direction) {
        rest += network.sum(run) - Arrays.stream(network.members(run)).map(i -> digits[i]).sum();
      }
    }
    return rest;
  }
}
