package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.text.GameText;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Map;

/**
 * All that a game adds to the program, found by {@link java.util.ServiceLoader}. A {@code
 * schema.json} beside the class may describe the game's part of a state.
 */
public interface GamePlugin {
  Game<?, ?, ?> game();

  GameText text();

  /** Picocli commands to add to {@code gridlog}. */
  default List<Object> commands() {
    return List.of();
  }

  /** Picocli mixins to add to {@code gridlog serve}. */
  default List<Object> serveOptions() {
    return List.of();
  }

  /** Called once those options are set. A {@link Refusal} stops the server from starting. */
  default void beforeServing() {}

  /**
   * Pages of its own, such as an editor, each with the title that a link to it shows. The one named
   * {@code editor} is served at {@code /editor}, from the resource {@code web/editor.html}.
   */
  default Map<String, String> pages() {
    return Map.of();
  }

  /** Answers a question that needs no session, such as an editor's. The result is sent as JSON. */
  default Object inspect(ObjectNode request, TimeLimit limit) {
    throw new Refusal(NOT_FOUND, game().name() + " has no puzzles to inspect");
  }

  /** Makes a PDF of puzzles to print. */
  default byte[] booklet(ObjectNode request, TimeLimit limit) {
    throw new Refusal(NOT_FOUND, game().name() + " has no booklets");
  }
}
