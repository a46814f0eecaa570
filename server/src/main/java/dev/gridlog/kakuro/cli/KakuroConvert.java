package dev.gridlog.kakuro.cli;

import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.format.Link;
import dev.gridlog.kakuro.format.PuzzleReader;
import dev.gridlog.kakuro.format.Pzprv3;
import dev.gridlog.kakuro.puzzle.Flaw;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.PuzzleCheck;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "convert", description = "Writes a puzzle in another format, solvable or not.")
final class KakuroConvert implements Callable<Integer> {
  enum Format {
    GRID,
    URL,
    PZPRV3
  }

  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description = "A file, a puzz.link address, or - for standard input.")
  String file;

  @Option(
      names = "--to",
      paramLabel = "grid|url|pzprv3",
      defaultValue = "grid",
      description = "Default: ${DEFAULT-VALUE}")
  Format format;

  @Override
  public Integer call() {
    try {
      Puzzle puzzle = PuzzleReader.readUnchecked(KakuroCli.text(file));
      List<Flaw> flaws = PuzzleCheck.flaws(puzzle);
      if (!flaws.isEmpty()) {
        throw flaws.get(0).refusal();
      }
      spec.commandLine().getOut().println(write(puzzle));
      PuzzleCheck.unequalTotals(puzzle)
          .ifPresent(flaw -> ExitStatus.complain(spec, file, flaw.refusal()));
      return 0;
    } catch (Refusal refusal) {
      return ExitStatus.complain(spec, file, refusal);
    }
  }

  private String write(Puzzle puzzle) {
    return switch (format) {
      case GRID -> String.join("\n", GridNotation.write(puzzle));
      case URL -> Link.write(puzzle);
      case PZPRV3 -> Pzprv3.write(puzzle);
    };
  }
}
