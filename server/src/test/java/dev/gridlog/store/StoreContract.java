package dev.gridlog.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridlog.store.PictureStore.Description;
import dev.gridlog.store.PictureStore.Picture;
import dev.gridlog.store.sqlite.SqliteStore;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every store must do. */
public abstract class StoreContract {
  protected Store store;
  protected Log log;

  /** Opens this test's store, the same one each time. */
  protected abstract Store open();

  protected abstract void execute(String sql) throws SQLException;

  @BeforeEach
  void begin() {
    store = open();
    log = create("play", "watch", events(1, 1), false);
  }

  @AfterEach
  void close() {
    store.close();
  }

  protected static List<StoredEvent> events(long first, long last) {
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

  protected List<StoredEvent> read(Log which) {
    List<StoredEvent> events = new ArrayList<>();
    for (EventStore.Page page = page(which, 1, Long.MAX_VALUE);
        !page.events().isEmpty();
        page = page(which, events.size() + 1, Long.MAX_VALUE)) {
      events.addAll(page.events());
    }
    return events;
  }

  private EventStore.Page page(Log which, long from, long to) {
    return store.events().read(which, from, to).join();
  }

  private Log create(String id, String watchId, List<StoredEvent> events, boolean listed) {
    return store
        .events()
        .create(new EventStore.NewLog(id, watchId, "kakuro", listed, null, events, null))
        .join();
  }

  protected CompletableFuture<Boolean> append(Log which, List<StoredEvent> events) {
    return store.events().append(EventStore.Append.of(which, events, null));
  }

  /** The only number that a query gives. */
  protected abstract long number(String query);

  private Log createWithPicture(String id, String picture) {
    return store
        .events()
        .create(new EventStore.NewLog(id, id + "w", "jigsaw", false, picture, events(1, 1), null))
        .join();
  }

  private void addPicture(String id, long now) {
    store.pictures().add(new Picture(new Description(id, 3, 2), new byte[] {1, 2, 3}), now).join();
  }

  private boolean hasPicture(String id) {
    return store.pictures().describe(id).join().isPresent();
  }

  @Test
  void aPictureGoesWithItsLastLog() {
    addPicture("cat", 0);
    Log first = createWithPicture("a", "cat");
    Log second = createWithPicture("b", "cat");

    store.events().delete(first, 1).join();
    assertThat(store.pictures().usedBy(second).join().orElseThrow().jpeg())
        .containsExactly(1, 2, 3);

    store.events().delete(second, 1).join();
    assertThat(hasPicture("cat")).isFalse();
    assertThatThrownBy(() -> createWithPicture("c", "cat")).hasMessageContaining("has been erased");
  }

  @Test
  void anUploadWaitsAnHourForItsGameEvenIfAnotherGameOfItIsDeleted() {
    addPicture("used", 0);
    addPicture("again", 0);
    createWithPicture("a", "used");
    Log earlier = createWithPicture("b", "again");
    addPicture("again", 0);
    store.events().delete(earlier, 1).join();

    store.pictures().eraseUnused(PictureStore.UNUSED_MILLIS - 1).join();
    assertThat(hasPicture("again")).isTrue();

    store.pictures().eraseUnused(PictureStore.UNUSED_MILLIS).join();
    assertThat(hasPicture("again")).isFalse();
    assertThat(hasPicture("used")).isTrue();
  }

  @Test
  void aCopyOfAStoreHasItsPictures(@TempDir Path other) {
    addPicture("cat", 0);
    createWithPicture("a", "cat");

    try (Store target = SqliteStore.open(other)) {
      new StoreCopy(store, target).run(entry -> {});

      Log copy = target.catalog().find("a").join().orElseThrow().log();
      assertThat(target.pictures().usedBy(copy).join().orElseThrow().about())
          .isEqualTo(new Description("cat", 3, 2));
    }
  }

  @Test
  void aLogIsFoundByEitherIdAndOutlastsTheProcess() {
    assertThat(append(log, events(2, 4)).join()).isTrue();
    store.close();
    store = open();

    assertThat(store.catalog().find("play").join().map(Catalog.Entry::log)).contains(log);
    assertThat(store.catalog().find("watch").join().map(Catalog.Entry::log)).contains(log);
    assertThat(store.catalog().find("other").join().map(Catalog.Entry::log)).isEmpty();
    assertThat(read(log)).isEqualTo(events(1, 4));
  }

  @Test
  void anOverlapOrAGapIsAConflictThatHarmsNoOtherLog() {
    Log other = create("play2", "watch2", events(1, 1), false);

    var overlap = append(log, events(1, 3));
    var gap = append(log, events(3, 4));
    var innocent = append(other, events(2, 2));

    assertThat(List.of(overlap.join(), gap.join(), innocent.join()))
        .containsExactly(false, false, true);
    assertThat(read(log)).isEqualTo(events(1, 1));
  }

  @Test
  void closingFinishesTheWritesThatWereAskedFor() {
    List<CompletableFuture<Boolean>> appends =
        LongStream.rangeClosed(2, 500).mapToObj(seq -> append(log, events(seq, seq))).toList();
    store.close();

    assertThat(appends).allSatisfy(append -> assertThat(append).isCompletedWithValue(true));
    assertThat(append(log, events(501, 501))).isCompletedExceptionally();
  }

  @Test
  void aDeletionThatWasCutShortHidesTheLogAndIsFinishedByTheNextSweep() throws SQLException {
    append(log, events(2, 2_500)).join();
    execute("UPDATE sessions SET erased = TRUE");
    assertThat(store.catalog().find("play").join().map(Catalog.Entry::log)).isEmpty();
    assertThat(read(log)).isEmpty();
    assertThat(append(log, events(2_501, 2_501)).join()).isFalse();

    store.close();
    store = open();
    store.upkeep().sweep(0).join();
    assertThat(number("SELECT count(*) FROM sessions")).isZero();
  }

  @Test
  void aLongLogComesWholeOrInPages() {
    append(log, events(2, 10_000)).join();

    assertThat(read(log)).isEqualTo(events(1, 10_000));
    assertThat(page(log, 5, 9).events()).isEqualTo(events(5, 9));
    assertThat(page(log, 5, 10_000).events())
        .startsWith(events(5, 5).get(0))
        .hasSizeLessThan(9_000);
  }

  @Test
  void aBatchThatBreaksTheUniqueIndexLeavesNothing() {
    List<StoredEvent> twice = Stream.of(events(2, 3), events(3, 3)).flatMap(List::stream).toList();

    assertThatThrownBy(append(log, twice)::join).hasCauseInstanceOf(StoreException.class);
    assertThat(append(log, events(2, 2)).join()).isTrue();
  }

  @Test
  void secretsAndOddTextComeBackAsTheyWent() {
    StoredEvent odd =
        new StoredEvent(2, 0, null, "NULL", "{\"b\":\"\\u0000 \\\\ , '\",\"a\":1.0}", "{}");
    append(log, List.of(odd)).join();

    assertThat(read(log)).endsWith(odd);
  }

  private static Snapshots.Snapshot snapshot(long seq, String version) {
    return new Snapshots.Snapshot(seq, version, new byte[] {0, (byte) seq}, new byte[] {-1});
  }

  @Test
  void snapshotsAreFoundBySeqReplacedAndErasedWithTheirLog() {
    Snapshots snapshots = store.snapshots();
    Stream.of(snapshot(10, "old"), snapshot(20, "1"), snapshot(30, "1"), snapshot(10, "1"))
        .forEach(it -> snapshots.save(log, it).join());

    assertThat(snapshots.latest(log, 9).join()).isEmpty();
    assertThat(snapshots.latest(log, 29).join().orElseThrow())
        .usingRecursiveComparison()
        .isEqualTo(snapshot(20, "1"));
    assertThat(snapshots.between(log, 10, 20).join())
        .usingRecursiveComparison()
        .isEqualTo(List.of(snapshot(10, "1"), snapshot(20, "1")));

    store.events().delete(log, 1).join();
    snapshots.save(log, snapshot(40, "1")).join();
    assertThat(number("SELECT count(*) FROM snapshots")).isZero();
  }

  @Test
  void aPageSaysWhereItsLogEnds() {
    append(log, events(2, 4)).join();

    assertThat(page(log, 2, 3)).isEqualTo(new EventStore.Page(4, "", events(2, 3)));
    assertThat(page(log, 5, 9)).isEqualTo(new EventStore.Page(4, "", List.of()));
  }

  @Test
  void aSummaryIsWrittenWithItsEventsAndNeverOverANewerOne() {
    Summary newer = new Summary(2, "playing", true, "{}", null);
    Summary older = new Summary(1, "waiting", false, "{}", null);

    store.events().append(EventStore.Append.of(log, events(2, 2), newer)).join();
    store.events().append(EventStore.Append.of(log, events(2, 2), older)).join();
    store.events().summarise(log, 1, older).join();
    assertThat(store.catalog().find("play").join())
        .contains(new Catalog.Entry(log, 2, false, newer));

    store.events().summarise(log, 2, older).join();
    assertThat(store.catalog().find("play").join().orElseThrow().summary()).isEqualTo(older);
  }

  @Test
  void logsAreListedAndDeletedUnlessTheyHaveGrown() {
    Log other = create("play2", "watch2", events(1, 3), true);
    Catalog.Entry entry = new Catalog.Entry(other, 3, true, null);

    assertThat(store.events().delete(other, 2).join()).isFalse();
    assertThat(store.catalog().listed(10).join()).containsExactly(entry);
    assertThat(store.catalog().after(log.key(), 10).join()).containsExactly(entry);

    assertThat(store.events().delete(other, 3).join()).isTrue();

    assertThat(store.catalog().listed(10).join()).isEmpty();
    assertThat(store.catalog().after(0, 10).join()).map(Catalog.Entry::log).containsExactly(log);
    assertThat(append(other, events(4, 4)).join()).isFalse();
    store.health().get().join();
  }

  @Test
  void aCopyGoesOnWhereItStoppedAndRefusesALogThatWentAnotherWay(@TempDir Path folder) {
    Log listed = create("play2", "watch2", events(1, 1), true);
    Summary summary = new Summary(1, "playing", false, "{}", null);
    try (Store target = SqliteStore.open(folder)) {
      new StoreCopy(store, target).run(entry -> {});
      store.events().append(EventStore.Append.of(listed, events(2, 5_000), summary)).join();
      new StoreCopy(store, target).run(entry -> {});

      Catalog.Entry copy = target.catalog().listed(1).join().get(0);
      assertThat(copy).isEqualTo(new Catalog.Entry(copy.log(), 5_000, true, summary));
      assertThat(target.events().read(copy.log(), 4_000, 5_000).join().events())
          .isEqualTo(events(4_000, 5_000));

      target.events().append(EventStore.Append.of(copy.log(), events(5_001, 5_001), null)).join();
      assertThatThrownBy(() -> new StoreCopy(store, target).run(entry -> {}))
          .hasMessageContaining("moves of its own");
    }
  }

  @Test
  void anUnfinishedLogIsNotFoundAndIsErasedOnceItsTimeIsUp() {
    Function<String, Log> begin =
        id ->
            store
                .events()
                .create(
                    new EventStore.NewLog(
                        id, id + "w", "kakuro", false, null, events(1, 1), null, 100))
                .join();
    Log finished = begin.apply("a");
    Log slow = begin.apply("b");
    Log abandoned = begin.apply("c");
    append(abandoned, events(2, 9)).join();
    assertThat(store.catalog().after(0, 9).join()).hasSize(1);

    assertThat(store.upkeep().finish(finished).join()).isTrue();
    store.upkeep().extend(slow, 300).join();
    store.upkeep().extend(finished, 1).join();

    assertThat(store.upkeep().sweep(200).join()).containsExactly(abandoned);
    assertThat(store.upkeep().finish(abandoned).join()).isFalse();
    assertThat(store.upkeep().finish(slow).join()).isTrue();
    assertThat(store.catalog().after(0, 9).join()).hasSize(3);
    assertThat(number("SELECT count(*) FROM events")).isEqualTo(3);
  }

  @Test
  void checksumsAreKeptAndACutOutlastsARestart() {
    List<StoredEvent> chained = events(2, 5).stream().map(it -> it.chainedTo(it.seq())).toList();
    append(log, chained).join();
    assertThat(read(log)).endsWith(chained.toArray(StoredEvent[]::new));

    assertThat(store.upkeep().cut(log, 1, 4).join()).as("it has grown since").isFalse();
    assertThat(store.upkeep().cut(log, 3, 5).join()).isTrue();
    store.close();
    store = open();

    assertThat(read(log)).hasSize(3).endsWith(chained.get(1));
  }
}
