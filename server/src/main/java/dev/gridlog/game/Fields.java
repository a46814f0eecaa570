package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * The fields of a request or of its options. Every reader throws a {@link Refusal} that names the
 * field and what it may hold. A field that is JSON null counts as absent.
 */
public final class Fields {
  private final ObjectNode json;

  public Fields(ObjectNode json) {
    this.json = json;
  }

  /**
   * Refuses any field that is not named.
   *
   * @param owner what the fields belong to, for the message
   */
  public Fields allowing(String owner, List<String> names) {
    for (Map.Entry<String, JsonNode> field : json.properties()) {
      if (!names.contains(field.getKey())) {
        String allowed = names.isEmpty() ? "it has none" : "allowed: " + String.join(", ", names);
        throw new Refusal(
            BAD_REQUEST, Quote.of(field.getKey()) + " is not a field of " + owner + "; " + allowed);
      }
    }
    return this;
  }

  /** The other fields, for when one has been dealt with. */
  public Fields without(String name) {
    return new Fields(json.deepCopy().without(name));
  }

  public Fields with(String name, long value) {
    return new Fields(json.deepCopy().put(name, value));
  }

  public boolean has(String name) {
    return json.hasNonNull(name);
  }

  public String text(String name) {
    return read(name, JsonNode::isTextual, "a string").textValue();
  }

  public boolean flag(String name, boolean ifAbsent) {
    return has(name) ? read(name, JsonNode::isBoolean, "true or false").booleanValue() : ifAbsent;
  }

  /** One of an enum's constants, by its name in lower case. */
  public <T extends Enum<T>> Optional<T> choice(String name, Class<T> type) {
    if (!has(name)) {
      return Optional.empty();
    }
    List<String> words =
        Stream.of(type.getEnumConstants()).map(it -> it.name().toLowerCase(Locale.ROOT)).toList();
    JsonNode word =
        read(
            name,
            value -> value.isTextual() && words.contains(value.textValue()),
            "one of: " + String.join(", ", words));
    return Optional.of(type.getEnumConstants()[words.indexOf(word.textValue())]);
  }

  /** The {@code seed} option, or a random seed if it is absent. */
  public long seed(RandomGenerator random) {
    return has("seed")
        ? read("seed", value -> isWhole(value, Long.MIN_VALUE, Long.MAX_VALUE), "a whole number")
            .longValue()
        : random.nextLong();
  }

  public double number(String name, int min, int max) {
    return read(
            name,
            value -> value.isNumber() && value.doubleValue() >= min && value.doubleValue() <= max,
            "a number from " + min + " to " + max)
        .doubleValue();
  }

  public Cell cell(String name) {
    return Cell.parse(read(name, JsonNode::isTextual, "a string like \"r2c3\"").textValue());
  }

  public int integer(String name, int min, int max) {
    JsonNode value = json.path(name);
    if (!isWhole(value, min, max)) {
      throw refusal(name, "a whole number from " + min + " to " + max);
    }
    return value.intValue();
  }

  public int integer(String name, int min, int max, int ifAbsent) {
    return has(name) ? integer(name, min, max) : ifAbsent;
  }

  public PlayerId player(String name) {
    return PlayerId.parse(
        read(name, value -> value.asText().matches("p[1-9]\\d{0,8}"), "a player, like \"p1\"")
            .textValue());
  }

  public long seq(String name) {
    return read(name, value -> isWhole(value, 0, Long.MAX_VALUE), "a whole number, 0 or more")
        .longValue();
  }

  public List<Integer> integers(String name, int min, int max) {
    JsonNode list = json.path(name);
    if (!list.isArray() || !list.valueStream().allMatch(value -> isWhole(value, min, max))) {
      throw refusal(name, "a list of whole numbers from " + min + " to " + max);
    }
    return list.valueStream().map(JsonNode::intValue).toList();
  }

  /** The elements of a list, or none if it is absent. */
  public List<JsonNode> optionalList(String name) {
    return has(name) ? read(name, JsonNode::isArray, "a list").valueStream().toList() : List.of();
  }

  /** The fields of an object, or none if it is absent. */
  public Fields optionalObject(String name) {
    return new Fields(
        has(name)
            ? (ObjectNode) read(name, JsonNode::isObject, "an object")
            : JsonNodeFactory.instance.objectNode());
  }

  private JsonNode read(String name, Predicate<JsonNode> fits, String expected) {
    JsonNode value = json.path(name);
    if (!fits.test(value)) {
      throw refusal(name, expected);
    }
    return value;
  }

  private Refusal refusal(String name, String expected) {
    return new Refusal(
        BAD_REQUEST, name + (has(name) ? " must be " : " is missing: it must be ") + expected);
  }

  private static boolean isWhole(JsonNode value, long min, long max) {
    return value.isNumber()
        && value.canConvertToLong()
        && value.canConvertToExactIntegral()
        && value.longValue() >= min
        && value.longValue() <= max;
  }
}
