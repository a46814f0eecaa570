package dev.gridlog.golden;

import dev.gridlog.golden.Script.Step;
import dev.gridlog.testing.Postgres;
import dev.gridlog.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A server as the golden recordings need it: with their words, and with no rate limits. */
final class GoldenServer implements AutoCloseable {
  static final Path GOLDEN = Path.of("src/test/resources/golden").toAbsolutePath();

  final Program program;
  private final long startedAt = System.currentTimeMillis();
  private final Path release;

  /** Starts it, and does not wait. {@code store} is the flag that names one, and its value. */
  GoldenServer(String jar, Path folder, Path release, List<String> store) throws IOException {
    this.release = release;
    List<String> arguments = new ArrayList<>(List.of("-jar", jar, "serve", "--port", "0"));
    arguments.addAll(List.of("--rate-limit", "off", "--words", release + "/words.txt"));
    arguments.addAll(store);
    // A variable, as an older release would refuse the flag.
    program = new Program(folder, Map.of("GRIDLOG_WARM_UP", "off"), arguments);
  }

  static List<String> sqliteCopyOf(Path database, Path folder) throws IOException {
    Path data = Files.createTempDirectory(folder, "data");
    Files.copy(database, data.resolve("gridlog.db"));
    return List.of("--data", data.toString());
  }

  static List<String> postgresCopyOf(Path dump, Postgres postgres) throws IOException {
    String url = postgres.emptyUrl();
    Postgres.execute(url, Files.readString(dump));
    return List.of("--db", url);
  }

  Masks masksFor(Script script, Masks.Games games) {
    return new Masks(script, startedAt, games);
  }

  List<Step> play(List<Step> scene, Masks masks) throws IOException, InterruptedException {
    try (Dialogue dialogue = new Dialogue(program.port(), release, masks)) {
      return dialogue.play(scene);
    }
  }

  @Override
  public void close() {
    program.close();
  }
}
