package dev.gridlog.jigsaw.rules;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Review;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.contest.HelpUsed;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.game.undo.Write;
import dev.gridlog.jigsaw.state.JigsawEvent;
import dev.gridlog.jigsaw.state.JigsawState;
import dev.gridlog.jigsaw.state.JigsawWrite;
import dev.gridlog.jigsaw.state.Placement;
import dev.gridlog.jigsaw.state.TableBoard;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Who joined which piece, and when. A join that was taken back does not count. */
final class JigsawReview implements Review<JigsawState> {
  private record Join(
      long seq,
      long millis,
      PlayerId by,
      String piece,
      Cell cell,
      @Nullable String on,
      @Nullable HelpUsed help) {}

  private record Player(int joins, List<Progress> progress) {}

  private record Result(
      int rows,
      int cols,
      @Nullable String picture,
      Collection<Join> joins,
      Map<PlayerId, Player> players) {}

  private final JigsawState first;

  /** By piece, oldest first. */
  private final Map<String, Join> joins = new LinkedHashMap<>();

  JigsawReview(JigsawState first) {
    this.first = first;
  }

  @Override
  public void add(Step<JigsawState> step) {
    List<? extends Write> writes =
        step.event() instanceof JigsawEvent own
            ? own.writes(step.stamp().player())
            : step.event() instanceof UndoEvent undo ? undo.parts() : List.of();
    for (Write write : writes) {
      JigsawWrite moved = (JigsawWrite) write;
      joins.remove(moved.piece());
      Join join = joinIn(moved, step);
      if (join != null) {
        joins.put(moved.piece(), join);
      }
    }
  }

  private @Nullable Join joinIn(JigsawWrite write, Step<JigsawState> step) {
    long seq = step.stamp().seq();
    if (write instanceof Placement it) {
      return it.cell() == null || it.by() == null
          ? null
          : new Join(
              seq, step.millis(), it.by(), it.piece(), it.cell(), null, helpOf(it.deduced()));
    }
    JigsawWrite.OnTable it = (JigsawWrite.OnTable) write;
    Cell home = ((TableBoard) first).table().pieces().homeOf(it.piece());
    return it.spot().on() == null || it.by() == null
        ? null
        : new Join(
            seq, step.millis(), it.by(), it.piece(), home, it.spot().on(), helpOf(it.deduced()));
  }

  private static @Nullable HelpUsed helpOf(@Nullable Boolean deduced) {
    return deduced == null ? null : HelpUsed.SOLVER;
  }

  @Override
  public Object write(TimeLimit limit) {
    Map<PlayerId, List<Progress>> charts = new TreeMap<>();
    for (Join join : joins.values()) {
      List<Progress> chart = charts.computeIfAbsent(join.by(), by -> new ArrayList<>());
      chart.add(new Progress(join.seq(), join.millis(), chart.size() + 1));
    }
    Map<PlayerId, Player> players = new TreeMap<>();
    charts.forEach((by, chart) -> players.put(by, new Player(chart.size(), chart)));
    Size size = first.size();
    return new Result(size.rows(), size.columns(), first.picture(), joins.values(), players);
  }
}
