package dev.gridlog.text;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Game;
import dev.gridlog.game.Narration;
import dev.gridlog.game.Quote;
import dev.gridlog.protocol.Refusal;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a line that a person typed, such as {@code set r2c3 7}, as the request that it spells.
 * Words fill a command's fields in order, and {@code field=value} names one. Thread-safe.
 */
public final class TypedLine {
  private static final Map<String, List<String>> OUTSIDE_A_GAME =
      Map.of(
          "join", List.of("session", "name"),
          "resume", List.of("session", "token"),
          "watch", List.of("session"),
          "replay", List.of("session", "speed", "from", "to"),
          "cursor", List.of("cell"));
  private static final Map<String, String> SPELLINGS =
      Map.of("resume", "join", "board", "sync", "say", "chat");

  /** These take the rest of the line, as it was typed. */
  private static final Set<String> PHRASES = Set.of("text", "name");

  /** These stay text, even when they look like a number or a switch. */
  private static final Set<String> WORDS =
      Set.of("session", "token", "name", "cell", "word", "help");

  private static final Pattern WORD = Pattern.compile("\\S+");
  private static final Pattern NAMED = Pattern.compile("([A-Za-z]+)=(.*)");

  private final Map<String, List<String>> fieldsByType = new HashMap<>(OUTSIDE_A_GAME);
  private final Map<String, Narration> narrations = new HashMap<>();

  /** {@code shared} holds the commands that every game has. */
  public TypedLine(List<Game> games, List<CommandForm> shared) {
    games.forEach(game -> narrations.put(game.name(), game.narration()));
    Stream.concat(shared.stream(), games.stream().flatMap(game -> game.commands().stream()))
        .forEach(form -> fieldsByType.put(form.type(), form.fields()));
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

  /** Returns the request as JSON, or throws a {@link Refusal}. */
  public ObjectNode read(String line) {
    List<MatchResult> words = WORD.matcher(line).results().toList();
    String typed = words.get(0).group().toLowerCase(Locale.ROOT);
    String type = SPELLINGS.getOrDefault(typed, typed);
    ObjectNode request = JsonNodeFactory.instance.objectNode().put("type", type);
    List<MatchResult> arguments = words.subList(1, words.size());
    List<String> fields = fieldsByType.getOrDefault(typed, fieldsByType.get(type));
    if (type.equals("create")) {
      create(request, arguments.stream().map(MatchResult::group).toList());
    } else if (fields != null) {
      fill(request, fields, arguments, line);
    }
    if (typed.equals("resume") && !request.has("token")) {
      throw new Refusal(BAD_REQUEST, "type it as: resume CODE TOKEN");
    }
    return request;
  }

  private static void fill(
      ObjectNode request, List<String> fields, List<MatchResult> words, String line) {
    Deque<String> open = new ArrayDeque<>(fields);
    for (MatchResult match : words) {
      String word = match.group();
      String next = open.peek();
      Matcher named = NAMED.matcher(word);
      if (next != null && PHRASES.contains(next)) {
        request.put(next, line.substring(match.start()).strip());
        return;
      } else if (named.matches() && open.remove(named.group(1))) {
        request.set(named.group(1), value(named.group(1), named.group(2)));
      } else if (word.equals("all") && open.remove(word)) {
        request.put(word, true);
      } else if ("digits".equals(next)) {
        word.replace(",", "")
            .chars()
            .forEach(c -> request.withArray(next).add(value(next, Character.toString(c))));
      } else if (next != null) {
        request.set(open.remove(), value(next, word));
      } else {
        throw new Refusal(BAD_REQUEST, Quote.of(word) + " is a word too many; type help");
      }
    }
    if (open.contains("digits")) {
      request.withArray("digits");
    }
  }

  private void create(ObjectNode request, List<String> words) {
    if (words.isEmpty()) {
      return;
    }
    String game = words.get(0).toLowerCase(Locale.ROOT);
    ObjectNode options = request.put("game", game).putObject("options");
    Narration narration = narrations.get(game);
    for (int i = 1; narration != null && i < words.size(); i++) {
      String word = words.get(i);
      Matcher named = NAMED.matcher(word);
      if (named.matches()) {
        String name = named.group(1);
        (name.equals("name") ? request : options).set(name, value(name, named.group(2)));
      } else {
        Map.Entry<String, String> option =
            narration.optionFor(word).orElseThrow(() -> noOption(word, game));
        options.set(option.getKey(), value(option.getKey(), option.getValue()));
      }
    }
  }

  private static Refusal noOption(String word, String game) {
    return new Refusal(
        BAD_REQUEST,
        "%s is no option of %s; give your name as name=Ann, or type help"
            .formatted(Quote.of(word), game));
  }

  private static JsonNode value(String field, String word) {
    JsonNodeFactory json = JsonNodeFactory.instance;
    if (WORDS.contains(field)) {
      // A whole link may stand for the code that it ends with.
      return json.textNode(
          field.equals("session") ? word.substring(word.lastIndexOf('/') + 1) : word);
    }
    return switch (word) {
      case "true", "on", "yes" -> json.booleanNode(true);
      case "false", "off", "no" -> json.booleanNode(false);
      default ->
          word.matches("-?\\d{1,19}(\\.\\d{1,9})?")
              ? json.numberNode(new BigDecimal(word))
              : json.textNode(word);
    };
  }

  /** What can be typed, in any of these games. */
  public static String help(Collection<Game> games) {
    List<String> lines = new ArrayList<>();
    games.forEach(game -> lines.addAll(game.narration().usage()));
    lines.addAll(
        List.of(
            "join CODE NAME           take a seat; also: watch CODE, resume CODE TOKEN",
            "board                    draw the game",
            "undo, redo               your own moves",
            "chat TEXT                also: rename NAME, leave",
            "kick p2, lock            for the host; also: release p2, promote p2, lock off, claim",
            "replay CODE 4            play a recording at four times its pace; stop ends it"));
    return String.join("\n", lines);
  }
}
