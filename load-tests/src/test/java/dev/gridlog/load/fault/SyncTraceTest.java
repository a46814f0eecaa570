package dev.gridlog.load.fault;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SyncTraceTest {
  private static final String WRITE =
      "7  pwrite64(9</data/gridlog.db-wal>, \"mark-1-end\", 4096, 56) = 4096";
  private static final String SYNC = "7  fsync(9</data/gridlog.db-wal> <unfinished ...>";
  private static final String SYNCED = "7  <... fsync resumed>) = 0";
  private static final String ACK =
      "8  writev(12<socket:[99]>, [{iov_base=\"mark-1-end\"}], 1) = 40";

  private static int toldEarly(String... calls) {
    return SyncTrace.read(Stream.of(calls)).toldEarly();
  }

  @Test
  void onlyASyncThatBeganAfterTheWriteAndEndedBeforeTheAckCounts() {
    assertThat(toldEarly(WRITE, SYNC, SYNCED, ACK)).isZero();
    assertThat(toldEarly(WRITE, ACK)).isOne();
    assertThat(toldEarly(WRITE, SYNC, ACK, SYNCED)).isOne();
    assertThat(toldEarly(SYNC, SYNCED, WRITE, ACK)).isOne();
  }
}
