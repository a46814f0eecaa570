package dev.gridlog.game.command;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON into one kind of record. Thread-safe.
 *
 * @param name what the fields belong to, for messages
 */
public record Form<T>(
    String name,
    Class<T> type,
    List<Field> fields,
    List<String> names,
    Constructor<T> constructor) {
  public static <T> Form<T> of(String name, Class<T> type) {
    RecordComponent[] components = type.getRecordComponents();
    try {
      Constructor<T> constructor =
          type.getDeclaredConstructor(
              Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      List<Field> fields = Stream.of(components).map(Field::of).toList();
      return new Form<>(name, type, fields, fields.stream().map(Field::name).toList(), constructor);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("a record has a constructor for its components", e);
    }
  }

  /** The forms of the {@link CommandType}s among some sealed interfaces' records, by name. */
  public static Map<String, Form<?>> allOf(Class<?>... families) {
    Map<String, Form<?>> forms = new LinkedHashMap<>();
    for (Class<?> type : recordsOf(families)) {
      CommandType command = type.getAnnotation(CommandType.class);
      if (command != null && forms.put(command.name(), of(command.name(), type)) != null) {
        throw new Refusal(BAD_REQUEST, "two commands are named " + command.name());
      }
    }
    return forms;
  }

  /** A sealed interface stands for its records, by name: the compiler's own order varies. */
  public static List<Class<?>> recordsOf(Class<?>... types) {
    return Stream.of(types)
        .<Class<?>>flatMap(
            type ->
                type.isSealed()
                    ? recordsOf(type.getPermittedSubclasses()).stream()
                        .sorted(comparing(Class::getSimpleName))
                    : Stream.of(type))
        .distinct()
        .toList();
  }

  public CommandType about() {
    return requireNonNull(
        type.getAnnotation(CommandType.class), () -> type + " has no @CommandType");
  }

  /** Refuses a field that is unknown, missing, or of the wrong type or range. */
  public T read(ObjectNode json) {
    requireKnown(json);
    return readKnown(json);
  }

  public void requireKnown(ObjectNode json) {
    for (Map.Entry<String, JsonNode> given : json.properties()) {
      if (!names.contains(given.getKey())) {
        String allowed = names.isEmpty() ? "it has none" : "allowed: " + String.join(", ", names);
        throw new Refusal(
            BAD_REQUEST, Quote.of(given.getKey()) + " is not a field of " + name + "; " + allowed);
      }
    }
  }

  /** Like {@link #read}, and passes over unknown fields. */
  public T readKnown(ObjectNode json) {
    try {
      @Nullable Object[] values = new Object[fields.size()];
      Arrays.setAll(values, place -> fields.get(place).read(json));
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof Refusal refusal ? refusal : new IllegalStateException(e);
    }
  }
}
