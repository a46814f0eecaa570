package dev.gridlog.web;

import static dev.gridlog.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.text.TextFile;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.web.RawSocket;
import dev.gridlog.testing.web.TestServer;
import dev.gridlog.web.http.Lan;
import dev.gridlog.web.http.Settings;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebServerTest {
  private static final String NEW_GAME =
      "{\"game\":\"kakuro\",\"options\":{\"puzzle\":" + Wire.tree(Puzzles.TINY) + "}}";

  @TempDir static Path folder;
  private static TestServer server;

  @BeforeAll
  static void start() throws IOException {
    server = serve(folder, Duration.ofMinutes(1));
  }

  private static TestServer serve(Path data, Duration pingInterval) throws IOException {
    return new TestServer(
        data, new Settings("127.0.0.1", 0, "", false, List.of(), false, null, 100, pingInterval));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static HttpResponse<String> http(String path, String body, String... headers)
      throws Exception {
    return server.call(body == null ? "GET" : "POST", path, body, headers);
  }

  private static JsonNode body(HttpResponse<String> response, int status) {
    assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
    assertThat(response.headers().firstValue("Content-Type")).contains("application/json");
    return Wire.decodeObject(response.body().getBytes(UTF_8));
  }

  private static String code(HttpResponse<String> response, int status) {
    return body(response, status).get("code").asText();
  }

  @Test
  void thePageIsToldTheGamesAndAFilesText() throws Exception {
    byte[] file = "Rätsel – 1".getBytes(TextFile.WINDOWS_1252);

    assertThat(body(http("/api/games", null), 200))
        .isEqualTo(json("{'games':['kakuro','boggle','jigsaw','auction']}"));
    assertThat(body(server.post("/api/text", file), 200)).isEqualTo(json("{'text':'Rätsel – 1'}"));
    assertThat(body(http("/api/text", "PNG\0\0\0\0"), 400).get("message").asText())
        .isEqualTo("this is not a text file");
    assertThat(code(http("/api/text", "x".repeat(Limits.MESSAGE_BYTES + 1)), 413))
        .isEqualTo("too_large");
  }

  @Test
  void playersAndSpectatorsGetOneRouteWhichOpensNothing() throws Exception {
    HttpResponse<String> created = http("/api/sessions", NEW_GAME);
    JsonNode ids = body(created, 201);
    String route = created.headers().firstValue("Gridlog-Route").orElseThrow();

    for (String id : List.of(ids.get("session").asText(), ids.get("watch").asText())) {
      assertThat(
              server
                  .call("HEAD", "/api/sessions/" + id, null)
                  .headers()
                  .firstValue("Gridlog-Route"))
          .contains(route);
      body(http("/api/sessions/" + id + "?seq=1&route=" + route, null), 200);
      try (RawSocket socket = new RawSocket("/ws?route=2222", server.port())) {
        assertThat(socket.say("watch " + id).reply().get("route").asText()).isEqualTo(route);
      }
    }
    assertThat(code(http("/api/sessions/" + route, null), 404)).isEqualTo("not_found");
  }

  @Test
  void aGameTakesTheRouteOfTheSocketThatCreatesIt() throws Exception {
    try (RawSocket routed = new RawSocket("/ws?x=1&route=k7k7", server.port());
        RawSocket tooLong = new RawSocket("/ws?route=k7k7k7k7k7k7", server.port())) {
      JsonNode welcome = routed.create();

      assertThat(welcome.get("route").asText()).isEqualTo("k7k7");
      assertThat(welcome.get("session").asText()).doesNotStartWith("k7k7");
      assertThat(tooLong.create().get("watch").asText()).hasSize(12).doesNotStartWith("k7k7k7");
    }
  }

  @Test
  void aSessionIsCreatedWhateverTheContentTypeAndReadByEitherId() throws Exception {
    JsonNode ids =
        body(
            http(
                "/api/sessions",
                "\ufeff" + NEW_GAME,
                "Content-Type",
                "application/x-www-form-urlencoded"),
            201);

    for (JsonNode id : ids) {
      assertThat(body(http("/api/sessions/" + id.asText(), null), 200))
          .isEqualTo(
              json(
                  "{'type':'state','seq':1,'state':{'game':'kakuro','status':'playing','players':{},'chat':{},"
                      + "'board':{'mode':'coop','help':'all','grid':"
                      + Wire.tree(Puzzles.TINY.lines().toList())
                      + ",'cells':{}}}}"));
    }
    assertThat(ids).hasSize(2);
  }

  @Test
  void anHttpErrorIsAnErrorMessageWithAFittingStatus() throws Exception {
    assertThat(code(http("/api/sessions", "{"), 400)).isEqualTo("bad_json");
    assertThat(code(http("/api/sessions", NEW_GAME.replace("3", "33")), 400))
        .isEqualTo("bad_puzzle");
    assertThat(code(http("/api/sessions", " ".repeat(Limits.MESSAGE_BYTES) + NEW_GAME), 413))
        .isEqualTo("too_large");
    assertThat(code(http("/api/sessions", NEW_GAME, "Origin", "http://elsewhere.test"), 403))
        .isEqualTo("forbidden");
    assertThat(code(http("/api/sessions/nothing", null), 404)).isEqualTo("not_found");
    assertThat(code(http("/api/nothing", null), 404)).isEqualTo("not_found");
    assertThat(body(http("/healthz", null), 200)).isEqualTo(json("{'status':'ok'}"));
  }

  @Test
  void pagesAreServedAndKeepTheirLinksToThemselves() throws Exception {
    for (String path : List.of("/", "/s/abc", "/w/abc", "/assets/state/store.js")) {
      HttpResponse<String> page = http(path, null);
      assertThat(page.statusCode()).as(path).isEqualTo(200);
      assertThat(page.headers().firstValue("Referrer-Policy")).as(path).contains("no-referrer");
    }
    String tag = http("/assets/state/store.js", null).headers().firstValue("ETag").orElseThrow();
    assertThat(http("/assets/state/store.js", null, "If-None-Match", tag).statusCode())
        .isEqualTo(304);
    assertThat(http("/assets/..%2Fstart.html", null).statusCode()).isIn(400, 404);
    assertThat(http("/assets/nothing.js", null).statusCode()).isEqualTo(404);
    assertThat(http("/nothing", null).statusCode()).isEqualTo(404);
    assertThat(http("/nothing", null).body()).contains("There is no such page");
  }

  @Test
  void aBrowserKeepsOnlyWhatThisBuildAloneDecides() throws Exception {
    String page = http("/", null).body();
    String own = page.replaceFirst("(?s).*src=\"(/assets-\\d{12})/.*", "$1");

    assertThat(page).contains("\"/assets/app.webmanifest\"").doesNotContain("src=\"/assets/");
    assertThat(cachingOf(own + "/state/store.js")).contains("immutable");
    assertThat(
            List.of(
                "/",
                "/assets/state/store.js",
                "/assets-1/state/store.js",
                own + "/language/messages.js",
                own + "/games/auction/card.js",
                own + "/nothing.js"))
        .allSatisfy(path -> assertThat(cachingOf(path)).as(path).isEqualTo("no-cache"));
    assertThat(http(own + "/games/auction/card.js", null).body()).contains("a plug-in's file");
  }

  private static String cachingOf(String path) throws Exception {
    return http(path, null).headers().firstValue("Cache-Control").orElseThrow();
  }

  @Test
  void pagesAreInTheSwitchedLanguageOrElseTheBrowsersFirstKnownOne() throws Exception {
    String messages = "/assets/language/messages.js";
    String asked = "ja, pt-BR;q=0.5, de-AT;q=0.8";

    assertThat(http(messages, null, "Accept-Language", asked).body())
        .contains("language = \"de\"", "Gastgeber");
    assertThat(http("/", null, "Accept-Language", asked).body()).contains("<html lang=\"de\"");
    assertThat(http("/", null, "Accept-Language", asked, "Cookie", "gridlog-language=fr").body())
        .contains("<html lang=\"fr\"");
    assertThat(
            http("/", null, "Accept-Language", ";;q=x", "Cookie", "gridlog-language=../x").body())
        .contains("<html lang=\"en\"");
    assertThat(http(messages, null).headers().allValues("Vary"))
        .contains("Accept-Language, Cookie");
  }

  @Test
  void onlyThisSitesPagesMayOpenTheSocket() throws IOException {
    for (String origin : List.of("http://games.test:%d", "https://GAMES.test:%d")) {
      assertThat(handshake("Origin: " + origin.formatted(server.port())))
          .startsWith("HTTP/1.1 101");
    }
    for (String origin : List.of("http://elsewhere.test:%d", "http://games.test", "null")) {
      assertThat(handshake("Origin: " + origin.formatted(server.port())))
          .startsWith("HTTP/1.1 403");
    }
  }

  @Test
  void compressionIsDeclined() throws IOException {
    assertThat(handshake("Sec-WebSocket-Extensions: permessage-deflate"))
        .startsWith("HTTP/1.1 101")
        .doesNotContain("deflate");
  }

  private static String handshake(String header) throws IOException {
    try (RawSocket socket = new RawSocket(server.port(), header)) {
      return socket.handshake;
    }
  }

  @Test
  void everyKindOfFrameIsAnsweredAndTheConnectionLivesOn() throws IOException {
    try (RawSocket socket = server.connect()) {
      socket.create();
      String ping = "{'type':'ping'}";
      String fullSize = " ".repeat(Limits.MESSAGE_BYTES - ping.length()) + ping;

      assertThat(socket.say(fullSize).reply().get("type").asText()).isEqualTo("ack");
      assertThat(socket.say(fullSize + " ").reply().get("code").asText()).isEqualTo("too_large");
      assertThat(socket.say(fullSize.repeat(20)).reply().get("code").asText())
          .isEqualTo("too_large");
      assertThat(socket.send(RawSocket.BINARY, true, "{}").reply().get("code").asText())
          .isEqualTo("bad_json");
      assertThat(socket.say("").reply().get("code").asText()).isEqualTo("bad_json");

      socket.send(RawSocket.TEXT, false, "{\"type\":").send(RawSocket.PING, true, "there?");
      assertThat(socket.frame().opCode()).isEqualTo(RawSocket.PONG);
      assertThat(
              socket.send(RawSocket.CONTINUATION, true, "\"ping\"}").reply().get("type").asText())
          .isEqualTo("ack");
    }
  }

  @Test
  void aScriptMaySendFarAheadOfItsReplies() throws IOException {
    try (RawSocket socket = server.connect()) {
      socket.create();
      for (int i = 0; i < 3_000; i++) {
        socket.say("{'type':'chat','text':'hi'}");
      }

      for (int seq = 3; seq < 3_003; seq++) {
        assertThat(socket.reply().get("seq").asInt()).isEqualTo(seq);
      }
    }
  }

  @Test
  void aClientThatStopsReadingIsDroppedAndHoldsNobodyUp() throws IOException {
    try (RawSocket talker = server.connect();
        RawSocket stalled = server.connect()) {
      stalled.say("{'type':'watch','session':" + talker.create().get("watch") + "}").reply();
      String line = "{'type':'chat','text':'" + "🙂".repeat(500) + "'}";
      for (int batch = 0; batch < 100; batch++) {
        for (int i = 0; i < 100; i++) {
          talker.say(line);
        }
        for (int i = 0; i < 100; i++) {
          assertThat(talker.reply().get("type").asText()).isEqualTo("ack");
        }
      }

      assertThatIOException()
          .isThrownBy(stalled::reply)
          .isNotInstanceOf(SocketTimeoutException.class);
    }
  }

  @Test
  void aClientThatAnswersPingsStaysAndOneThatDoesNotIsDropped(@TempDir Path data)
      throws IOException {
    try (TestServer impatient = serve(data, Duration.ofMillis(400));
        RawSocket alive = impatient.connect();
        RawSocket dead = impatient.connect()) {
      for (int pings = 0; pings < 6; pings++) {
        assertThat(alive.frame().opCode()).isEqualTo(RawSocket.PING);
        alive.send(RawSocket.PONG, true, "");
      }

      assertThatIOException().isThrownBy(dead::reply).isNotInstanceOf(SocketTimeoutException.class);
      assertThat(alive.create().get("type").asText()).isEqualTo("welcome");
    }
  }

  @Test
  void aServerOnLoopbackOffersNoLanAddress() throws Exception {
    assertThat(body(http("/api/lan", null), 200)).isEqualTo(json("{'origins':[]}"));
    assertThat(Lan.origins("0.0.0.0", 7070))
        .allMatch(it -> it.matches("http://(?!127)[.\\d]+:7070"));
    assertThat(code(http("/api/qr", "{\"link\":\"hello\"}"), 400)).isEqualTo("bad_request");
  }

  @Test
  void aReviewARankAndABookletHaveRoutes() throws Exception {
    String game =
        "/api/sessions/" + body(http("/api/sessions", NEW_GAME), 201).get("watch").asText();
    HttpResponse<String> booklet =
        http("/api/games/kakuro/booklet", "{\"server\":\"http://a\",\"count\":1}");

    assertThat(body(http(game + "/review", null), 200).get("cells").asInt()).isEqualTo(4);
    assertThat(code(http(game + "/rank", null), 409)).isEqualTo("wrong_phase");
    assertThat(booklet.headers().firstValue("Content-Type")).contains("application/pdf");
    assertThat(booklet.body()).startsWith("%PDF");
  }

  @Test
  void onlyAnEmbeddedReplayMayBeFramedAndNoPreviewHoldsAnId() throws Exception {
    JsonNode ids = body(http("/api/sessions", NEW_GAME), 201);
    String session = ids.get("session").asText();
    String watch = ids.get("watch").asText();

    for (String path :
        List.of("/s/" + session, "/w/" + watch, "/r/" + session, "/embed/" + watch)) {
      HttpResponse<String> page = http(path, null);
      assertThat(page.body())
          .containsPattern("og:title\" content=\"[^\"]+ Kakuro ")
          .contains(
              "og:image\" content=\"http://127.0.0.1:"
                  + server.port()
                  + "/assets/games/kakuro/preview.png")
          .doesNotContain(session, watch);
      assertThat(
              page.headers()
                  .firstValue("Content-Security-Policy")
                  .orElseThrow()
                  .contains("frame-ancestors 'none'"))
          .isEqualTo(!path.startsWith("/embed"));
    }
    assertThat(http("/embed/" + session, null).statusCode()).isEqualTo(404);
    assertThat(http("/assets/games/kakuro/preview.png", null).headers().firstValue("Content-Type"))
        .contains("image/png");
  }
}
