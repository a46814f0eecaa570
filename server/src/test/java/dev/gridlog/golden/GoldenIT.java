package dev.gridlog.golden;

import static dev.gridlog.golden.GoldenServer.GOLDEN;
import static dev.gridlog.golden.GoldenServer.postgresCopyOf;
import static dev.gridlog.golden.GoldenServer.sqliteCopyOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.gridlog.golden.Masks.Games;
import dev.gridlog.golden.Script.Step;
import dev.gridlog.testing.Postgres;
import dev.gridlog.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * The built jar, seen from outside, says all that each release said: of its databases, of its save
 * files, and in its conversation. {@link GoldenRecorder} wrote the recordings.
 */
class GoldenIT {
  private static final int DIFFERENCES_SHOWN = 5;

  @TempDir Path folder;
  private final List<GoldenServer> servers = new ArrayList<>();

  @TestFactory
  List<DynamicTest> onSqlite() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path release : releases()) {
      tests.addAll(
          stored(release, "sqlite.txt", sqliteCopyOf(release.resolve("sqlite.db"), folder)));
      tests.addAll(
          stored(release, "schema-1.txt", sqliteCopyOf(GOLDEN.resolve("schema-1.db"), folder)));
      tests.addAll(live(release, List.of("--data", "data-" + release.getFileName())));
    }
    return tests;
  }

  /** Apart, so that only this is skipped on a machine without PostgreSQL. */
  @Nested
  class WithPostgres {
    @RegisterExtension static final Postgres POSTGRES = Postgres.SHARED;

    @TestFactory
    List<DynamicTest> onPostgres() throws IOException {
      List<DynamicTest> tests = new ArrayList<>();
      for (Path release : releases()) {
        Path dump = release.resolve("postgres.sql");
        tests.addAll(stored(release, "postgres.txt", postgresCopyOf(dump, POSTGRES)));
        tests.addAll(live(release, List.of("--db", POSTGRES.emptyUrl())));
      }
      return tests;
    }
  }

  @Test
  void everySaveIsRecordedAsExportedWithItsEventsUnchanged() throws IOException {
    for (Path release : releases()) {
      assertThat(Files.readString(release.resolve("saves.txt")))
          .contains(
              GoldenRecorder.savesFor(release).stream()
                  .map(save -> "<the events of @" + save + ">")
                  .toList());
    }
  }

  @AfterEach
  void stopServers() {
    servers.forEach(GoldenServer::close);
  }

  private static List<Path> releases() throws IOException {
    try (Stream<Path> files = Files.list(GOLDEN)) {
      List<Path> releases = files.filter(Files::isDirectory).sorted().toList();
      assertThat(releases).isNotEmpty();
      return releases;
    }
  }

  private GoldenServer serve(Path release, List<String> store) throws IOException {
    GoldenServer server = new GoldenServer(Program.JAR, folder, release, store);
    servers.add(server);
    return server;
  }

  private List<DynamicTest> stored(Path release, String recording, List<String> store)
      throws IOException {
    List<DynamicTest> tests =
        new ArrayList<>(scenes(serve(release, store), release.resolve(recording), Games.STORED));
    tests.add(
        dynamicTest(
            "verify, after " + recording,
            () ->
                assertThat(Program.finished(folder, 0, "verify", store.get(0), store.get(1)))
                    .contains("all sound")));
    return tests;
  }

  private List<DynamicTest> live(Path release, List<String> store) throws IOException {
    GoldenServer server = serve(release, store);
    List<DynamicTest> tests =
        new ArrayList<>(scenes(server, release.resolve("saves.txt"), Games.STORED));
    tests.addAll(scenes(server, release.resolve("conversation.txt"), Games.LIVE));
    return tests;
  }

  private static List<DynamicTest> scenes(GoldenServer server, Path file, Games games)
      throws IOException {
    Script recording = Script.read(file);
    Path name = GOLDEN.relativize(file);
    return recording.scenes().entrySet().stream()
        .map(
            scene ->
                dynamicTest(
                    name + ": " + scene.getKey(),
                    () ->
                        assertSame(
                            name,
                            server.play(
                                Corrections.comparable(scene.getValue()),
                                server.masksFor(recording, games)),
                            Corrections.comparable(scene.getValue()))))
        .toList();
  }

  private static void assertSame(Path file, List<Step> played, List<Step> recorded) {
    assertSoftly(
        softly ->
            IntStream.range(0, recorded.size())
                .filter(
                    i ->
                        !Corrections.withoutAdditions(played.get(i))
                            .equals(Corrections.ofRecorded(recorded.get(i))))
                .limit(DIFFERENCES_SHOWN)
                .forEach(
                    i ->
                        softly
                            .assertThat(Corrections.withoutAdditions(played.get(i)))
                            .as("%s:%d: %s", file, recorded.get(i).line(), recorded.get(i))
                            .isEqualTo(Corrections.ofRecorded(recorded.get(i)))));
  }
}
