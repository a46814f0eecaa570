package dev.gridlog.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Words for people, in a form that a page can say in its reader's language. {@code
 * docs/translating.md} has the notation.
 *
 * @param key the English wording, with placeholders
 * @param values by placeholder; absent if there are none. Never to be changed
 */
public record Phrase(String key, @Nullable ObjectNode values) {
  private static final String VERBATIM = "{text}";
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\{(\\w+)(?:, (\\w+)(?:, one \\{([^{}]*)} other \\{([^{}]*)})?)?}");
  private static final Pattern BEGINS_WITH_CELL = Pattern.compile("r\\d");

  /**
   * Makes a phrase.
   *
   * @param key a literal, so that the tests of the translations can find it
   * @param values one for each name among the placeholders, in order: a number, a phrase, a list,
   *     or anything else, which stands for its text
   */
  public static Phrase phrase(String key, Object... values) {
    if (values.length == 0 && key.indexOf('{') < 0) {
      // Every move makes a few of these for refusals that it does not meet.
      return new Phrase(key, null);
    }
    List<String> names =
        PLACEHOLDER.matcher(key).results().map(it -> it.group(1)).distinct().toList();
    if (names.size() != values.length) {
      throw new IllegalArgumentException(values.length + " values were given for: " + key);
    }
    ObjectNode named = NODES.objectNode();
    for (int i = 0; i < values.length; i++) {
      named.set(names.get(i), jsonOf(values[i]));
    }
    return new Phrase(key, named);
  }

  /** Text that is the same for every reader. */
  public static Phrase verbatim(String text) {
    return new Phrase(VERBATIM, NODES.objectNode().put("text", text));
  }

  /** Whether it has nothing to translate. */
  public boolean isVerbatim() {
    return key.equals(VERBATIM);
  }

  private static JsonNode jsonOf(Object value) {
    if (value instanceof Phrase it) {
      ObjectNode json = NODES.objectNode().put("key", it.key);
      return it.values == null ? json : json.set("values", it.values);
    } else if (value instanceof Collection<?> items) {
      return NODES.arrayNode().addAll(items.stream().map(Phrase::jsonOf).toList());
    } else if (value instanceof Number number) {
      // As it would be read back, so that the two are equal.
      return number.intValue() == number.longValue()
          ? NODES.numberNode(number.intValue())
          : NODES.numberNode(number.longValue());
    }
    return NODES.textNode(value.toString());
  }

  /** In English. */
  @Override
  public String toString() {
    return write(key, values == null ? NODES.objectNode() : values);
  }

  private static String write(String key, JsonNode values) {
    int note = key.indexOf(" // ");
    return PLACEHOLDER
        .matcher(note < 0 ? key : key.substring(0, note))
        .replaceAll(it -> Matcher.quoteReplacement(fill(it, values.path(it.group(1)))));
  }

  private static String fill(MatchResult placeholder, JsonNode value) {
    List<String> items =
        (value.isArray() ? value.valueStream() : Stream.of(value)).map(Phrase::textOf).toList();
    return switch (String.valueOf(placeholder.group(2))) {
      case "plural" -> placeholder.group(value.asLong() == 1 ? 3 : 4).replace("#", value.asText());
      case "and", "or" -> listed(items, placeholder.group(2));
      case "semicolons" -> String.join("; ", items);
      case "sentences" -> items.stream().map(Phrase::sentence).collect(Collectors.joining(" "));
      default -> String.join(", ", items);
    };
  }

  private static String textOf(JsonNode value) {
    return value.isObject()
        ? write(value.path("key").asText(), value.path("values"))
        : value.asText();
  }

  private static String listed(List<String> items, String lastWord) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " " + lastWord + " " + items.get(last);
  }

  /** A cell's name keeps its small r. */
  private static String sentence(String clause) {
    return BEGINS_WITH_CELL.matcher(clause).lookingAt()
        ? clause + "."
        : Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
  }
}
