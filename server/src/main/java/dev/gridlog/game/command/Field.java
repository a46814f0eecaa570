package dev.gridlog.game.command;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.protocol.Refusal;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One component of a command record, and the JSON that it may be read from.
 *
 * @param expected what it may hold, in words
 * @param reader gives null for what it may not
 */
public record Field(
    String name,
    Class<?> type,
    boolean optional,
    @Nullable Typed typed,
    @Nullable OverriddenBy overriddenBy,
    String expected,
    Function<JsonNode, @Nullable Object> reader) {
  public static final String PLAYER = "p[1-9]\\d{0,8}";

  private record Kind(
      String expected, Predicate<JsonNode> fits, Function<JsonNode, Object> value) {}

  static Field of(RecordComponent component) {
    Class<?> type = MethodType.methodType(component.getType()).wrap().returnType();
    Kind kind = kindOf(type, component.getAnnotation(Range.class));
    return new Field(
        component.getName(),
        type,
        component.getAnnotatedType().isAnnotationPresent(Nullable.class),
        component.getAnnotation(Typed.class),
        component.getAnnotation(OverriddenBy.class),
        kind.expected(),
        json -> kind.fits().test(json) ? kind.value().apply(json) : null);
  }

  private static Kind kindOf(Class<?> type, @Nullable Range range) {
    boolean isInt = type != Long.class;
    long min = range != null ? range.min() : isInt ? Integer.MIN_VALUE : Long.MIN_VALUE;
    long max =
        Math.min(
            range == null ? Long.MAX_VALUE : range.max(),
            isInt ? Integer.MAX_VALUE : Long.MAX_VALUE);
    String bounds =
        range == null
            ? ""
            : max == Long.MAX_VALUE ? ", " + min + " or more" : " from " + min + " to " + max;
    Predicate<JsonNode> isWhole =
        it ->
            it.canConvertToLong()
                && it.canConvertToExactIntegral()
                && it.longValue() >= min
                && it.longValue() <= max;
    if (type == Integer.class) {
      return new Kind("a whole number" + bounds, isWhole, JsonNode::intValue);
    } else if (type == Long.class) {
      return new Kind("a whole number" + bounds, isWhole, JsonNode::longValue);
    } else if (type == Double.class) {
      return new Kind(
          "a number" + bounds,
          it -> it.isNumber() && it.doubleValue() >= min && it.doubleValue() <= max,
          JsonNode::doubleValue);
    } else if (type == List.class) {
      return new Kind(
          "a list of whole numbers" + bounds,
          it -> it.isArray() && it.valueStream().allMatch(isWhole),
          it -> it.valueStream().map(JsonNode::intValue).toList());
    } else if (type == String.class) {
      return new Kind("a string", JsonNode::isTextual, JsonNode::textValue);
    } else if (type == Boolean.class) {
      return new Kind("true or false", JsonNode::isBoolean, JsonNode::booleanValue);
    } else if (type == Cell.class) {
      return new Kind(
          "a string like \"r2c3\"", JsonNode::isTextual, it -> Cell.parse(it.textValue()));
    } else if (type == PlayerId.class) {
      return new Kind(
          "a player, like \"p1\"",
          it -> it.asText().matches(PLAYER),
          it -> PlayerId.parse(it.textValue()));
    } else if (type.isEnum()) {
      List<String> words = choicesOf(type);
      return new Kind(
          "one of: " + String.join(", ", words),
          it -> it.isTextual() && words.contains(it.textValue()),
          it -> type.getEnumConstants()[words.indexOf(it.textValue())]);
    } else if (JsonNode.class.isAssignableFrom(type)) {
      return new Kind(type == ArrayNode.class ? "a list" : "an object", type::isInstance, it -> it);
    }
    throw new IllegalArgumentException("a command cannot have a field of " + type);
  }

  /** An enum's constants in lower case. Any other type has none. */
  public static List<String> choicesOf(Class<?> type) {
    return type.isEnum()
        ? Stream.of(type.getEnumConstants())
            .map(it -> ((Enum<?>) it).name().toLowerCase(Locale.ROOT))
            .toList()
        : List.of();
  }

  /** JSON null counts as absent. A {@link Refusal} names the field and what it may hold. */
  @Nullable Object read(ObjectNode fields) {
    boolean isGiven =
        fields.hasNonNull(name)
            && (overriddenBy == null || !fields.hasNonNull(overriddenBy.value()));
    Object value = isGiven ? reader.apply(fields.get(name)) : null;
    if (value == null && (isGiven || !optional)) {
      throw new Refusal(
          BAD_REQUEST, name + (isGiven ? " must be " : " is missing: it must be ") + expected);
    }
    return value;
  }
}
