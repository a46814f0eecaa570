package dev.gridlog.jigsaw.plugin;

import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.game.cli.Input;
import dev.gridlog.game.cli.SeedOption;
import dev.gridlog.game.grid.Size;
import dev.gridlog.jigsaw.Assembly;
import dev.gridlog.jigsaw.Drawing;
import dev.gridlog.jigsaw.PieceGenerator;
import dev.gridlog.jigsaw.PieceReader;
import dev.gridlog.jigsaw.PuzzlePiece;
import dev.gridlog.protocol.Refusal;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "jigsaw", description = "Solves and generates edge-matching jigsaws.")
final class JigsawCli {
  private static final int MAX_SIDE = 2_000;
  private static final int MAX_BYTES = 512 * 1024 * 1024;

  @Spec CommandSpec spec;

  @Command(
      name = "solve",
      description = "Draws the solution. A line of the file is a piece: four edges, clockwise.")
  int solve(
      @Parameters(paramLabel = "FILE", description = "A file, or - for standard input.")
          String file) {
    try {
      Drawing.lines(Assembly.of(PieceReader.read(Input.read(file, MAX_BYTES))).turnedPieces())
          .forEach(spec.commandLine().getOut()::println);
      return 0;
    } catch (Refusal refusal) {
      return ExitStatus.complain(spec, file, refusal);
    } catch (Assembly.Unsolvable unsolvable) {
      ExitStatus.complain(spec, file, unsolvable.refusal());
      return ExitStatus.NO_RESULT;
    }
  }

  @Command(
      name = "generate",
      description = "Prints a shuffled puzzle, with the top left piece first.")
  int generate(@Parameters(paramLabel = "ROWSxCOLUMNS") String size, @Mixin SeedOption seed) {
    StringBuilder text = new StringBuilder();
    for (PuzzlePiece piece :
        PieceGenerator.cut(Size.parse(size, 1, MAX_SIDE), new Random(seed.orRandom()))) {
      text.append(piece).append('\n');
    }
    spec.commandLine().getOut().print(text);
    spec.commandLine().getOut().flush();
    return 0;
  }
}
