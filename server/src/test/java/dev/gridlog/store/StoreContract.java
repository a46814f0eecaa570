package dev.gridlog.store;

import static dev.gridlog.store.EventStore.Outcome.APPENDED;
import static dev.gridlog.store.EventStore.Outcome.CONFLICT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gridlog.store.sqlite.SqliteStore;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every store must do. */
abstract class StoreContract {
  SqlStore store;
  Log log;

  /** Opens this test's store, the same one each time. */
  abstract SqlStore open();

  abstract void execute(String sql) throws SQLException;

  @BeforeEach
  void begin() {
    store = open();
    log = store.create("play", "watch", "kakuro", events(1, 1)).join();
  }

  @AfterEach
  void close() {
    store.close();
  }

  static List<StoredEvent> events(long first, long last) {
    return LongStream.rangeClosed(first, last)
        .mapToObj(
            seq ->
                new StoredEvent(
                    seq,
                    1_800_000_000_000L + seq,
                    seq == 1 ? null : "p1",
                    "chat",
                    "{\"text\":\"ö🙂\"}",
                    null))
        .toList();
  }

  List<StoredEvent> read(Log which) {
    List<StoredEvent> events = new ArrayList<>();
    store.read(which, events::add).join();
    return events;
  }

  @Test
  void aLogIsFoundByEitherIdAndOutlastsTheProcess() {
    assertThat(store.append(log, events(2, 4)).join()).isEqualTo(APPENDED);
    store.close();
    store = open();

    assertThat(store.find("play").join()).contains(log);
    assertThat(store.find("watch").join()).contains(log);
    assertThat(store.find("other").join()).isEmpty();
    assertThat(read(log)).isEqualTo(events(1, 4));
  }

  @Test
  void anOverlapOrAGapIsAConflictThatHarmsNoOtherLog() {
    Log other = store.create("play2", "watch2", "kakuro", events(1, 1)).join();

    var overlap = store.append(log, events(1, 3));
    var gap = store.append(log, events(3, 4));
    var innocent = store.append(other, events(2, 2));

    assertThat(List.of(overlap.join(), gap.join(), innocent.join()))
        .containsExactly(CONFLICT, CONFLICT, APPENDED);
    assertThat(read(log)).isEqualTo(events(1, 1));
  }

  @Test
  void closingFinishesTheWritesThatWereAskedFor() {
    List<CompletableFuture<EventStore.Outcome>> appends =
        LongStream.rangeClosed(2, 500)
            .mapToObj(seq -> store.append(log, events(seq, seq)))
            .toList();
    store.close();

    assertThat(appends).allSatisfy(append -> assertThat(append).isCompletedWithValue(APPENDED));
    assertThat(store.append(log, events(501, 501))).isCompletedExceptionally();
  }

  @Test
  void aDeletionThatWasCutShortHidesTheLogAndIsFinishedAtTheNextStart() throws SQLException {
    store.append(log, events(2, 2_500)).join();
    execute("UPDATE sessions SET erased = TRUE");
    assertThat(store.find("play").join()).isEmpty();
    assertThat(read(log)).isEmpty();
    assertThat(store.append(log, events(2_501, 2_501)).join()).isEqualTo(CONFLICT);

    store.close();
    store = open();
    await()
        .until(
            () ->
                store.readers.submit(sql -> sql.number("SELECT count(*) FROM sessions")).join()
                    == 0);
  }

  @Test
  void aLongLogComesWholeOrInPages() {
    store.append(log, events(2, 10_000)).join();

    assertThat(read(log)).isEqualTo(events(1, 10_000));
    assertThat(store.read(log, 5, 9).join()).isEqualTo(events(5, 9));
    assertThat(store.read(log, 5, 10_000).join())
        .startsWith(events(5, 5).get(0))
        .hasSizeLessThan(9_000);
  }

  @Test
  void aBatchThatBreaksTheUniqueIndexLeavesNothing() {
    List<StoredEvent> twice = Stream.of(events(2, 3), events(3, 3)).flatMap(List::stream).toList();

    assertThatThrownBy(store.append(log, twice)::join).hasCauseInstanceOf(StoreException.class);
    assertThat(store.append(log, events(2, 2)).join()).isEqualTo(APPENDED);
  }

  @Test
  void secretsAndOddTextComeBackAsTheyWent() {
    StoredEvent odd =
        new StoredEvent(2, 0, null, "NULL", "{\"b\":\"\\u0000 \\\\ , '\",\"a\":1.0}", "{}");
    store.append(log, List.of(odd)).join();

    assertThat(read(log)).endsWith(odd);
  }

  @Test
  void logsAreListedSurveyedAndDeleted() {
    Log other = store.create("play2", "watch2", "boggle", events(1, 3)).join();
    store.list(other).join();
    assertThat(store.listed(10).join()).containsExactly(other);
    assertThat(store.survey(log.key(), 10).join())
        .containsExactly(new Survey.Entry(other, 3, events(3, 3).get(0).at(), true));

    store.delete(other).join();

    assertThat(store.listed(10).join()).isEmpty();
    assertThat(store.survey(0, 10).join()).map(Survey.Entry::log).containsExactly(log);
    assertThat(store.append(other, events(4, 4)).join()).isEqualTo(CONFLICT);
    store.checkHealth().join();
  }

  @Test
  void aCopyGoesOnWhereItStoppedAndRefusesALogThatWentAnotherWay(@TempDir Path folder) {
    try (SqliteStore target = SqliteStore.open(folder)) {
      new StoreCopy(store, target).run(entry -> {});
      store.append(log, events(2, 5_000)).join();
      store.list(log).join();
      new StoreCopy(store, target).run(entry -> {});
      Log copy = target.listed(1).join().get(0);
      assertThat(target.read(copy, event -> {}).join()).isEqualTo(5_000);

      target.append(copy, events(5_001, 5_001)).join();
      assertThatThrownBy(() -> new StoreCopy(store, target).run(entry -> {}))
          .hasMessageContaining("moves of its own");
    }
  }
}
