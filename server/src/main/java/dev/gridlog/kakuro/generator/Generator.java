package dev.gridlog.kakuro.generator;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Size;
import dev.gridlog.kakuro.deduction.Grade;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.Network;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes puzzles with exactly one solution. The same seed gives the same ones. For one thread. */
public final class Generator {
  /** A puzzle, and how hard it came out. */
  public record Made(Puzzle puzzle, Level level) {}

  public static final String DEFAULT_SIZE = "13x13";

  private static final int MIN_SIDE = 5;
  private static final int MAX_SIDE = 25;

  private final Random random;

  public Generator(long seed) {
    this.random = new UnsharedRandom(seed);
  }

  /** Reads a size that can be generated, at every level, or throws a refusal. */
  public static Size size(String text) {
    return Size.parse(text, MIN_SIDE, MAX_SIDE);
  }

  /** The size nearest to this one that can be generated, as {@link #size} reads it. */
  public static String nearestSize(int rows, int columns) {
    return IntStream.of(rows, columns)
        .mapToObj(side -> Integer.toString(Math.min(MAX_SIDE, Math.max(MIN_SIDE, side))))
        .collect(Collectors.joining("x"));
  }

  /** Makes a puzzle of the level, or of any level if that is null. */
  public Made next(Size size, @Nullable Level level, TimeLimit limit) {
    while (true) {
      Puzzle blank = CellPattern.random(size, random, limit).blank();
      Fill start = Fill.random(new Network(blank), random);
      Optional<Fill> fill = Annealing.removeDoubt(start, Level.HARD, random, limit);
      if (level != null) {
        fill =
            fill.flatMap(it -> Annealing.removeDoubt(it, level, random, limit))
                .flatMap(it -> Hardening.reach(level, it, random, limit));
      }
      if (fill.isPresent()) {
        Puzzle puzzle = fill.get().printOn(blank);
        return new Made(puzzle, level != null ? level : Level.of(Grade.of(puzzle, limit)));
      }
    }
  }
}
