package dev.gridlog.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Photos;
import dev.gridlog.testing.Program;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesIT {
  private final HttpClient http = HttpClient.newHttpClient();

  @TempDir Path folder;

  private HttpResponse<byte[]> call(Program server, String path, byte[] body)
      throws IOException, InterruptedException {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + "/api/" + path));
    return http.send(
        (body == null ? request : request.POST(HttpRequest.BodyPublishers.ofByteArray(body)))
            .build(),
        HttpResponse.BodyHandlers.ofByteArray());
  }

  @Test
  void aSmallHeapTakesTheLargestPictureAndABackupHasIt() throws Exception {
    List<String> java = List.of("-Xmx256m", "-jar", Program.JAR, "serve", "--port", "0");
    String id;
    try (Program server = new Program(folder, Map.of(), java)) {
      byte[] largest = Arrays.copyOf(Photos.blackPng(12_500, 8_000, 8_000), 25_000_000);
      HttpResponse<byte[]> made = call(server, "pictures", largest);

      id = Wire.decodeObject(made.body()).path("picture").asText();
      assertThat(made.body())
          .asString(UTF_8)
          .isEqualTo("{\"picture\":\"%s\",\"width\":2560,\"height\":1638}", id);
      assertThat(made.statusCode()).isEqualTo(201);
      assertThat(call(server, "pictures", Photos.blackPng(30_000, 30_000, 1)).statusCode())
          .isEqualTo(413);
      assertThat(call(server, "pictures", Photos.blackPng(9_000, 9_000, 1)).statusCode())
          .isEqualTo(400);
      assertThat(call(server, "pictures/" + "0".repeat(32), null).statusCode()).isEqualTo(404);
      String game = "{\"game\":\"jigsaw\",\"options\":{\"picture\":\"" + id + "\"}}";
      assertThat(call(server, "sessions", game.getBytes(UTF_8)).statusCode()).isEqualTo(201);
      Program.finished(folder, 0, "backup", "backup.db");
    }
    Program.finished(folder, 0, "copy", "backup.db", "restored");

    try (Program server = Program.serve(folder, "--data", "restored", "--uploads", "off")) {
      HttpResponse<byte[]> picture = call(server, "pictures/" + id, null);

      assertThat(picture.headers().firstValue("Content-Type")).hasValue("image/jpeg");
      assertThat(Photos.seenIn(picture.body())).isEqualTo("2560x1638 KKKK");
      assertThat(call(server, "pictures", picture.body()).statusCode()).isEqualTo(403);
    }
  }

  @Test
  void aSmallFileThatUnpacksToHugeTablesDoesNotEndTheServer() throws Exception {
    try (Program server =
        new Program(
            folder,
            Map.of(),
            List.of(
                "-Xmx128m",
                "-XX:+ExitOnOutOfMemoryError",
                "-jar",
                Program.JAR,
                "serve",
                "--port",
                "0"))) {
      assertThat(call(server, "pictures", Photos.webpOfManyTables()).body())
          .asString()
          .contains("short of memory");
    }
  }
}
