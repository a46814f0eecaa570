package dev.gridlog.bench;

import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to solve the whole corpus and prove each count, building the model included. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 3)
@Measurement(iterations = 6, time = 3)
@Fork(1)
public class KakuroSolving {
  private final ChocoKakuro choco = new ChocoKakuro();
  private List<Puzzle> puzzles = List.of();

  @Setup
  public void readCorpus() throws IOException {
    puzzles = Corpus.read();
    if (gridlog() != choco()) {
      throw new IllegalStateException("the two solvers disagree");
    }
  }

  @Benchmark
  public int gridlog() {
    return puzzles.stream()
        .mapToInt(
            puzzle ->
                switch (ExactSolver.solve(puzzle, () -> {}).count()) {
                  case NONE -> 0;
                  case UNIQUE -> 1;
                  case MULTIPLE -> 2;
                })
        .sum();
  }

  @Benchmark
  public int choco() {
    return puzzles.stream().mapToInt(choco::countSolutions).sum();
  }
}
