package dev.gridlog.table;

import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Game;
import dev.gridlog.game.Quote;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A game, with what sessions derive from it once.
 *
 * @param commands the game's own and those that every game has, by type
 */
public record Rules(Game game, EventCodec codec, Map<String, CommandForm> commands) {

  static Rules of(Game game) {
    return new Rules(
        game,
        new EventCodec(game),
        Stream.concat(Table.COMMANDS.stream(), game.commands().stream())
            .collect(Collectors.toUnmodifiableMap(CommandForm::type, Function.identity())));
  }

  public boolean mayBeSlow(String type) {
    CommandForm form = commands.get(type);
    return form != null && form.mayBeSlow();
  }

  /** The refusal of a type that is no request, or none in this game. */
  public Refusal unknownType(String type) {
    String known = String.join(", ", new TreeSet<>(commands.keySet()));
    return new Refusal(
        ErrorCode.UNKNOWN_TYPE,
        "type %s is unknown; the commands of %s are: %s"
            .formatted(Quote.of(type), game.name(), known));
  }
}
