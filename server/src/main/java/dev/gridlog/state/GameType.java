package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.UNKNOWN_TYPE;

import dev.gridlog.codec.EventCodec;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.Options;
import dev.gridlog.game.SnapshotForm;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.text.Quote;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.seats.SeatCommand;
import dev.gridlog.state.seats.SeatEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * A plug-in, with what is derived from its records once.
 *
 * @param commands the game's own and those that every game has, by name
 */
public record GameType(
    GamePlugin plugin,
    Game<?, ?, ?> game,
    EventCodec codec,
    Form<? extends Options<?>> options,
    Map<String, Form<?>> commands) {

  public static GameType of(GamePlugin plugin) {
    Game<?, ?, ?> game = plugin.game();
    List<Class<?>> stored = new ArrayList<>(Form.recordsOf(game.types().events(), UndoEvent.class));
    if (game instanceof UndoableGame<?, ?, ?, ?> undoable) {
      stored.addAll(Form.recordsOf(undoable.writes()));
    }
    return new GameType(
        plugin,
        game,
        new EventCodec(stored, Form.recordsOf(SeatEvent.class)),
        Form.of(game.title() + "'s options", game.types().options()),
        Form.allOf(game.types().commands(), UndoCommand.class, SeatCommand.class));
  }

  /** Does the reflection that would otherwise hold up the first game that is opened. */
  public void prepareToOpen() {
    codec.prepareToDecode();
    SnapshotForm<?, ?> snapshots = game.snapshots();
    if (snapshots != null) {
      StateSnapshot.readerOf(snapshots);
    }
  }

  public String name() {
    return game.name();
  }

  public Form<?> formOf(String command) {
    Form<?> form = commands.get(command);
    if (form == null) {
      String known = String.join(", ", new TreeSet<>(commands.keySet()));
      throw new Refusal(
          UNKNOWN_TYPE,
          "type %s is unknown; the commands of %s are: %s"
              .formatted(Quote.of(command), name(), known));
    }
    return form;
  }
}
