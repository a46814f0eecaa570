package dev.gridlog.golden;

import static dev.gridlog.golden.GoldenServer.GOLDEN;
import static dev.gridlog.golden.GoldenServer.postgresCopyOf;
import static dev.gridlog.golden.GoldenServer.sqliteCopyOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.golden.Masks.Games;
import dev.gridlog.golden.Script.Step;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Postgres;
import dev.gridlog.testing.Program;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Writes a release's folder of golden files, from the scripts in {@code resources/recording}. It
 * runs only when it is named, as CONTRIBUTING.md shows, and refuses a folder that exists.
 */
@EnabledIfSystemProperty(named = "golden.release", matches = ".+")
class GoldenRecorder {
  private static final Path SCRIPTS = Path.of("src/test/resources/recording");

  @RegisterExtension static final Postgres POSTGRES = Postgres.SHARED;

  @TempDir Path folder;
  private final String jar = System.getProperty("golden.jar", Program.JAR);
  private final Path release = GOLDEN.resolve(System.getProperty("golden.release"));

  @Test
  void writeTheRelease() throws Exception {
    Files.createDirectory(release);
    Files.copy(SCRIPTS.resolve("words.txt"), release.resolve("words.txt"));

    Script questions = playGames(List.of("--data", "played"), true);
    Path database = Files.copy(folder.resolve("played/gridlog.db"), release.resolve("sqlite.db"));
    write("sqlite.txt", questions, sqliteCopyOf(database, folder), Games.STORED);

    String url = POSTGRES.emptyUrl();
    questions = playGames(List.of("--db", url), false);
    Path dump = Files.writeString(release.resolve("postgres.sql"), dumpOf(url));
    write("postgres.txt", questions, postgresCopyOf(dump, POSTGRES), Games.STORED);

    List<String> oldest = sqliteCopyOf(GOLDEN.resolve("schema-1.db"), folder);
    write("schema-1.txt", questionsAboutSchema1(), oldest, Games.STORED);
    write("saves.txt", questionsAboutSaves(), List.of("--data", "saves"), Games.STORED);
    Script conversation = Script.read(SCRIPTS.resolve("conversation.txt"));
    write("conversation.txt", conversation, List.of("--data", "talk"), Games.LIVE);
  }

  private void write(String name, Script script, List<String> store, Games games) throws Exception {
    Map<String, List<Step>> scenes = new LinkedHashMap<>();
    try (GoldenServer server = new GoldenServer(jar, folder, release, store)) {
      for (Map.Entry<String, List<Step>> scene : script.scenes().entrySet()) {
        scenes.put(scene.getKey(), server.play(scene.getValue(), server.masksFor(script, games)));
      }
    }
    new Script(scenes).write(release.resolve(name));
  }

  /** Fills a store, and returns the script that asks it all about those games. */
  private Script playGames(List<String> store, boolean keepSaves) throws Exception {
    Script games = Script.read(SCRIPTS.resolve("games.txt"));
    List<String> lines = new ArrayList<>(List.of("## the lobby", "web GET /api/lobby"));
    try (GoldenServer server = new GoldenServer(jar, folder, release, store)) {
      Masks masks = server.masksFor(games, Games.LIVE);
      for (Map.Entry<String, List<Step>> scene : games.scenes().entrySet()) {
        int known = masks.ids().size();
        List<Step> steps = server.play(scene.getValue(), masks);
        assertThat(steps)
            .allSatisfy(
                step ->
                    assertThat(step.heard()).noneMatch(it -> it.contains("\"type\":\"error\"")));
        List<String> names = masks.ids().keySet().stream().skip(known).toList();
        String session = masks.reveal(endingIn(".session>", names).get(0));
        String watch = masks.reveal(endingIn(".watch>", names).get(0));
        String save = exportOf(server, session);
        if (keepSaves) {
          Files.writeString(release.resolve(scene.getKey() + ".gridlog"), save);
        }
        lines.add("## " + scene.getKey());
        lines.addAll(looksAt(watch, save));
        lines.add("eve > watch " + session);
        lines.add("eve closes");
        List<String> seats = endingIn(".token>", names);
        for (String token : seats) {
          returnOf(token, session, steps).forEach(line -> lines.add(masks.reveal(line)));
        }
        // Last, since it changes the game: the undo lists come from the log too.
        seats.forEach(token -> lines.add(holderOf(token) + " > undo"));
      }
      server.program.process.destroy();
      server.program.exitStatus();
    }
    return Script.of(lines);
  }

