package dev.gridlog.bench;

import dev.gridlog.game.grid.Size;
import dev.gridlog.jigsaw.JigsawPuzzle;
import dev.gridlog.jigsaw.PieceGenerator;
import dev.gridlog.jigsaw.PuzzlePiece;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time from a set of pieces to their rows, through the public API. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(1)
public class JigsawSolving {
  @Param({"100x100", "250x400", "1000x1000"})
  public String size = "";

  private List<PuzzlePiece> cut = List.of();
  private Set<PuzzlePiece> pieces = Set.of();

  @Setup
  public void cut() {
    cut = PieceGenerator.cut(Size.parse(size, 1, 1_000), new Random(1));
    pieces = new HashSet<>(cut);
  }

  @Benchmark
  public PuzzlePiece[][] solve() {
    return new JigsawPuzzle(cut.get(0), pieces).solve();
  }
}
