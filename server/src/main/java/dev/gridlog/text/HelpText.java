package dev.gridlog.text;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.command.Field;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.text.Quote;
import dev.gridlog.state.GameType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The answer to {@code help}: a line for each command record, from its {@link CommandType}. */
public final class HelpText {
  private HelpText() {}

  /** Each game's own commands, then those that all share, then the other requests. */
  public static String of(Collection<GameType> games, Collection<Form<?>> requests) {
    return Stream.concat(
            games.stream().flatMap(HelpText::all), shared(requests).map(HelpText::line))
        .collect(Collectors.joining("\n"));
  }

  /** One game's lines, or one command's with its fields. {@code topic} is in lower case. */
  public static String on(String topic, Collection<GameType> games, Collection<Form<?>> requests) {
    String type = TypedLine.typeOf(topic);
    List<String> lines = new ArrayList<>();
    shared(requests).filter(form -> form.name().equals(type)).forEach(it -> addUsage(it, lines));
    for (GameType game : games) {
      Form<?> own = game.ownCommands().get(type);
      if (game.name().equals(topic)) {
        all(game).forEach(lines::add);
      } else if (type.equals("create")) {
        creating(game).forEach(lines::add);
      } else if (own != null) {
        if (games.size() > 1) {
          lines.add("In " + game.game().title() + ":");
        }
        addUsage(own, lines);
      }
    }
    return lines.isEmpty()
        ? "There is no command " + Quote.of(topic) + " here. Type help for the list."
        : String.join("\n", lines);
  }

  private static Stream<Form<?>> shared(Collection<Form<?>> requests) {
    return Stream.concat(GameType.SHARED_COMMANDS.values().stream(), requests.stream());
  }

  private static Stream<String> all(GameType game) {
    return Stream.concat(creating(game), game.ownCommands().values().stream().map(HelpText::line));
  }

  private static Stream<String> creating(GameType game) {
    return Stream.of(
        line(game.options()),
        game.options().fields().stream()
            .map(HelpText::option)
            .collect(Collectors.joining(" ", "  options: ", "")));
  }

  private static void addUsage(Form<?> form, List<String> lines) {
    lines.add(line(form));
    for (Field field : form.fields()) {
      // These are for JSON alone.
      if (!JsonNode.class.isAssignableFrom(field.type())) {
        lines.add(
            "  %s%s: %s"
                .formatted(field.name(), field.optional() ? " (optional)" : "", field.expected()));
      }
    }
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
