package dev.gridlog.archive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.state.GameType;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.testing.TestGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * {@code GoldenIT} opens these files, and compares whole states. This sees that they are complete.
 */
public class GoldenTest {
  public static final Path FOLDER = Path.of("src/test/resources/golden");

  static final List<String> NAMES = List.of("coop", "race", "boggle", "jigsaw", "hosting");

  /** The next release's recordings take these in. */
  private static final List<String> NOT_YET_RELEASED =
      List.of(
          "clock_held",
          "countdown_stopped",
          "team_joined",
          "bot_seated",
          "handicap_set",
          "note_pinned",
          "note_unpinned",
          "standings_carried",
          "group_deduced",
          "piece_moved",
          "pieces_arranged",
          "on_table");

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
                .map(type -> type.getAnnotation(JsonTypeName.class).value())
                .filter(name -> !NOT_YET_RELEASED.contains(name))
                .map(name -> ":\"" + name + "\"")
                .toList());
  }
}
