package dev.gridlog.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Odd seeds have three nodes. {@code -Dseeds=100000} runs more, and {@code -Dseed=N -Dseeds=1} runs
 * one again.
 */
class SimulationTest {
  private static final long FIRST = Long.getLong("seed", 0);
  private static final int SEEDS = Integer.getInteger("seeds", 400);

  private static Simulation run(long seed, PlantedFault planted) {
    try {
      return new Simulation(seed, seed % 2 == 0 ? 1 : 3, planted).run();
    } catch (AssertionError | RuntimeException e) {
      throw new AssertionError("-Dseed=" + seed + " -Dseeds=1: " + e.getMessage(), e);
    }
  }

  @Test
  void everyPromiseHoldsDespiteTheFaults() {
    Map<String, Integer> tally = new ConcurrentHashMap<>();
    Queue<AssertionError> failures = new ConcurrentLinkedQueue<>();
    AtomicLong ended = new AtomicLong();
    LongStream.range(FIRST, FIRST + SEEDS)
        .parallel()
        .forEach(
            seed -> {
              try {
                Simulation done = run(seed, PlantedFault.NONE);
                done.world.tally.forEach((what, times) -> tally.merge(what, times, Integer::sum));
                tally.merge("event was stored", done.disk.events.size(), Integer::sum);
              } catch (AssertionError failure) {
                // At once, as a long run has minutes to go.
                System.out.println(failure.getMessage());
                failures.add(failure);
              }
              long count = ended.incrementAndGet();
              if (count % 20_000 == 0) {
                System.out.println(count + " of " + SEEDS + " have run");
              }
            });

    System.out.println(SEEDS + " seeds: " + new TreeMap<>(tally));
    assertThat(failures).isEmpty();
    if (SEEDS >= 100) {
      assertThat(tally.get("stored round_ended")).isGreaterThan(SEEDS / 10);
      assertThat(tally)
          .containsKeys(
              "connection was cut",
              "command was resent",
              "store call failed",
              "append happened but was reported as failed",
              "process crashed",
              "notice was lost",
              "connection came with no route",
              "silent node was taken off the list",
              "following happened but was reported as failed",
              "newcomer came on a second node",
              "session was evicted",
              "append met a conflict",
              "append gave way to an older one",
              "command was decided again and stored",
              "tail was cut short",
              "snapshot was damaged",
              "snapshots were deleted",
              "receipts were read from snapshots",
              "move was read on another node",
              "move was made beside a busy node",
              "guest became host",
              "stored host_changed",
              "stored player_kicked",
              "stored seat_released",
              "stored seat_taken",
              "stored player_left",
              "stored round_paused",
              "stored round_resumed",
              "bot moved",
              "stored handicap_set",
              "stored note_unpinned",
              "stored team_joined",
              "stored word_accepted",
              "stored piece_moved",
              "stored pieces_arranged",
              "stored group_deduced",
              "stored undone",
              "stored redone",
              "stored rewound");
    }
  }

  @Test
  void aSeedRunsTheSameWayTwice() {
    for (long seed = 0; seed < 10; seed++) {
      assertThat(run(seed, PlantedFault.NONE).disk.events)
          .isEqualTo(run(seed, PlantedFault.NONE).disk.events);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ACK_BEFORE_COMMIT, not in the log",
    "NO_DEDUPLICATION, is in the log twice",
    "SNAPSHOT_WITHOUT_RECEIPTS, is in the log twice",
    "SKIPPED_DIFF, '(a diff was skipped|an ack came before its diff)'",
    "LEAKED_SECRET, a secret is in",
    "RESUMES_STAY_ON_THEIR_NODE, '(out of order|refused, yet is in the log)'",
    "WRONG_PATCH_VALUE, the model has",
    "KICK_BY_A_GUEST, only the host",
    "PRESENCE_STAYS_ON_ITS_NODE, a guest claims only from a host who is away",
    "READS_SKIP_THE_TAIL, a read ended at",
    "NO_WAITING_RULE, a node starved",
    "NEWCOMER_IS_NOT_TOLD_THE_HEAD, missed at the change-over",
    "SUMMARY_NOT_UPDATED, the stored Summary"
  })
  void aPlantedFaultIsCaught(PlantedFault planted, String complaint) {
    assertThatThrownBy(() -> LongStream.range(0, 200).forEach(seed -> run(seed, planted)))
        .hasMessageMatching("-Dseed=\\d+ .*" + complaint + ".*");
  }
}
