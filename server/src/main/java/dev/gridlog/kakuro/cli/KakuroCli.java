package dev.gridlog.kakuro.cli;

import static dev.gridlog.protocol.ErrorCode.BUSY;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.cli.Input;
import dev.gridlog.kakuro.format.PuzzleReader;
import dev.gridlog.protocol.Refusal;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;

@Command(
    name = "kakuro",
    description = "Solves, converts, generates and prints Kakuro puzzles.",
    subcommands = {
      KakuroSolve.class,
      KakuroConvert.class,
      KakuroGenerate.class,
      KakuroBooklet.class
    })
public final class KakuroCli {
  private static final int MAX_BYTES = 1024 * 1024;

  /** The text of a file; or a puzz.link address, which may stand in place of a file's name. */
  static String text(String file) {
    boolean isAddress =
        file.matches("https?://.*") || (PuzzleReader.isAddress(file) && !Input.isFile(file));
    return isAddress ? file : Input.read(file, MAX_BYTES);
  }

  /** A limit that starts now. */
  static TimeLimit within(int seconds, String advice) {
    long start = System.nanoTime();
    return () -> {
      if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(seconds)) {
        throw new Refusal(BUSY, "gave up at the time limit of " + seconds + " s: " + advice);
      }
    };
  }
}
