package dev.gridlog.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridlog.store.postgres.PostgresAddress;
import dev.gridlog.store.postgres.PostgresStore;
import dev.gridlog.testing.Postgres;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PostgresStoreTest extends StoreContract {
  @RegisterExtension static final Postgres POSTGRES = new Postgres();

  private final String url = POSTGRES.emptyUrl();

  private static PostgresStore openAt(String url) {
    return PostgresStore.open(new PostgresAddress(url, null));
  }

  @Override
  PostgresStore open() {
    return openAt(url);
  }

  @Override
  void execute(String sql) {
    Postgres.execute(url, sql);
  }

  @Test
  void nodesMayStartAtTheSameMomentOnAnEmptyDatabase() {
    String empty = POSTGRES.emptyUrl();
    List<CompletableFuture<PostgresStore>> nodes =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> openAt(empty), task -> new Thread(task).start()))
            .limit(5)
            .toList();

    for (CompletableFuture<PostgresStore> node : nodes) {
      try (PostgresStore opened = node.join()) {
        assertThat(opened.survey(0, 1).join()).isEmpty();
      }
    }
  }

  @Test
  void anAuthorSeesTheOthersEventsAndOneWhoThrowsHarmsNobody() {
    try (PostgresStore other = open()) {
      store.append(log, events(2, 3)).join();
      var broken =
          other.appendLocked(
              log,
              1,
              tail -> {
                throw new IllegalStateException("a bug");
              });
      other
          .appendLocked(
              log, 1, tail -> new SharedStore.Addition(events(4, 4), "saw " + tail.events().size()))
          .join();

      assertThatThrownBy(broken::join).hasRootCauseMessage("a bug");
      assertThat(other.tail(log, 3).join())
          .isEqualTo(new SharedStore.Tail(4, events(4, 4), "saw 2"));
    }
  }

  @Test
  void aCommitIsSyncedThoughTheDatabaseSaysOtherwise() {
    try (PostgresStore lax = openAt(url + "&options=-c%20synchronous_commit=off")) {
      assertThat(
              lax.writer
                  .submit(sql -> sql.rows(row -> row.getString(1), "SHOW synchronous_commit"))
                  .join())
          .containsExactly("on");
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
}
