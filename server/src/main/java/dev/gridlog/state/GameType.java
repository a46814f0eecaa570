package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.UNKNOWN_TYPE;

import dev.gridlog.codec.EventCodec;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.Options;
import dev.gridlog.game.SnapshotForm;
import dev.gridlog.game.command.Field;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.text.Quote;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.seats.SeatCommand;
import dev.gridlog.state.seats.SeatEvent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A plug-in, with what is derived from its records once.
 *
 * @param ownCommands by name
 * @param commands those, and the ones that every game has
 */
public record GameType(
    GamePlugin plugin,
    Game<?, ?, ?> game,
    EventCodec codec,
    Form<? extends Options<?>> options,
    Map<String, Form<?>> ownCommands,
    Map<String, Form<?>> commands) {

  /** The commands that every game has, by name. */
  public static final Map<String, Form<?>> SHARED_COMMANDS =
      Collections.unmodifiableMap(Form.allOf(UndoCommand.class, SeatCommand.class));

  /** The options that every game has, each true or false. {@code daily} may also be a date. */
  public static final List<String> SHARED_OPTIONS =
      List.of("public", "daily", "sealed", "holdClock");

  /**
   * Throws a {@link Refusal} if a command, option or event of the game has the name of a shared
   * one.
   */
  public static GameType of(GamePlugin plugin) {
    Game<?, ?, ?> game = plugin.game();
    List<Class<?>> stored = new ArrayList<>(Form.recordsOf(game.types().events(), UndoEvent.class));
    if (game instanceof UndoableGame<?, ?, ?, ?> undoable) {
      stored.addAll(Form.recordsOf(undoable.writes()));
    }
    Map<String, Form<?>> own = Form.allOf(game.types().commands());
    Map<String, Form<?>> all = new LinkedHashMap<>(own);
    all.putAll(SHARED_COMMANDS);
    GameType type =
        new GameType(
            plugin,
            game,
            new EventCodec(stored, Form.recordsOf(SeatEvent.class)),
            Form.of(game.title() + "'s options", game.types().options()),
            own,
            all);
    type.requireNoCommandNamed(SHARED_COMMANDS.keySet());
    type.requireNoneTaken(
        "an option", type.options.fields().stream().map(Field::name).toList(), SHARED_OPTIONS);
    return type;
  }

  /** Stops the start, since such a command would never reach its game. */
  public void requireNoCommandNamed(Set<String> taken) {
    requireNoneTaken("a command", ownCommands.keySet(), taken);
  }

  private void requireNoneTaken(String kind, Collection<String> names, Collection<String> taken) {
    for (String own : names) {
      if (taken.contains(own)) {
        throw new Refusal(
            BAD_REQUEST,
            "the game %s has %s named %s, which is one of Gridlog's own; rename it"
                .formatted(name(), kind, own));
      }
    }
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
