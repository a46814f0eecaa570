package dev.gridlog.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.Wire;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Hides what differs from run to run: new ids, tokens and times. What was stored before the server
 * started stays, and so must be equal.
 *
 * <p>An id is named for the first to hear it: {@code <ann.session>}, {@code <ann.watch>}, {@code
 * <ann.token>}, and for her next, {@code <ann.session2>}.
 */
final class Masks {
  private static final Map<String, Pattern> IDS =
      Map.of(
          "session", Pattern.compile("(?:\"session\":\"|with: join )([a-z0-9]{12})\\b"),
          "watch", Pattern.compile("(?:\"watch\":\"|with: watch )([a-z0-9]{12})\\b"),
          "token", Pattern.compile("(?:\"token\":\"|with: resume \\w+ )([a-f0-9]{32})\\b"));
  private static final Pattern TIME = Pattern.compile("(?<=[\"a-zA-Z]:)\\d{13}\\b");
  private static final Pattern DURATION =
      Pattern.compile("(\"(?:millis|playedMillis|millisLeft)\":|\\bmillis )\\d+");
  private static final Pattern PLAYED_UP_TO_NOW =
      Pattern.compile("(\"at\":<time>,(?:\"millis\":|.*\"patch\":.*\"playedMillis\":))\\d+");

  /** Lines that the text format has gained since 0.1.0. TypedPlayTest holds their wording. */
  private static final Pattern ADDED_LINES =
      Pattern.compile("\n(?:Key: | {4}Clash: | {4}Candidates of r).*");

  /** These may nest, so they are taken out of the tree. */
  private static final List<String> ADDED_FIELDS =
      List.of("key", "values", "everydayCount", "kind", "standings");

  /** 0.1.0 left an escape code raw in a caption, where it is now spelled out. */
  private static final Pattern SPELLED_ESCAPE =
      Pattern.compile("(\"caption\":\"said: [^\"]*)<U\\+001B>");

  private static final Comparator<String> TYPE_FIRST =
      Comparator.<String, Boolean>comparing(name -> !name.equals("type"))
          .thenComparing(Comparator.naturalOrder());

  /** Whether the games are played during the run, so that no duration can be equal. */
  enum Games {
    LIVE,
    STORED
  }

  private final String spelledOut;
  private final long startedAt;
  private final Pattern durations;
  private final Map<String, String> ids = new LinkedHashMap<>();

  Masks(Script script, long startedAt, Games games) {
    this.spelledOut = script.requests();
    this.startedAt = startedAt;
    this.durations = games == Games.LIVE ? DURATION : PLAYED_UP_TO_NOW;
  }

  /** The ids and tokens that were heard, by name, oldest first. */
  Map<String, String> ids() {
    return Collections.unmodifiableMap(ids);
  }

  String reveal(String step) {
    for (Map.Entry<String, String> id : ids.entrySet()) {
      step = step.replace(id.getKey(), id.getValue());
    }
    return step;
  }

  String hide(String who, String message) {
    message = ADDED_LINES.matcher(message).replaceAll("");
    message = SPELLED_ESCAPE.matcher(message).replaceAll("$1\\\\u001B");
    for (Map.Entry<String, Pattern> kind : IDS.entrySet()) {
      for (Matcher found = kind.getValue().matcher(message); found.find(); ) {
        name(who + "." + kind.getKey(), found.group(1));
      }
    }
    for (Map.Entry<String, String> id : ids.entrySet()) {
      message = message.replace(id.getValue(), id.getKey());
    }
    message =
        TIME.matcher(message)
            .replaceAll(time -> Long.parseLong(time.group()) < startedAt ? "$0" : "<time>");
    return durations.matcher(message).replaceAll("$1<millis>");
  }

  private void name(String stem, String id) {
    if (!ids.containsValue(id) && !spelledOut.contains(id)) {
      String name = "<" + stem + ">";
      for (int number = 2; ids.containsKey(name); number++) {
        name = "<" + stem + number + ">";
      }
      ids.put(name, id);
    }
  }

  /** A JSON message with its fields in a fixed order, and without the wording of {@code help}. */
  static String sorted(String json) {
    ObjectNode message = Wire.decodeObject(json.getBytes(UTF_8));
    if (message.path("type").asText().equals("ack") && !message.path("text").asText().isBlank()) {
      message.put("text", "<help>");
    }
    sort(message);
    return Wire.line(message);
  }

  private static void sort(JsonNode node) {
    node.forEach(Masks::sort);
    if (node instanceof ObjectNode object) {
      object.remove(ADDED_FIELDS);
      Map<String, JsonNode> fields = new TreeMap<>(TYPE_FIRST);
      object.properties().forEach(field -> fields.put(field.getKey(), field.getValue()));
      object.removeAll().setAll(fields);
    }
  }
}
