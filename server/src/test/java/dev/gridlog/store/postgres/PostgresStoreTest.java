package dev.gridlog.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gridlog.store.EventStore;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreContract;
import dev.gridlog.testing.Postgres;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PostgresStoreTest extends StoreContract {
  @RegisterExtension static final Postgres POSTGRES = Postgres.SHARED;

  private final String url = POSTGRES.emptyUrl();

  private static Store openAt(String url) {
    return PostgresStore.open(new PostgresAddress(url, null));
  }

  @Override
  protected Store open() {
    return openAt(url);
  }

  @Override
  protected void execute(String sql) {
    Postgres.execute(url, sql);
  }

  @Test
  void nodesMayStartAtTheSameMomentOnAnEmptyDatabase() {
    String empty = POSTGRES.emptyUrl();
    List<CompletableFuture<Store>> nodes =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> openAt(empty), task -> new Thread(task).start()))
            .limit(5)
            .toList();

    for (CompletableFuture<Store> node : nodes) {
      try (Store opened = node.join()) {
        assertThat(opened.catalog().after(0, 1).join()).isEmpty();
      }
    }
  }

  @Override
  protected long number(String query) {
    return Jdbi.create(url).withHandle(sql -> sql.select(query).mapTo(long.class).one());
  }

  private boolean append(
      Store node, long seq, String expectedNotes, String notes, long firstTriedAt) {
    EventStore.End end = new EventStore.End(seq - 1, expectedNotes);
    return node.events()
        .append(new EventStore.Append(log, end, events(seq, seq), notes, null, firstTriedAt))
        .join();
  }

  @Test
  void anAppendThatHasNotSeenTheLatestNotesIsAConflict() {
    try (Store other = open()) {
      assertThat(append(store, 2, "", "mine", 0)).isTrue();

      assertThat(append(other, 3, "", "", 0)).isFalse();
      assertThat(other.otherNodes().addedAfter(log, 1).join())
          .isEqualTo(new EventStore.Page(2, "mine", events(2, 2)));
      assertThat(other.otherNodes().addedAfter(log, 2).join().notes()).isEqualTo("mine");
      assertThat(append(other, 3, "mine", "mine", 0)).isTrue();
    }
  }

  @Test
  void theNodeThatLostARaceGoesNext() {
    try (Store slow = open()) {
      append(store, 2, "", "", 10);
      assertThat(append(slow, 2, "", "", 11)).isFalse();
      // However slow this machine is.
      execute("UPDATE sessions SET waiting_until = waiting_until + 60000");

      assertThat(append(store, 3, "", "", 12)).isFalse();
      assertThat(append(slow, 3, "", "", 11)).isTrue();
      assertThat(append(store, 4, "", "", 12)).isTrue();
    }
  }

  @Test
  void aNodeThatDiesAfterLosingHoldsNobodyUpForLong() {
    assertThat(append(store, 9, "", "", 1)).isFalse();

    await().until(() -> append(store, 2, "", "", 2));
  }

  @Test
  void aCommitIsSyncedThoughTheDatabaseSaysOtherwise() {
    execute("ALTER TABLE events ADD CHECK (current_setting('synchronous_commit') = 'on')");

    try (Store lax = openAt(url + "&options=-c%20synchronous_commit=off")) {
      assertThat(append(lax, 2, "", "", 0)).isTrue();
    }
  }

  @Test
  void aDatabaseFromANewerVersionIsRefused() {
    execute(
        "UPDATE flyway_schema_history SET version = '"
            + (PostgresStore.SCHEMA_VERSION + 1)
            + "' WHERE version = '"
            + PostgresStore.SCHEMA_VERSION
            + "'");

    assertThatThrownBy(this::open).hasMessageContaining("from a newer Gridlog");
  }

  @Test
  void aMigrationThatLosesADeadlockIsTriedAgain() {
    String url = POSTGRES.emptyUrl();
    // A sequence outlasts the rollback, so only the first change of a table fails.
    Postgres.execute(
        url,
        """
      CREATE SEQUENCE public.changes;
      CREATE FUNCTION public.lose_once() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
        IF current_query() NOT LIKE '%flyway%' AND nextval('public.changes') = 1 THEN
          RAISE deadlock_detected;
        END IF;
      END $$;
      CREATE EVENT TRIGGER lose_once ON ddl_command_start WHEN TAG IN ('ALTER TABLE')
        EXECUTE FUNCTION public.lose_once()""");
    try (Store migrated = openAt(url)) {
      assertThat(migrated.catalog().after(0, 1).join()).isEmpty();
      assertThat(
              Jdbi.create(url)
                  .<Long, RuntimeException>withHandle(
                      sql ->
                          sql.select("SELECT last_value FROM public.changes")
                              .mapTo(long.class)
                              .one()))
          .isGreaterThan(1);
    } finally {
      Postgres.execute(url, "DROP EVENT TRIGGER lose_once");
    }
  }
}
