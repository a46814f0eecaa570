package dev.gridlog.kakuro;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.GameText;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Kakuro in words. */
final class KakuroText implements GameText {
  @Override
  public List<String> draw(JsonNode state) {
    return KakuroDrawing.of(state);
  }

  @Override
  public String caption(Moment moment) {
    JsonNode board = moment.after().path("board");
    String hinted = board.at("/hint/cell").asText();
    return switch (moment.event()) {
      case "countdown_started" -> "started the countdown";
      case "race_started" -> moment.by() == null ? "The race is on" : "started the race";
      case "race_ended" -> "ended the race";
      case "candidates_shown" -> "asked for the candidates" + where(moment);
      case "candidates_hidden" -> "hid the candidates" + where(moment);
      case "hinted" -> "asked for a hint, which points to " + hinted;
      case "checked" -> "asked for a check: " + verdict(board.path("check"));
      case "digit_deduced" ->
          "had the solver write "
              + board.path("cells").path(hinted).path("digit")
              + " in "
              + hinted;
      default -> move(moment);
    };
  }

  private static String where(Moment moment) {
    JsonNode cells = moment.patch().at("/board/cells");
    return cells.size() == 1 ? " of " + cells.fieldNames().next() : "";
  }

  private static String verdict(JsonNode check) {
    if (check.path("solvable").asBoolean()) {
      return "all is well";
    }
    return check.has("lastGood")
        ? "there is a mistake, and all was well until step " + check.get("lastGood")
        : "the puzzle has no solution";
  }

  /** One cell before and after. */
  private record Change(String cell, JsonNode before, JsonNode after) {
    boolean isOf(String part) {
      return !before.path(part).equals(after.path(part));
    }

    String old(String part) {
      return say(before.path(part));
    }

    String fresh(String part) {
      return say(after.path(part));
    }

    private static String say(JsonNode value) {
      return value.isArray()
          ? value.valueStream().map(JsonNode::asText).collect(Collectors.joining(" "))
          : value.asText();
    }
  }

  private static String move(Moment moment) {
    // A replay has each racer's cells under the player, from before the first move.
    String theirs = "/players/" + moment.by() + "/cells";
    String at = moment.before().at(theirs).isObject() ? theirs : "/board/cells";
    List<Change> changes =
        moment
            .patch()
            .at(at)
            .propertyStream()
            .map(Map.Entry::getKey)
            .map(
                cell ->
                    new Change(
                        cell, moment.before().at(at).path(cell), moment.after().at(at).path(cell)))
            .filter(change -> change.isOf("digit") || change.isOf("marks"))
            .toList();
    JsonNode rank = moment.patch().at("/players/" + moment.by() + "/rank");
    String finish = rank.isNumber() ? ", and finished in place " + rank : "";
    boolean namesACell = changes.size() == 1 && !moment.event().equals("rewound");
    return (namesACell
            ? oneCell(moment.event(), changes.get(0))
            : manyCells(moment, changes.size()))
        + finish;
  }

  private static String oneCell(String event, Change change) {
    String in = " in " + change.cell();
    if (!change.isOf("digit")) {
      return switch (event) {
        case "undone" -> "took back a change to the pencil marks" + in;
        case "redone" -> "put back a change to the pencil marks" + in;
        default ->
            (change.fresh("marks").isEmpty()
                    ? "rubbed out the pencil marks"
                    : "pencilled " + change.fresh("marks"))
                + in;
      };
    }
    String old = change.old("digit");
    String fresh = change.fresh("digit");
    if (fresh.isEmpty()) {
      return (event.equals("undone") ? "took back " : "erased ") + old + in;
    }
    return switch (event) {
      case "undone" ->
          old.isEmpty()
              ? "brought back " + fresh + in
              : "took back " + old + in + ", leaving " + fresh;
      case "redone" -> "put back " + fresh + in;
      default -> old.isEmpty() ? "wrote " + fresh + in : "changed " + old + " to " + fresh + in;
    };
  }

  private static String manyCells(Moment moment, int count) {
    String cells = count == 0 ? "" : " (" + count + (count == 1 ? " cell)" : " cells)");
    return moment.undoCaption().map(words -> words + cells).orElse("made a move");
  }

  @Override
  public List<String> explain(Moment moment) {
    if (!moment.event().equals("hinted") && !moment.event().equals("digit_deduced")) {
      return List.of();
    }
    JsonNode hint = moment.after().at("/board/hint");
    return Stream.concat(hint.path("earlier").valueStream(), Stream.of(hint))
        .map(step -> step.path("text").asText())
        .toList();
  }
}
