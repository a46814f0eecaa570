package dev.gridlog.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.testing.web.RawSocket;
import dev.gridlog.testing.web.TestServer;
import dev.gridlog.web.http.Settings;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a server on the open internet must hold to, over real sockets. */
class GuardsTest {
  private static final String FRIEND = "https://club.test";
  private static final String FOREIGN = "https://elsewhere.test";

  @TempDir Path folder;
  private TestServer server;
  private final List<RawSocket> sockets = new ArrayList<>();

  private void serve(boolean trustProxy, int connections) throws IOException {
    server =
        new TestServer(
            folder,
            new Settings(
                "127.0.0.1",
                0,
                "",
                true,
                List.of(FRIEND + "/"),
                trustProxy,
                null,
                connections,
                Duration.ofMinutes(1)));
  }

  @AfterEach
  void stop() throws IOException {
    for (RawSocket socket : sockets) {
      socket.close();
    }
    server.close();
  }

  private RawSocket connect(String... headers) throws IOException {
    sockets.add(server.connect(headers));
    return sockets.get(sockets.size() - 1);
  }

  private HttpResponse<String> call(String route, String... headers) throws Exception {
    String[] parts = route.split(" ", -1);
    return server.call(parts[0], parts[1], null, headers);
  }

  @Test
  void everyRouteThatChangesAnythingRefusesAForeignPageAndServesAListedOne() throws Exception {
    serve(false, 10);
    String game = "/api/sessions/" + connect().create().get("session").asText();
    for (String route :
        List.of(
            "POST /api/sessions",
            "POST /api/import",
            "POST /api/qr",
            "POST /api/games/kakuro/inspect",
            "POST " + game + "/fork",
            "DELETE " + game)) {
      assertThat(call(route, "Origin", FOREIGN).body()).as(route).contains("another site");
      HttpResponse<String> listed = call(route, "Origin", FRIEND);
      assertThat(listed.body()).as(route).doesNotContain("another site");
      assertThat(listed.headers().firstValue("Access-Control-Allow-Origin")).contains(FRIEND);
    }
    assertThat(call("GET " + game, "Origin", FOREIGN).headers().map())
        .doesNotContainKey("access-control-allow-origin");
    assertThat(call("OPTIONS " + game, "Origin", FRIEND).statusCode()).isEqualTo(204);
    assertThat(connect("Origin: " + FRIEND).handshake).startsWith("HTTP/1.1 101");
    assertThat(connect("Origin: http://club.test").handshake).startsWith("HTTP/1.1 403");
  }

  @Test
  void aWatchIdOpensEveryReadingRouteAndNoneGivesAwayMore() throws Exception {
    serve(false, 10);
    JsonNode host = connect().create();
    JsonNode guest = connect().say("{'type':'join','session':" + host.get("session") + "}").reply();
    String[] secrets =
        Stream.of(host.get("session"), host.get("token"), guest.get("token"))
            .map(JsonNode::asText)
            .toArray(String[]::new);
    String watch = host.get("watch").asText();
    String game = "/api/sessions/" + watch;

    for (String route :
        List.of(
            "GET " + game,
            "GET " + game + "?seq=2",
            "GET " + game + "/replay",
            "GET " + game + "/replay/start",
            "GET " + game + "/export",
            "POST " + game + "/fork",
            "GET /w/" + watch,
            "GET /r/" + watch,
            "GET /api/lobby",
            "GET /metrics",
            "GET /assets/state/store.js")) {
      HttpResponse<String> answer = call(route);
      assertThat(answer.statusCode()).as(route).isIn(200, 201);
      assertThat(answer.body() + answer.headers())
          .as(route)
          .doesNotContain(secrets)
          .doesNotContain("tokenHash");
      assertThat(answer.headers().map().toString())
          .as(route)
          .contains("default-src 'self'", "nosniff", "no-referrer");
    }
    for (String id : List.of(watch, secrets[0])) {
      for (String token : List.of("", watch, secrets[0], secrets[2])) {
        assertThat(
                call("DELETE /api/sessions/" + id, "Authorization", "Bearer " + token).statusCode())
            .isEqualTo(403);
      }
    }
    assertThat(call("DELETE " + game, "Authorization", "Bearer " + secrets[1]).statusCode())
        .isEqualTo(204);
  }

  @Test
  void connectionsAreLimitedInAllAndAClosedOneMakesRoom() throws Exception {
    serve(false, 2);
    connect().create();
    RawSocket second = connect();
    second.create();

    assertThat(connect().handshake).startsWith("HTTP/1.1 503");
    second.close();
    await().until(() -> connect().handshake.startsWith("HTTP/1.1 101"));
  }

  @ParameterizedTest
  @CsvSource({"false, 429", "true, 101"})
  void oneAddressIsLimitedAndAForwardedOneCountsOnlyIfTrusted(boolean trustProxy, int status)
      throws Exception {
    serve(trustProxy, 1_000);
    for (int i = 0; i < Limits.CONNECTIONS_PER_ADDRESS; i++) {
      connect("X-Forwarded-For: 192.0.2." + i % 200 + ", 2001:db8::" + i).say("stop").reply();
    }

    assertThat(connect("X-Forwarded-For: [2001:db8::ffff]:4711").handshake)
        .startsWith("HTTP/1.1 429");
    assertThat(connect("X-Forwarded-For: 2001:db8:1::1").handshake)
        .startsWith("HTTP/1.1 " + status);
  }

  @Test
  void metricsCountWhatHappens() throws Exception {
    serve(false, 10);
    RawSocket ann = connect();
    String watch = ann.create().get("watch").asText();
    ann.say("set r2c2 1").reply();
    ann.say("set r1c1 1").reply();

    await()
        .untilAsserted(
            () ->
                assertThat(call("GET /metrics").body())
                    .contains(
                        "gridlog_connections 1.0",
                        "gridlog_sessions_live 1.0",
                        "# HELP gridlog_sessions_live Sessions in use",
                        "gridlog_commands_total{outcome=\"ok\"} 1.0",
                        "gridlog_commands_total{outcome=\"bad_cell\"} 1.0",
                        "gridlog_command_latency_seconds_count 1",
                        "gridlog_commit_latency_seconds_bucket",
                        "gridlog_commit_batch_size_count",
                        "gridlog_clients_dropped_total",
                        "jvm_memory_used_bytes")
                    .doesNotContain(watch));
  }

  @Test
  void aPlayingIdIsNotEmbeddedEvenWhileIdsCannotBeLookedUp() throws Exception {
    serve(false, 10);
    String session = connect().create().get("session").asText();
    String unknown = "GET /embed/" + "a".repeat(session.length());
    assertThat(call(unknown).statusCode())
        .as("the page says that there is no such game")
        .isEqualTo(200);
    await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(1))
        .atMost(Duration.ofMinutes(1))
        .until(() -> call(unknown).statusCode() == 429);

    assertThat(call("GET /embed/" + session).statusCode()).isIn(404, 429);
  }
}
