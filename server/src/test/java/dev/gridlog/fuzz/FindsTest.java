package dev.gridlog.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FindsTest {
  @ParameterizedTest
  @EnumSource(Target.class)
  void everyKeptInputIsReadOrClearlyRefused(Target target) throws IOException {
    List<byte[]> inputs = new ArrayList<>(target.madeInputs());
    if (Files.exists(target.folder())) {
      try (Stream<Path> files = Files.list(target.folder())) {
        for (Path file : files.toList()) {
          inputs.add(Files.readAllBytes(file));
        }
      }
    }

    assertThat(inputs).isNotEmpty().allSatisfy(target::check);
  }
}
