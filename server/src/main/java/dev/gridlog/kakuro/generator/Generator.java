package dev.gridlog.kakuro.generator;

import dev.gridlog.game.Size;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.solver.OpenCells;
import dev.gridlog.kakuro.solver.Propagator;
import dev.gridlog.kakuro.solver.Solutions;
import dev.gridlog.kakuro.teacher.Grade;
import dev.gridlog.kakuro.teacher.Level;
import dev.gridlog.kakuro.teacher.Technique;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes puzzles with exactly one solution. The same seed gives the same ones. For one thread. */
public final class Generator {
  /** A puzzle, and how hard it came out. */
  public record Made(Puzzle puzzle, Level level) {}

  private static final int MIN_SIDE = 5;
  private static final int MAX_SIDE = 25;

  private static final int HARDENINGS_PER_CELL = 3;

  /** The one generator whose sequence the JDK promises never to change. */
  private final Random random;

  private final Propagator propagator = new Propagator();

  public Generator(long seed) {
    this.random = new Random(seed);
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
      Optional<Fill> fill =
          Annealing.removeDoubt(
              Fill.random(new Network(blank), random), this::propagate, random, limit);
      if (level != null) {
        fill = fill.flatMap(it -> soften(it, level, limit)).flatMap(it -> harden(it, level, limit));
      }
      if (fill.isPresent()) {
        Puzzle puzzle = fill.get().printOn(blank);
        return new Made(puzzle, Level.of(Grade.of(puzzle, limit)));
      }
    }
  }

  private OpenCells propagate(Fill fill) {
    int[] candidates = Network.candidatesFor(new int[fill.cellCount()]);
    propagator.settleAll(fill.clues(), candidates);
    return OpenCells.in(candidates);
  }

  /** Until the level's own techniques are enough. */
  private Optional<Fill> soften(Fill fill, Level level, TimeLimit limit) {
    return Annealing.removeDoubt(
        fill, it -> grade(it, level.hardest(), limit).doubt(), random, limit);
  }

  /** Keeps the changes that leave one solution and are no easier, until the level is reached. */
  private Optional<Fill> harden(Fill start, Level level, TimeLimit limit) {
    Fill fill = start;
    Grade grade = grade(fill, level.hardest(), limit);
    for (int steps = HARDENINGS_PER_CELL * fill.cellCount();
        steps > 0 && Level.of(grade).compareTo(level) < 0;
        steps--) {
      Fill next = fill.changedNear(random.nextInt(fill.cellCount()), random);
      if (!next.equals(fill) && mayBeUnique(next, level, limit)) {
        Grade nextGrade = grade(next, level.hardest(), limit);
        if (nextGrade.doubt().isNone()
            && Level.of(nextGrade).compareTo(level) <= 0
            && !grade.hardest().isHarderThan(nextGrade.hardest())) {
          fill = next;
          grade = nextGrade;
        }
      }
    }
    return Level.of(grade) == level ? Optional.of(fill) : Optional.empty();
  }

  /** Most changes spoil the puzzle, and this finds out far sooner than grading does. */
  private boolean mayBeUnique(Fill fill, Level level, TimeLimit limit) {
    if (level != Level.EXPERT) {
      return propagate(fill).isNone();
    }
    Solutions solutions = new ExactSolver(fill.clues(), limit).solve(new int[fill.cellCount()]);
    return solutions.count() == Solutions.Count.UNIQUE;
  }

  private static Grade grade(Fill fill, Technique top, TimeLimit limit) {
    return Grade.of(fill.clues(), new int[fill.cellCount()], top, limit);
  }
}
