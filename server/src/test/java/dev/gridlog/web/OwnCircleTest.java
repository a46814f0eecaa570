package dev.gridlog.web;

import static dev.gridlog.testing.Json.json;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.store.Log;
import dev.gridlog.testing.web.RawSocket;
import dev.gridlog.testing.web.TestServer;
import dev.gridlog.web.http.Settings;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server under a base path, with a key and a cap on its store. */
class OwnCircleTest {
  private static final String KEY = "open sesame";
  private static final String NEW_GAME = "{\"game\":\"jigsaw\"}";

  @TempDir Path folder;
  private TestServer server;

  @BeforeEach
  void start() throws IOException {
    server =
        new TestServer(
            folder,
            new Settings(
                "127.0.0.1", 0, "/games", true, List.of(), false, KEY, 10, Duration.ofMinutes(1)));
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private HttpResponse<String> call(String path, String body, String key) throws Exception {
    String[] headers = key == null ? new String[0] : new String[] {"Gridlog-Create-Key", key};
    return server.call(body == null ? "GET" : "POST", path, body, headers);
  }

  @Test
  void withoutTheKeyALinkStillPlaysAndNothingNewIsStored() throws Exception {
    try (RawSocket host = server.connect("Cookie: gridlog-create-key=open%20sesame");
        RawSocket guest = server.connect()) {
      String id = host.create().get("session").asText();
      String game = "/api/sessions/" + id;
      String save = call(game + "/export", null, null).body();
      Map<String, String> creating =
          Map.of(
              "/api/sessions",
              NEW_GAME,
              "/api/import",
              save,
              "/api/pictures",
              "x",
              game + "/fork",
              "",
              game + "/ghost?player=p1",
              "");
      for (String path : creating.keySet()) {
        assertThat(call(path, creating.get(path), null).statusCode()).as(path).isEqualTo(403);
        assertThat(call(path, creating.get(path), "open").statusCode()).as(path).isEqualTo(403);
        assertThat(call(path, creating.get(path), KEY).statusCode()).as(path).isNotEqualTo(403);
      }

      assertThat(guest.say("create jigsaw").reply().get("code").asText()).isEqualTo("forbidden");
      guest.say("join " + id).reply();
      assertThat(guest.say("set r2c2 1").reply().get("type").asText()).isEqualTo("ack");
      host.say("promote p2").reply();
      assertThat(guest.say("again").reply().get("code").asText()).isEqualTo("forbidden");
    }
  }

  @Test
  void theKeyCannotBeGuessedAtSpeed() throws Exception {
    assertThat(call("/api/create-key", null, KEY).statusCode()).isEqualTo(204);

    await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(1))
        .atMost(60, SECONDS)
        .until(() -> call("/api/create-key", null, "guess").statusCode() == 429);
  }

  @Test
  void aFullStoreRefusesNewGamesUntilOneIsErased() throws Exception {
    try (RawSocket host = server.connect("Gridlog-Create-Key: " + KEY)) {
      String game = "/api/sessions/" + host.create().get("session").asText();
      server.store.upkeep().capAt(server.store.upkeep().bytesUsed().join() + 10_000);
      String large =
          call(
                  "/api/sessions",
                  "{\"game\":\"jigsaw\",\"options\":{\"mode\":\"table\",\"count\":1000}}",
                  KEY)
              .body();

      for (String path : List.of("/api/sessions", "/api/import", "/api/pictures", game + "/fork")) {
        assertThat(call(path, NEW_GAME, KEY).body())
            .as(path)
            .contains("busy", "no room for new games");
      }
      assertThat(host.say("set r2c2 1").reply().get("type").asText()).isEqualTo("ack");
      assertThat(call("/healthz", null, null).statusCode()).isEqualTo(200);

      Log log =
          server.store.catalog().find(json(large).get("watch").asText()).join().orElseThrow().log();
      server.store.events().delete(log, Long.MAX_VALUE).join();
      assertThat(call("/api/sessions", NEW_GAME, KEY).statusCode()).isEqualTo(201);
    }
  }

  @Test
  void pagesNameNothingOutsideTheBasePath() throws Exception {
    assertThat(call("/", null, null).body())
        .contains("src=\"/games/assets-")
        .doesNotContainPattern("(href|src)=\"/(?!games/)");
    assertThat(call("/api/nothing", null, null).body()).contains("no route");
  }
}
