package dev.gridlog.load.fault;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TracedDiskTest {
  @TempDir Path folder;

  private static String hex(Object text) {
    return HexFormat.of().withPrefix("\\x").formatHex(text.toString().getBytes(UTF_8));
  }

  @Test
  void onlyWhatASyncHasCoveredOutlastsACut() throws IOException {
    Path real = folder.toRealPath();
    Path log = Files.writeString(real.resolve("log"), "a");
    String file = "5<" + hex(log) + ">";
    String unnamed = "6<" + hex(real.resolve("new")) + ">";
    TracedDisk disk = new TracedDisk(real);

    Stream.of(
            "1 pwrite64(" + file + ", \"" + hex("b") + "\", 1, 1) = 1",
            "1 fsync(" + file + " <unfinished ...>",
            "2 pwrite64(" + file + ", \"" + hex("c") + "\", 1, 2) = 1",
            "1 <... fsync resumed>)   = 0",
            "2 pwrite64(" + unnamed + ", \"" + hex("d") + "\", 1, 0) = 1",
            "2 fsync(" + unnamed + ") = 0",
            "1 fsync(" + file + ") = ?")
        .forEach(disk::readCall);

    assertThat(disk.cutThePower(0, new Random())).isEqualTo(1);
    assertThat(log).hasContent("ab");
    assertThat(real.resolve("new")).doesNotExist();
  }
}
