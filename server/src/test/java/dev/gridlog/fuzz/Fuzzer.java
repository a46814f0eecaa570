package dev.gridlog.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Jazzer's way in. {@code scripts/fuzz} runs it. */
public final class Fuzzer {
  private static Target target;

  private Fuzzer() {}

  /** Takes the target, and the folder of the inputs to begin with. */
  public static void fuzzerInitialize(String[] arguments) throws IOException {
    target = Target.valueOf(arguments[0].toUpperCase(Locale.ROOT));
    List<byte[]> seeds = target.madeInputs();
    for (int i = 0; i < seeds.size(); i++) {
      Files.write(Path.of(arguments[1], "made-" + i), seeds.get(i));
    }
  }

  public static void fuzzerTestOneInput(byte[] input) {
    target.check(input);
  }
}