  private static List<String> endingIn(String end, List<String> names) {
    return names.stream().filter(name -> name.endsWith(end)).toList();
  }

  private static String holderOf(String token) {
    return token.substring(1, token.indexOf('.'));
  }

  private static String exportOf(GoldenServer server, String id) throws IOException {
    String address = "http://127.0.0.1:%d/api/sessions/%s/export";
    try (InputStream save =
        URI.create(address.formatted(server.program.port(), id)).toURL().openStream()) {
      return new String(save.readAllBytes(), UTF_8);
    }
  }

  private static List<String> looksAt(String id, String save) {
    String get = "web GET /api/sessions/" + id;
    return List.of(get, get + "?seq=" + (save.lines().count() - 1), get + "/export");
  }

  /** A seat resumes, asks for a receipt, and sends again each command that had an id. */
  private static List<String> returnOf(String token, String session, List<Step> played) {
    String who = holderOf(token);
    List<Step> named =
        played.stream()
            .filter(step -> step.who().equals(who) && step.text().contains("\"id\":"))
            .toList();
    List<JsonNode> ids = named.stream().map(step -> json(step.text()).get("id")).toList();
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s > {\"type\":\"join\",\"session\":\"%s\",\"token\":\"%s\",\"pending\":%s}"
            .formatted(who, session, token, Wire.tree(ids)));
    named.forEach(step -> lines.add(step.toString()));
    if (!ids.isEmpty()) {
      lines.add("%s > {\"type\":\"receipt\",\"id\":%s}".formatted(who, ids.get(0)));
      lines.add("%s > {\"type\":\"chat\",\"id\":%s,\"text\":\"?\"}".formatted(who, ids.get(0)));
    }
    return lines;
  }

  private static Script questionsAboutSchema1() throws IOException {
    List<String> lines = new ArrayList<>(List.of("## the lobby", "web GET /api/lobby"));
    for (String name : List.of("coop", "race", "boggle", "jigsaw")) {
      JsonNode game = json(Files.readString(GOLDEN.resolve(name + ".json")));
      String session = game.get("session").asText();
      lines.add("## " + name);
      lines.addAll(looksAt(session, Files.readString(GOLDEN.resolve(name + ".gridlog"))));
      lines.add("ann > resume " + session + " " + game.get("token").asText());
      lines.add("ann > {\"type\":\"chat\",\"id\":\"golden\",\"text\":\"Hello\"}");
    }
    return Script.of(lines);
  }

  /** The saves from before there were folders, and the release's own, as seen from its folder. */
  static List<String> savesFor(Path release) throws IOException {
    try (Stream<Path> oldest = Files.list(GOLDEN);
        Stream<Path> own = Files.list(release)) {
      return Stream.concat(oldest, own)
          .map(file -> release.relativize(file).toString().replace('\\', '/'))
          .filter(name -> name.endsWith(".gridlog"))
          .sorted()
          .toList();
    }
  }

  private Script questionsAboutSaves() throws IOException {
    List<String> lines = new ArrayList<>();
    for (String file : savesFor(release)) {
      String save = Files.readString(release.resolve(file));
      lines.add("## " + file);
      lines.add("web POST /api/import @" + file);
      lines.addAll(looksAt("<web.watch>", save));
      Map<String, String> names = new LinkedHashMap<>();
      for (JsonNode event : save.lines().map(GoldenRecorder::json).toList()) {
        if (event.has("name")) {
          names.put(event.get("by").asText(), event.get("name").asText());
        }
      }
      names.forEach((seat, name) -> lines.add(seat + " > join <web.session> " + name));
    }
    return Script.of(lines);
  }

  /** Plain statements that name no schema, so that they load into any through JDBC. */
  private static String dumpOf(String url) throws IOException, InterruptedException {
    String[] parts = url.substring("jdbc:".length()).split("&currentSchema=", -1);
    Process dump =
        new ProcessBuilder(
                "pg_dump", "--inserts", "--rows-per-insert=1000", "-Ox", "-n", parts[1], parts[0])
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String sql = new String(dump.getInputStream().readAllBytes(), UTF_8);
    assertThat(dump.waitFor()).isZero();
    return sql.replace(parts[1] + ".", "")
        .lines()
        .filter(line -> !line.matches("|--.*|\\\\.*|SET .*|CREATE SCHEMA .*|SELECT .*set_config.*"))
        .collect(Collectors.joining("\n", "", "\n"));
  }

  private static JsonNode json(String text) {
    return Wire.decodeObject(text.getBytes(UTF_8));
  }
}
