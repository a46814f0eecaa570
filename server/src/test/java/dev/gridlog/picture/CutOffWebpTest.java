package dev.gridlog.picture;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CutOffWebpTest {
  /** Its decoder would make up thousands of tables, for half a minute. */
  @Test
  void aFileThatEndsInItsCodeTablesIsRefused() throws IOException {
    byte[] file =
        Files.readAllBytes(Path.of("src/test/resources/fuzz/picture/ends-in-its-code-tables.webp"));

    assertThatThrownBy(() -> Uploads.convert(file)).hasMessageContaining("cut off or damaged");
  }
}
