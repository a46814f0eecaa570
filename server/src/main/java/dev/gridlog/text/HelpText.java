package dev.gridlog.text;

import dev.gridlog.game.command.Field;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.state.GameType;
import dev.gridlog.state.seats.SeatCommand;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The answer to {@code help}: a line for each command record, from its {@link CommandType}. */
public final class HelpText {
  private HelpText() {}

  /** Each game's own commands, then those that all share, then the other requests. */
  public static String of(Collection<GameType> games, Collection<Form<?>> requests) {
    List<String> lines = new ArrayList<>();
    Set<Form<?>> shared =
        new LinkedHashSet<>(Form.allOf(UndoCommand.class, SeatCommand.class).values());
    for (GameType game : games) {
      lines.add(line(game.options()));
      lines.add(
          "  options: "
              + game.options().fields().stream()
                  .map(HelpText::option)
                  .collect(Collectors.joining(" ")));
      Form.allOf(game.game().types().commands()).values().forEach(form -> lines.add(line(form)));
    }
    Stream.concat(shared.stream(), requests.stream()).forEach(form -> lines.add(line(form)));
    return String.join("\n", lines);
  }

  private static String line(Form<?> form) {
    return "%-24s %s"
        .formatted(
            form.about().name() + " " + form.about().example(),
            (form.about().hostOnly() ? "host: " : "") + form.about().help());
  }

  private static String option(Field field) {
    return field.name()
        + "="
        + (field.type() == Boolean.class
            ? "on|off"
            : String.join("|", Field.choicesOf(field.type())));
  }
}
