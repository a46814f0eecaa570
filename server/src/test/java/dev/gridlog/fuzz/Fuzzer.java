package dev.gridlog.fuzz;

import java.util.Locale;

/** Jazzer's way in. {@code scripts/fuzz} runs it. */
public final class Fuzzer {
  private static Target target;

  private Fuzzer() {}

  public static void fuzzerInitialize(String[] arguments) {
    target = Target.valueOf(arguments[0].toUpperCase(Locale.ROOT));
  }

  public static void fuzzerTestOneInput(byte[] input) {
    target.check(input);
  }
}
