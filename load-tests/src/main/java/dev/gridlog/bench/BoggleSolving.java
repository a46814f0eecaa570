package dev.gridlog.bench;

import dev.gridlog.boggle.rules.Dice;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.solver.Lexicon;
import dev.gridlog.boggle.solver.Solver;
import dev.gridlog.boggle.words.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Boards a second, counting the distinct words of three letters or more. */
@State(Scope.Thread)
@OperationsPerInvocation(BoggleSolving.BOARDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class BoggleSolving {
  /** Too many for the processor to learn their branches. */
  static final int BOARDS = 2_000;

  @Param({"4", "5"})
  public int side;

  private List<Grid> boards = List.of();
  private Solver solver = new Solver(Lexicon.of(List.of()));
  private TextbookBoggle peer = new TextbookBoggle(List.of(), 0);

  static List<String> words() throws IOException {
    Path file = Path.of(System.getProperty("words", "../shared/boggle/enable2k.txt"));
    return WordList.parse(Files.readString(file)).words().stream()
        .filter(word -> word.length() >= 3)
        .toList();
  }

  @Setup
  public void deal() throws IOException {
    Random random = new Random(1);
    boards = Stream.generate(() -> Dice.MIX.roll(side, random)).limit(BOARDS).toList();
    solver = new Solver(Lexicon.of(words()));
    peer = new TextbookBoggle(words(), side);
    if (gridlog() != textbook()) {
      throw new IllegalStateException("the two solvers disagree");
    }
  }

  @Benchmark
  public int gridlog() {
    return boards.stream().mapToInt(solver::count).sum();
  }

  @Benchmark
  public int textbook() {
    return boards.stream().mapToInt(peer::count).sum();
  }
}
