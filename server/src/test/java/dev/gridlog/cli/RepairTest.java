package dev.gridlog.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.cli.options.StoreLocation;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.testing.Postgres;
import dev.gridlog.testing.web.RawSocket;
import dev.gridlog.testing.web.TestServer;
import dev.gridlog.web.http.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Damage to a stored game of a created, a player_joined and four moves, and what is done about it.
 */
class RepairTest {
  @RegisterExtension static final Postgres POSTGRES = Postgres.SHARED;

  @TempDir Path folder;
  private StoreLocation location;
  private String url;
  private List<String> where;
  private JsonNode game;

  private void play(boolean onPostgres) throws IOException {
    url = onPostgres ? POSTGRES.emptyUrl() : "jdbc:sqlite:" + folder.resolve("gridlog.db");
    location = StoreLocation.of(onPostgres ? url : folder.toString());
    where = onPostgres ? List.of("--db", url) : List.of("--data", folder.toString());
    game =
        withServer(
            socket -> {
              JsonNode welcome = socket.create();
              for (String move : List.of("r2c2 1", "r2c3 2", "r3c2 3", "r3c3 7")) {
                socket.say("set " + move).reply();
              }
              return welcome;
            });
  }

  private interface Talk {
    JsonNode with(RawSocket socket) throws IOException;
  }

  private JsonNode withServer(Talk talk) throws IOException {
    try (TestServer server = new TestServer(location.open(), Settings.onLoopback());
        RawSocket socket = server.connect()) {
      return talk.with(socket);
    }
  }

  private JsonNode resume(RawSocket socket) throws IOException {
    return socket
        .say("resume %s %s".formatted(game.get("session").asText(), game.get("token").asText()))
        .reply();
  }

  private void damage(String statements) {
    Jdbi.create(url).useHandle(sql -> Stream.of(statements.split(";")).forEach(sql::execute));
  }

  private String gridlog(int status, String... arguments) {
    return InProcess.gridlog(status, Stream.concat(Stream.of(arguments), where.stream()).toArray());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      false | 4 | 3 | UPDATE events SET data = replace(data, ':2', ':5') WHERE seq = 4
      true  | 4 | 3 | UPDATE events SET data = replace(data, ':2', ':5') WHERE seq = 4
      false | 6 | 0 | DELETE FROM events WHERE seq = 6
      false | 3 | 3 | DELETE FROM events WHERE seq = 3
      false | 6 | 1 | UPDATE events SET at = at + 1 WHERE seq = 6
      false | 4 | 3 | UPDATE events SET seq = 9 WHERE seq = 4; UPDATE events SET seq = 4 WHERE seq = 5; UPDATE events SET seq = 5 WHERE seq = 9
      false | 5 | 2 | UPDATE events SET checksum = NULL; UPDATE events SET data = '{' WHERE seq = 5
      """)
  void theFirstBadEventIsNamedAndTheGameGoesOnFromBeforeIt(
      boolean onPostgres, int bad, int rowsCut, String statements) throws IOException {
    play(onPostgres);
    damage(statements);

    assertThat(withServer(this::resume).get("message").asText()).contains("event " + bad + " ");
    assertThat(gridlog(1, "verify")).contains("event " + bad + " ");
    assertThat(gridlog(1, "repair", "--save-to", folder.resolve("nowhere").toString()))
        .contains("no such folder");
    assertThat(gridlog(1, "verify")).contains("event " + bad + " ");

    String saved =
        gridlog(0, "repair", "--save-to", folder.toString())
            .replaceFirst("(?s).*saved the rest in (\\S+).*", "$1");

    assertThat(Files.readAllLines(Path.of(saved))).hasSize(1 + rowsCut);
    assertThat(
            withServer(
                    socket -> resume(socket).has("state") ? socket.say("chat back").reply() : null)
                .get("seq")
                .asInt())
        .isEqualTo(bad);
    assertThat(gridlog(0, "verify")).contains("all sound");
  }

  @Test
  void whatCuttingCannotMendIsLeftAlone() throws IOException {
    play(false);
    try (Store store = location.open()) {
      Log log = GamesCommand.find(store, "1").log();
      StoredEvent last = store.events().read(log, 6, 6).join().events().get(0);
      StoredEvent newer =
          new StoredEvent(7, last.at(), "p1", "from_the_future", "{}", null)
              .chainedTo(last.checksum());
      store.events().append(EventStore.Append.of(log, List.of(newer), null)).join();
    }
    assertThat(gridlog(1, "repair")).contains("newer Gridlog");

    damage("UPDATE events SET at = 0 WHERE seq = 1");
    assertThat(gridlog(1, "repair", game.get("watch").asText())).contains("nothing can be kept");
    assertThat(gridlog(0, "games", "--json")).contains("\"events\":7");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGameIsListedAndErased(boolean onPostgres) throws IOException {
    play(onPostgres);
    String watch = game.get("watch").asText();

    assertThat(gridlog(0, "games"))
        .containsPattern("1  kakuro +" + watch + " +playing .* 6 +\\d.\\d kB")
        .contains("The store takes")
        .doesNotContain(game.get("session").asText());
    assertThat(gridlog(2, "games", "--erase", "2")).contains("there is no game");
    gridlog(0, "games", "--erase", "https://games.example/r/" + watch + "#3");
    assertThat(gridlog(0, "games", "--json")).isEmpty();
  }
}
