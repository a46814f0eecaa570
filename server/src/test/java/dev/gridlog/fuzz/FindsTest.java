package dev.gridlog.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FindsTest {
  @ParameterizedTest
  @EnumSource(Target.class)
  void everyKeptInputIsReadOrClearlyRefused(Target target) throws IOException {
    try (Stream<Path> files = Files.list(target.folder())) {
      assertThat(files.toList())
          .isNotEmpty()
          .allSatisfy(file -> target.check(Files.readAllBytes(file)));
    }
  }
}
