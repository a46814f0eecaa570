package dev.gridlog.codec;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Private;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.game.undo.Write;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.seats.SeatEvent;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * The tables in docs/events.md are made from the records. Their last column, and the text above the
 * first heading, are written in the page itself and carried over.
 */
class EventsPageTest {
  private static final Path PAGE = Path.of("../docs/events.md");
  private static final String UNEXPLAINED = "UNEXPLAINED";
  private static final Map<Type, String> PLAIN_TYPES =
      Map.ofEntries(
          Map.entry(int.class, "integer"),
          Map.entry(Integer.class, "integer"),
          Map.entry(long.class, "integer"),
          Map.entry(Long.class, "integer"),
          Map.entry(double.class, "number"),
          Map.entry(Double.class, "number"),
          Map.entry(boolean.class, "boolean"),
          Map.entry(Boolean.class, "boolean"),
          Map.entry(String.class, "string"),
          Map.entry(ObjectNode.class, "object"),
          Map.entry(Cell.class, "cell"),
          Map.entry(PlayerId.class, "player"),
          Map.entry(Digits.class, "[integer]"));

  private final Map<String, String> meanings = new HashMap<>();
  private final StringBuilder page = new StringBuilder();

  /** The records that the section's fields hold, which get a table of their own. */
  private final List<Class<?>> nested = new ArrayList<>();

  private String heading = "";

  @Test
  void thePageHasEveryEventWithItsFields() throws IOException {
    String written = Files.readString(PAGE).replace("\r\n", "\n");
    readMeanings(written);
    page.append(written, 0, written.indexOf("\n## "));

    addSection("Every game", Form.recordsOf(SeatEvent.class, UndoEvent.class), List.of());
    for (GamePlugin plugin : ServiceLoader.load(GamePlugin.class)) {
      Game<?, ?, ?> game = plugin.game();
      addSection(
          game.name().substring(0, 1).toUpperCase(Locale.ROOT) + game.name().substring(1),
          Form.recordsOf(game.types().events()),
          game instanceof UndoableGame<?, ?, ?, ?> it ? Form.recordsOf(it.writes()) : List.of());
    }
    Path fresh = Files.writeString(Path.of("target/events.md"), page);

    assertThat(written)
        .withFailMessage(
            "The records have changed. Copy %s over docs/events.md", fresh.toAbsolutePath())
        .isEqualTo(page.toString());
    assertThat(written.lines().filter(line -> line.contains(UNEXPLAINED)))
        .as("rows of docs/events.md that must say what they mean")
        .isEmpty();
  }

  private void readMeanings(String written) {
    String record = "";
    for (String line : written.lines().toList()) {
      String[] columns = line.split("\\|", -1);
      if (line.startsWith("## ")) {
        heading = line.substring(3);
      } else if (columns.length == 6) {
        record = columns[1].isBlank() ? record : columns[1].strip();
        meanings.put(heading + record + columns[2].strip().replace("?", ""), columns[4].strip());
      }
    }
  }

  private void addSection(String title, List<Class<?>> events, List<Class<?>> parts) {
    heading = title;
    nested.clear();
    page.append("\n## ").append(title).append("\n");
    addTable("Event", events.stream().sorted(comparing(EventsPageTest::nameOf)).toList());
    addTable("Part", parts);
    addTable("Object", nested);
  }

  /** By index, as the rows of a nested record can add to the list. */
  private void addTable(String kind, List<Class<?>> records) {
    if (!records.isEmpty()) {
      page.append("\n| ").append(kind).append(" | Field | Type | Means |\n|---|---|---|---|\n");
    }
    for (int i = 0; i < records.size(); i++) {
      String name = "`" + nameOf(records.get(i)) + "`";
      page.append("| %s | | | %s |\n".formatted(name, meaningOf(name)));
      for (RecordComponent field : records.get(i).getRecordComponents()) {
        if (!field.isAnnotationPresent(Private.class)) {
          String key = "`" + field.getName() + "`";
          String optional = field.getAnnotatedType().isAnnotationPresent(Nullable.class) ? "?" : "";
          page.append(
              "| | %s%s | %s | %s |\n"
                  .formatted(key, optional, typeOf(field.getGenericType()), meaningOf(name + key)));
        }
      }
    }
  }

  private String meaningOf(String row) {
    return meanings.getOrDefault(heading + row, UNEXPLAINED);
  }

  private String typeOf(Type type) {
    if (PLAIN_TYPES.containsKey(type)) {
      return PLAIN_TYPES.get(type);
    } else if (type instanceof ParameterizedType generic) {
      Type[] of = generic.getActualTypeArguments();
      return generic.getRawType() == Map.class
          ? "{%s: %s}".formatted(typeOf(of[0]), typeOf(of[1]))
          : "[" + typeOf(of[0]) + "]";
    }
    Class<?> named = (Class<?>) type;
    if (named.isEnum()) {
      return Stream.of(named.getEnumConstants())
          .map(constant -> "`" + Wire.tree(constant).asText() + "`")
          .collect(Collectors.joining(", "));
    } else if (named.isRecord() && !nested.contains(named)) {
      nested.add(named);
    }
    return named == Write.class ? "part" : nameOf(named);
  }

  private static String nameOf(Class<?> record) {
    JsonTypeName stored = record.getAnnotation(JsonTypeName.class);
    return stored != null
        ? stored.value()
        : record.getSimpleName().replaceAll("\\B[A-Z]", " $0").toLowerCase(Locale.ROOT);
  }
}
