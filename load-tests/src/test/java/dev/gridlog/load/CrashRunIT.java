package dev.gridlog.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashRunIT {
  @Test
  void everyMoveIsStoredExactlyOnceAcrossKills(@TempDir Path folder) throws Exception {
    CrashRun.Result result =
        CrashRun.run(Path.of("../server/target/gridlog.jar"), folder, 5, 3, 1_000);

    assertThat(result.acknowledged()).isGreaterThanOrEqualTo(3_000).isEqualTo(result.stored());
    assertThat(result.strayViews()).isZero();
  }
}
