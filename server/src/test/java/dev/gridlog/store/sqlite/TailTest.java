package dev.gridlog.store.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridlog.state.LogReader;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Events between their commit and their filing. */
class TailTest {
  @TempDir Path temp;
  private Store store;
  private final List<Log> logs = new ArrayList<>();

  @BeforeEach
  void open() {
    store = SqliteStore.open(temp.resolve("live"));
    for (int i = 0; i < 20; i++) {
      logs.add(
          store
              .events()
              .create(
                  new EventStore.NewLog(
                      "play" + i, "watch" + i, "kakuro", false, null, events(i, 1, 1, 0), null))
              .join());
    }
  }

  @AfterEach
  void close() {
    store.close();
  }

  private static List<StoredEvent> events(int room, long first, long last, int padding) {
    return LongStream.rangeClosed(first, last)
        .mapToObj(
            seq ->
                new StoredEvent(
                    seq,
                    seq,
                    seq % 2 == 0 ? "p1" : null,
                    "chat",
                    "room-" + room + "-ö" + "x".repeat(padding),
                    seq % 3 == 0 ? "{}" : null))
        .toList();
  }

  private boolean append(Store to, int room, long first, long last, int padding) {
    return to.events()
        .append(EventStore.Append.of(logs.get(room), events(room, first, last, padding), null))
        .join();
  }

  private List<StoredEvent> read(Store from, int room) {
    List<StoredEvent> events = new ArrayList<>();
    new LogReader(from.events(), logs.get(room)).forEach(Long.MAX_VALUE, events::add).join();
    assertThat(from.catalog().find("play" + room).join().orElseThrow().head())
        .isEqualTo(events.size());
    return events;
  }

  private static Jdbi database(Path folder) {
    return Jdbi.create("jdbc:sqlite:" + folder.resolve("gridlog.db").toUri());
  }

  private long number(String query) {
    return database(temp.resolve("live"))
        .withHandle(sql -> sql.select(query).mapTo(long.class).one());
  }

  /** The files as a kill would leave them now. */
  private Path killed() throws IOException {
    Path copy = Files.createTempDirectory(temp, "killed");
    for (String name : List.of("gridlog.db", "gridlog.db-wal")) {
      Files.copy(temp.resolve("live").resolve(name), copy.resolve(name));
    }
    return copy;
  }

  @Test
  void aCommitIsOneRowUntilTheStoreCloses() {
    append(store, 0, 2, 9, 0);

    assertThat(number("SELECT count(*) FROM tail")).isOne();
    assertThat(number("SELECT max(seq) FROM events")).isOne();
    assertThat(read(store, 0)).isEqualTo(events(0, 1, 9, 0));

    store.close();
    assertThat(number("SELECT max(seq) FROM events")).isEqualTo(9);
    assertThat(number("SELECT max(head) FROM sessions")).isEqualTo(9);
    assertThat(number("SELECT sum(length(appends)) FROM tail")).as("a checksum alone").isEqualTo(4);
  }

  @Test
  void aKillAtAnyStageOfFilingLosesAndDoublesNothing() throws IOException {
    Random random = new Random(1);
    List<List<StoredEvent>> expected = new ArrayList<>();
    IntStream.range(0, logs.size())
        .forEach(room -> expected.add(new ArrayList<>(events(room, 1, 1, 0))));
    try (Store follower = SqliteStore.inspect(temp.resolve("live"))) {
      for (int commit = 1; commit <= 400; commit++) {
        // Room 0 is filed for the length of its run, and the others for their age.
        int room = random.nextBoolean() ? 0 : random.nextInt(logs.size());
        int padding = room == 0 ? 0 : 5_000;
        long first = expected.get(room).size() + 1L;
        long last = first + random.nextInt(20);
        assertThat(append(store, room, first, last, padding)).isTrue();
        expected.get(room).addAll(events(room, first, last, padding));
        if (commit % 80 == 0) {
          try (Store restarted = SqliteStore.open(killed())) {
            for (int each = 0; each < logs.size(); each++) {
              for (Store from : List.of(store, follower, restarted)) {
                assertThat(read(from, each)).isEqualTo(expected.get(each));
              }
            }
            assertThat(append(restarted, room, last, last, 0)).isFalse();
            assertThat(append(restarted, room, last + 1, last + 300, 0)).isTrue();
            assertThat(read(restarted, room)).hasSize((int) last + 300);
          }
        }
      }
    }
    assertThat(number("SELECT sum(length(data)) FROM events")).isGreaterThan(5_000_000);
    assertThat(number("SELECT sum(length(appends)) FROM tail")).isLessThan(3_000_000);
  }

  @Test
  void aDeletedGameLeavesNothingInTheTailAndTakesNoOtherWithIt() throws IOException {
    append(store, 1, 2, 5, 0);
    append(store, 2, 2, 5, 0);

    assertThat(store.events().delete(logs.get(2), 4).join()).as("it has grown").isFalse();
    assertThat(store.events().delete(logs.get(2), 5).join()).isTrue();

    assertThat(append(store, 2, 6, 6, 0)).isFalse();
    assertThat(read(store, 1)).isEqualTo(events(1, 1, 5, 0));
    for (String name : List.of("gridlog.db", "gridlog.db-wal")) {
      assertThat(new String(Files.readAllBytes(temp.resolve("live").resolve(name)), UTF_8))
          .doesNotContain("room-2-");
    }
  }

  @Test
  void aCommitThatFailsLeavesTheTailAsItWas() {
    append(store, 0, 2, 3, 0);
    Jdbi database = database(temp.resolve("live"));
    database.useHandle(
        sql ->
            sql.execute(
                "CREATE TRIGGER broken BEFORE INSERT ON tail BEGIN SELECT RAISE(FAIL, 'disk'); END"));

    assertThatThrownBy(() -> append(store, 0, 4, 5, 0)).hasCauseInstanceOf(StoreException.class);
    assertThat(read(store, 0)).isEqualTo(events(0, 1, 3, 0));

    database.useHandle(sql -> sql.execute("DROP TRIGGER broken"));
    assertThat(append(store, 0, 4, 4, 0)).isTrue();
    assertThat(read(store, 0)).isEqualTo(events(0, 1, 4, 0));
  }

  @Test
  void aDamagedRowIsNamedAndStopsTheStart() throws IOException {
    append(store, 0, 2, 3, 0);
    Path copy = killed();
    database(copy).useHandle(sql -> sql.execute("UPDATE tail SET appends = substr(appends, 2)"));

    assertThatThrownBy(() -> SqliteStore.open(copy))
        .isInstanceOf(StoreException.class)
        .hasMessageStartingWith("row 1 of the table tail is damaged");
  }
}
