package dev.gridlog.kakuro.cli;

import dev.gridlog.game.cli.SeedOption;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.generator.Generator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which puzzles to generate. */
final class PuzzleOptions {
  @Option(
      names = "--size",
      paramLabel = "ROWSxCOLUMNS",
      defaultValue = Generator.DEFAULT_SIZE,
      description = "From 5x5 to 25x25, with the clue border. Default: ${DEFAULT-VALUE}")
  String size;

  @Option(
      names = "--level",
      paramLabel = "LEVEL",
      description = "easy, medium, hard or expert. Default: any")
  @Nullable Level level;

  @Mixin SeedOption seed = new SeedOption();
}
