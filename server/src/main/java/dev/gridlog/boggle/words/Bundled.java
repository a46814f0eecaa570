package dev.gridlog.boggle.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The word data that is packed in the jar. */
final class Bundled {
  private Bundled() {}

  static InputStream open(String name) {
    return Objects.requireNonNull(Bundled.class.getResourceAsStream(name), name);
  }

  /** Without blank lines and comments. */
  static List<String> lines(String name) {
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(open(name), UTF_8))) {
      return reader
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#") && !line.startsWith(" "))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
