package dev.gridlog.kakuro.cli;

import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.game.grid.Size;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.generator.Generator;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "generate",
    description = "Makes puzzles that have exactly one solution.",
    sortOptions = false)
final class KakuroGenerate implements Callable<Integer> {
  private static final int SECONDS_FOR_EACH = 60;

  private record Line(String puzzle, Level level) {}

  @Spec CommandSpec spec;

  @Mixin PuzzleOptions puzzles = new PuzzleOptions();

  @Option(names = "--count", paramLabel = "N", defaultValue = "1", description = "Default: 1")
  int count;

  @Option(names = "--json", description = "Print a line of JSON for each puzzle.")
  boolean json;

  @Override
  public Integer call() {
    if (count < 1) {
      throw new ParameterException(spec.commandLine(), "--count must be 1 or more");
    }
    PrintWriter out = spec.commandLine().getOut();
    Generator generator = new Generator(puzzles.seed.orRandom());
    try {
      Size sides = Generator.size(puzzles.size);
      // An error means that the reader has gone, as `head` does.
      for (int i = 0; i < count && !out.checkError(); i++) {
        Generator.Made made =
            generator.next(
                sides,
                puzzles.level,
                KakuroCli.within(SECONDS_FOR_EACH, "try another size or seed"));
        String grid = String.join("\n", GridNotation.write(made.puzzle()));
        out.println(json ? Wire.line(new Line(grid, made.level())) : (i == 0 ? "" : "\n") + grid);
      }
      return 0;
    } catch (Refusal refusal) {
      return ExitStatus.complain(spec, "kakuro generate", refusal);
    }
  }
}
