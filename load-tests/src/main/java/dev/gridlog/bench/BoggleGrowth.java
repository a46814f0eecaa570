package dev.gridlog.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.solver.Lexicon;
import dev.gridlog.boggle.solver.Solver;
import dev.gridlog.boggle.state.Dice;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints, as SVG, how the solver's time grows with the grid, beside a line of constant time a tile.
 */
public final class BoggleGrowth {
  private static final List<Integer> SIDES =
      List.of(3, 4, 5, 6, 8, 9, 12, 20, 32, 50, 100, 200, 400, 1000);
  private static final int TILES_TIMED = 40_000;
  private static final int MOST_BOARDS = 200;

  private BoggleGrowth() {}

  public static void main(String[] args) throws IOException {
    Solver solver = new Solver(Lexicon.of(BoggleSolving.words()));
    SIDES.subList(0, 8).forEach(side -> seconds(solver, side));
    Map<Integer, Double> times = new TreeMap<>();
    SIDES.forEach(side -> times.put(side * side, seconds(solver, side)));
    times.forEach(
        (tiles, seconds) -> System.err.printf(Locale.ROOT, "%d tiles: %.6f s%n", tiles, seconds));

    double aTile = Objects.requireNonNull(times.get(100 * 100)) / (100 * 100);
    StringBuilder svg = new StringBuilder();
    svg.append(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 560 340' font-family='sans-serif' font-size='12'>\n");
    svg.append("<rect width='560' height='340' fill='#fff'/>\n");
    for (int power = 1; power <= 6; power++) {
      svg.append(
          text(
              x(Math.pow(10, power)) - 20,
              318,
              String.format(Locale.ROOT, "%,.0f", Math.pow(10, power))));
    }
    List<String> durations =
        List.of("1 µs", "10 µs", "0.1 ms", "1 ms", "10 ms", "0.1 s", "1 s", "10 s");
    for (int i = 0; i < durations.size(); i++) {
      int height = y(Math.pow(10, i - 6));
      svg.append(text(8, height + 4, durations.get(i)))
          .append("<path d='M56 " + height + "H540' stroke='#eee'/>\n");
    }
    svg.append(text(270, 334, "tiles"))
        .append(text(70, 34, "blue: measured; dashed: a constant time a tile"));
    svg.append(
        line(List.of(9, 1_000_000), tiles -> tiles * aTile, "stroke='#888' stroke-dasharray='5'"));
    svg.append(
        line(
            times.keySet(),
            tiles -> times.getOrDefault(tiles, 0.0),
            "stroke='#1d5fd1' stroke-width='2'"));
    System.out.writeBytes(svg.append("</svg>\n").toString().getBytes(UTF_8));
    System.out.flush();
  }

  private static double seconds(Solver solver, int side) {
    Random random = new Random(side);
    int count = Math.max(1, Math.min(MOST_BOARDS, TILES_TIMED / (side * side)));
    List<Grid> boards = Stream.generate(() -> Dice.MIX.roll(side, random)).limit(count).toList();
    long start = System.nanoTime();
    boards.forEach(solver::count);
    return (System.nanoTime() - start) / 1e9 / count;
  }

  private static String line(
      Collection<Integer> tiles, ToDoubleFunction<Integer> seconds, String style) {
    return tiles.stream()
        .map(count -> x(count) + "," + y(seconds.applyAsDouble(count)))
        .collect(Collectors.joining(" ", "<polyline fill='none' " + style + " points='", "'/>\n"));
  }

  private static String text(int x, int y, String words) {
    return "<text x='" + x + "' y='" + y + "'>" + words + "</text>\n";
  }

  private static int x(double tiles) {
    return (int) (90 * Math.log10(tiles)) - 20;
  }

  private static int y(double seconds) {
    return (int) (60 - 40 * Math.log10(seconds));
  }
}
