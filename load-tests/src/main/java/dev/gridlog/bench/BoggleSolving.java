package dev.gridlog.bench;

import dev.gridlog.boggle.Boggle;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.state.Dice;
import dev.gridlog.boggle.words.WordList;
import java.io.IOException;
import java.io.UncheckedIOException;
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

/**
 * Boards a second, counting the distinct words of three letters or more. The boards are as the dice
 * deal them, Qu included. Gridlog reads each from text, and the peer is handed its tiles.
 */
@State(Scope.Thread)
@OperationsPerInvocation(BoggleSolving.BOARDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class BoggleSolving {
  /** Too many for the processor to learn their branches. */
  static final int BOARDS = 2_000;

  @Param({"4", "5"})
  public int side;

  private static final Path WORD_FILE =
      Path.of(System.getProperty("words", "../shared/boggle/enable2k.txt"));

  private final Boggle boggle;
  private List<Grid> boards = List.of();
  private List<String> texts = List.of();
  private TextbookBoggle peer = new TextbookBoggle(List.of(), 0);

  public BoggleSolving() {
    try {
      boggle = new Boggle(WORD_FILE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> words() throws IOException {
    return WordList.parse(Files.readString(WORD_FILE)).words().stream()
        .filter(word -> word.length() >= 3)
        .toList();
  }

  @Setup
  public void deal() throws IOException {
    Random random = new Random(1);
    Dice dice = side == 4 ? Dice.NEW : Dice.BIG;
    boards = Stream.generate(() -> dice.roll(side, random)).limit(BOARDS).toList();
    texts = boards.stream().map(Grid::toText).toList();
    peer = new TextbookBoggle(words(), side);
    if (gridlog() != textbook()) {
      throw new IllegalStateException("the two solvers disagree");
    }
  }

  @Benchmark
  public int gridlog() {
    return texts.stream().mapToInt(boggle::solve).sum();
  }

  @Benchmark
  public int textbook() {
    return boards.stream().mapToInt(peer::count).sum();
  }
}
