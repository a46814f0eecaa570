package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.archive.upkeep.Rebuilder;
import dev.gridlog.archive.upkeep.Verifier;
import dev.gridlog.limits.Memory;
import dev.gridlog.store.Log;
import dev.gridlog.store.Snapshots;
import dev.gridlog.testing.TestGames;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Opening a long game from its snapshots, which may be missing, stale or damaged. */
class SnapshotTest extends WithTestNode {
  private static final int MOVES = 2_300;
  private static final String FIRST_MOVE = "{'type':'set','id':'first','cell':'r2c2','digit':1}";

  private TestClient ann;
  private Log log;
  private long firstSeq;

  @BeforeEach
  void playALongGame() {
    ann = server.create();
    log = server.logOf(ann);
    firstSeq = ann.does(FIRST_MOVE);
    IntStream.range(0, MOVES)
        .forEach(i -> ann.say("{'type':'set','id':%d,'cell':'r3c3','digit':%d}", i, 9 - i % 2));
    IntStream.range(0, MOVES).forEach(i -> ann.reply());
    awaitBothSnapshots();
    restart();
  }

  private void restart() {
    server.restart();
    server.store.eventsRead.set(0);
  }

  private List<Snapshots.Snapshot> snapshots() {
    return server.real.snapshots().between(log, 1, Long.MAX_VALUE).join();
  }

  private void awaitBothSnapshots() {
    await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(
            () -> {
              assertThat(snapshots()).map(Snapshots.Snapshot::seq).containsExactly(1_000L, 2_000L);
              assertThat(snapshots()).noneMatch(it -> it.version().equals("0.0"));
              assertThat(damage()).isNull();
            });
  }

  private String damage() {
    var damage =
        new Verifier(TestGames.ALL, server.real)
            .find(server.real.catalog().find(ann.session()).join().orElseThrow());
    return damage == null ? null : damage.message();
  }

  private void assertKnowsTheFirstMove(TestClient back) {
    JsonNode ack = back.ask(FIRST_MOVE);
    assertThat(ack.get("duplicate").asBoolean()).isTrue();
    assertThat(ack.get("seq").asLong()).isEqualTo(firstSeq);
    assertThat(back.synced()).isEqualTo(ann.state);
  }

  @Test
  void openingReadsOnlyTheEventsAfterTheNewestSnapshot() {
    assertThat(server.watch(ann).state).isEqualTo(ann.state);
    assertThat(server.store.eventsRead).hasValue(2 + (int) ann.seq - 2_000);
  }

  @Test
  void anIdFromBeforeTheSnapshotsIsStillKnownWithoutReadingItsEvent() {
    TestClient back = server.resume(ann, "first");

    assertThat(back.welcome.get("applied").asText()).isEqualTo("first");
    assertKnowsTheFirstMove(back);
    assertThat(back.refused("{'type':'set','id':1500,'cell':'r2c3','digit':1}"))
        .isEqualTo("id_reused");
    assertThat(server.store.eventsRead).hasValueLessThan(1_000);
  }

  @Test
  void aClientResumesByDiffsFromBeforeTheNewestSnapshot() {
    JsonNode newest = ann.state;
    long head = ann.seq;
    ann.seq = head - 1_000;

    TestClient back = server.resume(ann);

    assertThat(back.welcome.has("state")).isFalse();
    assertThat(back.until(head)).isEqualTo(newest);
    assertThat(back.seen("diff"))
        .isEqualTo(
            ann.seen("diff").stream().filter(it -> it.get("seq").asLong() > head - 1_000).toList());
  }

  @Test
  void checkRewindAndUndoReachBackPastTheSnapshots() {
    TestClient back = server.resume(ann);
    TestClient watcher = server.watch(ann);

    back.does("check");
    assertThat(back.state.at("/board/check/lastGood").asLong()).isEqualTo(firstSeq);
    back.does("rewind %d", firstSeq);
    assertThat(back.state.at("/board/cells")).isEqualTo(json("{'r2c2':{'digit':1,'by':'p1'}}"));
    back.does("undo");
    long last = back.does("undo");

    assertThat(back.state.at("/board/cells/r3c3/digit").asInt()).isEqualTo(9);
    assertThat(watcher.until(last)).isEqualTo(back.synced());
  }

  @Test
  void anUndoWhoseHistoryDoesNotFitIsRefusedAndPlayGoesOn() {
    server.memory = new Memory(1_000_000);
    restart();
    TestClient back = server.resume(ann);

    assertThat(back.refused("undo")).isEqualTo("busy");
    assertThat(back.does("set r2c3 2")).isEqualTo(ann.seq + 1);
  }

  @Test
  void deletingThemAllLosesNothingAndTheyComeBack() {
    server.real.snapshots().deleteAll(log).join();

    assertThat(damage()).isNull();
    assertKnowsTheFirstMove(server.resume(ann));
    awaitBothSnapshots();
  }

  @ParameterizedTest
  @CsvSource({
    "1, state, true",
    "0, receipts, true",
    "1, version, false",
    "0, version, false",
    "1, other, true"
  })
  void aBadOneIsPassedOverAndMadeAgain(int which, String fault, boolean isDamage) {
    Snapshots.Snapshot good = snapshots().get(which);
    byte[] state = fault.equals("other") ? snapshots().get(0).state() : good.state();
    if (fault.equals("state")) {
      // Still a state that could have been.
      state[new String(state, ISO_8859_1).indexOf("\"digit\":1") + 8] = '2';
    } else if (fault.equals("receipts")) {
      good.receipts()[0]++;
    }
    String version = fault.equals("version") ? "0.0" : good.version();
    server
        .real
        .snapshots()
        .save(log, new Snapshots.Snapshot(good.seq(), version, state, good.receipts()))
        .join();

    assertThat(damage())
        .isEqualTo(
            isDamage
                ? "its snapshot at event "
                    + good.seq()
                    + " differs from its log; run gridlog rebuild"
                : null);
    assertKnowsTheFirstMove(server.resume(ann));
    awaitBothSnapshots();
  }

  @Test
  void rebuildingReplacesThemAll() {
    Stream.of(1_000, 7_000)
        .forEach(
            seq ->
                server
                    .real
                    .snapshots()
                    .save(log, new Snapshots.Snapshot(seq, "0.0", new byte[1], new byte[1]))
                    .join());

    new Rebuilder(TestGames.ALL, server.real).rebuild(log);

    awaitBothSnapshots();
  }

  @Test
  void damageBehindASnapshotShutsTheGameAMomentAfterItOpens() {
    TestClient ann = server.create();
    IntStream.range(0, 1_000).forEach(i -> ann.say(CHAT, "a"));
    ann.until(1_002);
    await()
        .until(() -> server.real.snapshots().latest(server.logOf(ann), 1_000).join().isPresent());
    Jdbi.create("jdbc:sqlite:" + folder.resolve("gridlog.db"))
        .useHandle(
            sql -> sql.execute("UPDATE events SET data = replace(data, 'a', 'b') WHERE seq = 7"));
    server.restart();
    server.watch(ann);
    await().until(server::hasTimer);

    server.pass(2_000);

    await()
        .untilAsserted(
            () ->
                assertThat(server.connect().ask("watch %s", ann.session()).toString())
                    .contains("event 7 "));
  }
}
