package dev.gridlog.kakuro.cli;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.game.text.Quote;
import dev.gridlog.kakuro.booklet.Booklet;
import dev.gridlog.protocol.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "booklet",
    description = "Writes a PDF of puzzles to print, with their answers at the back.",
    sortOptions = false)
final class KakuroBooklet implements Callable<Integer> {
  private static final int SECONDS = 600;
  private static final String OWN_SERVER = "http://localhost:7070";

  private static final String USUAL_FILE = "kakuro.pdf";

  @Spec CommandSpec spec;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "It is replaced if it exists. Default: " + USUAL_FILE + ", which never is")
  @Nullable Path output;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Up to " + Booklet.MOST_PUZZLES + ". Default: " + Booklet.USUAL_COUNT)
  @Nullable Integer count;

  @Mixin PuzzleOptions puzzles = new PuzzleOptions();

  @Option(
      names = "--per-page",
      paramLabel = "N",
      description = "1, 2 or 4. Default: " + Booklet.USUAL_PER_PAGE)
  @Nullable Integer perPage;

  @Option(names = "--paper", paramLabel = "PAPER", description = "a4 or letter. Default: a4")
  Booklet.@Nullable Paper paper;

  @Option(
      names = "--server",
      paramLabel = "URL",
      defaultValue = OWN_SERVER,
      description = "The Gridlog in which the QR codes open the puzzles. Default: ${DEFAULT-VALUE}")
  String server;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "At the top of each page. Default: Kakuro")
  @Nullable String title;

  @Override
  public Integer call() {
    Path file = requireNonNullElse(output, Path.of(USUAL_FILE));
    if (output == null && Files.exists(file)) {
      return ExitStatus.complain(
          spec,
          USUAL_FILE,
          new Refusal(BAD_REQUEST, "it exists already; name a file with --output"));
    }
    try {
      Booklet booklet =
          new Booklet(
              count,
              puzzles.size,
              puzzles.level,
              perPage,
              paper,
              server,
              puzzles.seed.orRandom(),
              title,
              null,
              null,
              null);
      Files.write(file, booklet.toPdf(KakuroCli.within(SECONDS, "try fewer or smaller puzzles")));
    } catch (Refusal refusal) {
      return ExitStatus.complain(spec, "kakuro booklet", refusal);
    } catch (IOException e) {
      return ExitStatus.complain(
          spec,
          file.toString(),
          new Refusal(
              BAD_REQUEST, "it cannot be written; check that its folder exists and is yours"));
    }
    spec.commandLine().getOut().println("Wrote " + Quote.harmless(file.toString()));
    if (server.equals(OWN_SERVER)) {
      spec.commandLine()
          .getErr()
          .println("Its QR codes work only on this computer. For phones, give --server.");
    }
    return 0;
  }
}
