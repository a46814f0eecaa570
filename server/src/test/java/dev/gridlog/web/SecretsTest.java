package dev.gridlog.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.web.RawSocket;
import dev.gridlog.testing.web.TestServer;
import dev.gridlog.web.http.Settings;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Asks every route for a sealed game, in every phase, as someone who has the playing link. */
class SecretsTest {
  private static final List<String> ROUTES =
      List.of("", "/replay", "/replay/start", "/export", "/history.csv");

  @TempDir static Path folder;
  private static TestServer server;

  @BeforeAll
  static void start() throws IOException {
    server = new TestServer(folder, Settings.onLoopback());
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aRaceHidesItsPuzzleUntilTheStartAndEachGridUntilTheEnd() throws Exception {
    try (RawSocket ann = server.connect();
        RawSocket bob = server.connect()) {
      String puzzle = Wire.tree("# 16\\ 17\\\n\\17 . .\n\\16 . .").toString();
      String options = "{'mode':'race','sealed':true,'puzzle':" + puzzle + "}";
      String id = session(ann, "{'type':'create','game':'kakuro','options':" + options + "}");
      session(bob, "join " + id);
      assertThat(allThatIsSaidOf(id)).doesNotContain("16\\");

      String counting = session(bob, "{'type':'create','game':'kakuro','options':" + options + "}");
      does(bob, "start 60");
      assertThat(allThatIsSaidOf(counting)).doesNotContain("16\\");

      does(ann, "start");
      does(ann, "set r3c3 9");
      assertThat(allThatIsSaidOf(id)).contains("16\\").doesNotContain("r3c3");

      does(ann, "finish");
      assertThat(allThatIsSaidOf(id)).contains("r3c3");
    }
  }

  @Test
  void aRoundHidesItsTilesUntilTheStartAndEachListUntilTheEnd() throws Exception {
    try (RawSocket ann = server.connect();
        RawSocket bob = server.connect()) {
      String tiles = "\"m\",\"m\",\"g\"";
      String id = session(ann, "create boggle mmgeuskde sealed=on");
      session(bob, "join " + id);
      assertThat(allThatIsSaidOf(id)).doesNotContain(tiles, "mmgeus");

      String counting = session(bob, "create boggle mmgeuskde sealed=on");
      does(bob, "start 60");
      assertThat(allThatIsSaidOf(counting)).doesNotContain(tiles, "mmgeus");

      does(ann, "start");
      does(ann, "word gummed");
      assertThat(allThatIsSaidOf(id)).contains(tiles).doesNotContain("gummed");

      does(ann, "pause");
      assertThat(allThatIsSaidOf(id)).doesNotContain(tiles, "gummed");

      does(ann, "finish");
      assertThat(allThatIsSaidOf(id)).contains(tiles, "gummed");
    }
  }

  private static String session(RawSocket socket, String request) throws IOException {
    return socket.say(request).reply().required("session").asText();
  }

  private static void does(RawSocket socket, String line) throws IOException {
    assertThat(socket.say(line).reply().get("type").asText()).isEqualTo("ack");
  }

  private static String allThatIsSaidOf(String id) throws Exception {
    StringBuilder said = new StringBuilder(http("GET", "/s/" + id).body());
    String game = "/api/sessions/" + id;
    for (String route : ROUTES) {
      said.append(http("GET", game + route).body());
    }
    long head = objectIn(http("GET", game)).get("seq").asLong();
    for (long seq = 0; seq <= head; seq++) {
      String query = seq == 0 ? "" : "?seq=" + seq;
      said.append(http("GET", game + query).body());
      HttpResponse<String> fork = http("POST", game + "/fork" + query);
      assertThat(fork.statusCode()).isIn(201, 409);
      if (fork.statusCode() == 201) {
        String copy = "/api/sessions/" + objectIn(fork).get("session").asText();
        said.append(http("GET", copy).body()).append(http("GET", copy + "/export").body());
      }
    }
    for (String request : List.of("watch " + id, "join " + id, "replay " + id + " speed=0")) {
      try (RawSocket socket = server.connect()) {
        socket.say(request).say("{'type':'stop','id':'last'}");
        for (String frame = ""; !frame.contains("\"last\""); said.append(frame)) {
          frame = UTF_8.decode(socket.frame().payload()).toString();
        }
      }
    }
    return said.toString();
  }

  private static JsonNode objectIn(HttpResponse<String> response) {
    return Wire.decodeObject(response.body().getBytes(UTF_8));
  }

  private static HttpResponse<String> http(String method, String path) throws Exception {
    return server.call(method, path, null);
  }
}
