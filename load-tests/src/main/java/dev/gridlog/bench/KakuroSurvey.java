package dev.gridlog.bench;

import dev.gridlog.game.grid.Size;
import dev.gridlog.kakuro.deduction.Grade;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.generator.Generator;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Solutions;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints what published and generated puzzles need, and what they look like, as Markdown. */
public final class KakuroSurvey {
  private static final int GENERATED = 250;

  private KakuroSurvey() {}

  public static void main(String[] args) throws IOException {
    List<Puzzle> published =
        Corpus.read().stream()
            .filter(it -> ExactSolver.solve(it, () -> {}).count() == Solutions.Count.UNIQUE)
            .toList();
    Generator generator = new Generator(1);
    List<Puzzle> generated =
        Stream.of(Level.values())
            .flatMap(level -> Collections.nCopies(GENERATED, level).stream())
            .map(level -> generator.next(new Size(13, 13), level, () -> {}).puzzle())
            .toList();
    System.out.println(
        "| Puzzles | Level | Count | Need what-if | White | Mean run | Runs of 2 | Runs of 5 or more |");
    report("Published", published);
    report("Generated", generated);
  }

  private static void report(String origin, List<Puzzle> all) {
    Map<Level, List<Puzzle>> byLevel =
        new TreeMap<>(all.stream().collect(Collectors.groupingBy(it -> Level.of(grade(it)))));
    byLevel.forEach(
        (level, puzzles) ->
            System.out.printf(
                Locale.ROOT,
                "| %s | %s | %d | %.0f%% | %.0f%% | %.2f | %.0f%% | %.0f%% |%n",
                origin,
                level,
                puzzles.size(),
                percent(puzzles, it -> grade(it).hardest().isHarderThan(Technique.REGION_TOTALS)),
                median(
                    puzzles,
                    it -> 100.0 * it.whiteCells().size() / (it.rows() - 1) / (it.columns() - 1)),
                median(puzzles, it -> 2.0 * it.whiteCells().size() / it.runs().size()),
                median(puzzles, it -> percent(it.runs(), run -> run.length() == 2)),
                median(puzzles, it -> percent(it.runs(), run -> run.length() >= 5))));
  }

  private static Grade grade(Puzzle puzzle) {
    return Grade.of(puzzle, () -> {});
  }

  private static <T> double percent(List<T> items, Predicate<T> counts) {
    return 100.0 * items.stream().filter(counts).count() / items.size();
  }

  private static double median(List<Puzzle> puzzles, ToDoubleFunction<Puzzle> measure) {
    return puzzles.stream().mapToDouble(measure).sorted().toArray()[puzzles.size() / 2];
  }
}
