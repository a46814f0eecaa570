package dev.gridlog.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.GameType;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.testing.TestGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** What released versions wrote opens whole. These files are added to, and never written again. */
class GoldenTest {
  static final Path FOLDER = Path.of("src/test/resources/golden");

  static final List<String> IN_DATABASE = List.of("coop", "race", "boggle", "jigsaw");
  static final List<String> NAMES =
      Stream.concat(IN_DATABASE.stream(), Stream.of("hosting")).toList();

  @TempDir Path data;

  /** For each game: its id and first token in the database, and its last state. */
  private static JsonNode expected(String name) throws IOException {
    return Wire.decodeObject(Files.readAllBytes(FOLDER.resolve(name + ".json")));
  }

  /** Later versions may add to a state, but not change what it had. */
  private static void assertHolds(JsonNode state, JsonNode recorded) {
    assertThat(MergePatch.apply(state, recorded)).isEqualTo(state);
  }

  @ParameterizedTest
  @FieldSource("NAMES")
  void aSaveFileLoadsAndSavesAsItWas(String name) throws IOException {
    String save = Files.readString(FOLDER.resolve(name + ".gridlog"));
    try (TestNode server = new TestNode(data)) {
      String id = server.load(save.getBytes(UTF_8)).join().session();
      ServerMessage.State last = server.stateAt(id, save.lines().count() - 1).join();

      assertHolds(Wire.decodeObject(Wire.encode(last)).get("state"), expected(name).get("state"));
      assertThat(server.export(server.connect().enter("watch %s", id)))
          .contains(save.substring(save.indexOf('\n')));
    }
  }

  @ParameterizedTest
  @FieldSource("IN_DATABASE")
  void aDatabaseKeepsItsGamesSeatsAndReceipts(String name) throws IOException {
    Files.copy(FOLDER.resolve("schema-1.db"), data.resolve("gridlog.db"));
    JsonNode game = expected(name);
    try (TestNode server = new TestNode(data)) {
      TestClient ann =
          server
              .connect()
              .enter("resume %s %s", game.get("session").asText(), game.get("token").asText());

      assertHolds(ann.state, game.get("state"));
      assertThat(ann.ask("{'type':'chat','id':'golden','text':'Hello'}").has("duplicate")).isTrue();
    }
  }

  @Test
  void everyKindOfEventIsInASave() throws IOException {
    StringBuilder saves = new StringBuilder();
    for (String name : NAMES) {
      saves.append(Files.readString(FOLDER.resolve(name + ".gridlog")));
    }
    List<Class<?>> types = new ArrayList<>(Form.recordsOf(SeatEvent.class, UndoEvent.class));
    for (GameType type : TestGames.ALL.all()) {
      if (type.game() instanceof UndoableGame<?, ?, ?, ?> game) {
        types.addAll(Form.recordsOf(game.types().events(), game.writes()));
      }
    }

    assertThat(saves)
        .contains(
            types.stream()
                .map(type -> ":\"" + type.getAnnotation(JsonTypeName.class).value() + "\"")
                .toList());
  }
}
