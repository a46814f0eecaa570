package dev.gridlog.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.testing.web.TestServer;
import dev.gridlog.web.http.Settings;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GamePagesTest {
  @Test
  void aGamesOwnPagesComeWithItsPlugin(@TempDir Path folder) throws Exception {
    Settings settings =
        new Settings(
            "127.0.0.1", 0, "/games", false, List.of(), false, null, 10, Duration.ofMinutes(1));
    try (TestServer server = new TestServer(folder, settings)) {
      HttpResponse<String> page = server.call("GET", "/learn", null);
      String[] cached = {"If-None-Match", page.headers().firstValue("ETag").orElseThrow()};

      assertThat(page.statusCode()).isEqualTo(200);
      assertThat(page.body()).contains("content=\"Learn Kakuro on Gridlog\"");
      assertThat(page.headers().firstValue("Referrer-Policy")).contains("no-referrer");
      assertThat(server.call("GET", "/learn", null, cached).statusCode()).isEqualTo(304);
      assertThat(server.call("GET", "/editor/", null, cached).statusCode()).isEqualTo(200);
      assertThat(server.call("HEAD", "/editor", null).statusCode()).isEqualTo(200);
      assertThat(server.call("POST", "/editor", null).statusCode()).isEqualTo(404);
      assertThat(server.call("GET", "/solver", null).statusCode())
          .as("the tests' Boggle brings no pages")
          .isEqualTo(404);
    }
  }
}
