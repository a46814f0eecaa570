package dev.gridlog.text;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.command.Field;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line that a person typed, such as {@code set r2c3 7}. Its words fill a record's fields in
 * order, and {@code field=value} names one.
 */
public final class TypedLine {
  private static final Map<String, String> SPELLINGS =
      Map.of("resume", "join", "board", "sync", "say", "chat");
  private static final Pattern WORD = Pattern.compile("\\S+");
  private static final Pattern NAMED = Pattern.compile("([A-Za-z]+)=(.*)");
  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

  private final String line;
  private final String verb;
  private final List<MatchResult> words;
  private final Games games;

  public TypedLine(String line, Games games) {
    List<MatchResult> all = WORD.matcher(line).results().toList();
    this.line = line;
    this.verb = all.get(0).group().toLowerCase(Locale.ROOT);
    this.words = all.subList(1, all.size());
    this.games = games;
  }

  /** Whether a frame begins with a word. Anything else is read as JSON, and explained as such. */
  public static boolean isOne(byte[] frame) {
    for (byte next : frame) {
      if (!Character.isWhitespace(next)) {
        return next > 0 && Character.isLetter(next);
      }
    }
    return false;
  }

  public String type() {
    return typeOf(verb);
  }

  /** The name of the request that a word in lower case stands for. */
  static String typeOf(String verb) {
    return SPELLINGS.getOrDefault(verb, verb);
  }

  /** The word after the verb, as in {@code help set}. */
  public @Nullable String topic() {
    return words.isEmpty() ? null : words.get(0).group().toLowerCase(Locale.ROOT);
  }

  /** Returns the fields as JSON, or throws a {@link Refusal}. */
  public ObjectNode fieldsFor(Form<?> form) {
    if (verb.equals("create")) {
      return create();
    }
    ObjectNode json =
        fill(
            form.fields().stream()
                .filter(field -> !(verb.equals("resume") && field.name().equals("name")))
                .toList());
    if (verb.equals("resume") && !json.has("token")) {
      throw new Refusal(BAD_REQUEST, "type it as: resume CODE TOKEN");
    }
    return json;
  }

  private ObjectNode fill(List<Field> fields) {
    ObjectNode json = JSON.objectNode();
    List<Field> open = new ArrayList<>(fields);
    for (MatchResult match : words) {
      String word = match.group();
      Field next = open.isEmpty() ? null : open.get(0);
      Matcher named = NAMED.matcher(word);
      // The bare name of a switch turns it on.
      boolean hasValue = named.matches();
      Field field = fieldNamed(open, hasValue ? named.group(1) : word);
      if (next != null && next.typed() != null && next.typed().restOfLine()) {
        return json.put(next.name(), line.substring(match.start()).strip());
      } else if (field != null && (hasValue || field.type() == Boolean.class)) {
        open.remove(field);
        json.set(field.name(), value(field, hasValue ? named.group(2) : "on"));
      } else if (next == null) {
        throw new Refusal(BAD_REQUEST, Quote.of(word) + " is a word too many; type help");
      } else if (next.type() == List.class) {
        word.replace(",", "")
            .chars()
            .forEach(
                digit -> json.withArray(next.name()).add(value(null, Character.toString(digit))));
      } else {
        json.set(open.remove(0).name(), value(next, word));
      }
    }
    open.stream()
        .filter(field -> field.type() == List.class)
        .forEach(field -> json.withArray(field.name()));
    return json;
  }

  /** The game, then its options in any order. */
  private ObjectNode create() {
    ObjectNode json = JSON.objectNode();
    if (words.isEmpty()) {
      return json;
    }
    GameType game = games.named(words.get(0).group().toLowerCase(Locale.ROOT));
    ObjectNode options = json.put("game", game.name()).putObject("options");
    for (MatchResult match : words.subList(1, words.size())) {
      Matcher named = NAMED.matcher(match.group());
      if (!named.matches()) {
        setBareOption(options, game, match.group());
      } else if (named.group(1).equals("name")) {
        json.put("name", named.group(2));
      } else {
        options.set(
            named.group(1),
            value(fieldNamed(game.options().fields(), named.group(1)), named.group(2)));
      }
    }
    return json;
  }

  private static void setBareOption(ObjectNode options, GameType game, String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    for (Field field : game.options().fields()) {
      Matcher bare =
          Pattern.compile(
                  field.typed() == null ? "" : field.typed().bareWord(), Pattern.CASE_INSENSITIVE)
              .matcher(word);
      if (bare.matches() || Field.choicesOf(field.type()).contains(lower)) {
        options.set(
            field.name(),
            value(field, bare.matches() ? bare.group(Math.min(1, bare.groupCount())) : lower));
        return;
      }
    }
    throw new Refusal(
        BAD_REQUEST,
        "%s is no option of %s; give your name as name=Ann, or type help"
            .formatted(Quote.of(word), game.name()));
  }

  private static @Nullable Field fieldNamed(List<Field> fields, String name) {
    return fields.stream().filter(field -> field.name().equals(name)).findAny().orElse(null);
  }

  private static JsonNode value(@Nullable Field field, String word) {
    if (field != null && (field.type() == String.class || field.type() == Cell.class)) {
      // A whole link may stand for the code that it ends with.
      return JSON.textNode(
          field.name().equals("session") ? word.substring(word.lastIndexOf('/') + 1) : word);
    }
    return switch (word) {
      case "true", "on", "yes" -> JSON.booleanNode(true);
      case "false", "off", "no" -> JSON.booleanNode(false);
      default ->
          word.matches("-?\\d{1,19}(\\.\\d{1,9})?")
              ? JSON.numberNode(new BigDecimal(word))
              : JSON.textNode(word);
    };
  }
}
