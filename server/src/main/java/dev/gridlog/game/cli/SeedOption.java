package dev.gridlog.game.cli;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Lets a command that draws at random be repeated. */
public final class SeedOption {
  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same result.")
  @Nullable Long seed;

  public long orRandom() {
    return seed != null ? seed : new Random().nextLong();
  }
}
