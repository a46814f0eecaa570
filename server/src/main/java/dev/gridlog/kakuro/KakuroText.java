package dev.gridlog.kakuro;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.Cell;
import dev.gridlog.game.GameText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Kakuro in words. */
final class KakuroText implements GameText {
  @Override
  public List<String> draw(JsonNode state) {
    return KakuroDrawing.of(state);
  }

  @Override
  public Optional<String> legend(JsonNode state) {
    return state.path("board").has("grid") ? Optional.of(KakuroDrawing.LEGEND) : Optional.empty();
  }

  @Override
  public Optional<Subject> subject(Moment moment) {
    Optional<String> cell =
        switch (moment.event()) {
          case "hinted", "digit_deduced" ->
              Optional.of(moment.after().at("/board/hint/cell").asText());
          case "candidates_shown", "candidates_hidden" -> onlyCell(moment);
          default -> onlyChange(moment, changes(moment)).map(Change::cell);
        };
    return cell.map(name -> new Subject(name, null));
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
    return onlyCell(moment).map(cell -> " of " + cell).orElse("");
  }

  private static Optional<String> onlyCell(Moment moment) {
    JsonNode cells = moment.patch().at("/board/cells");
    boolean showsAll = moment.patch().at("/board/allCandidates").asBoolean();
    return cells.size() == 1 && !showsAll
        ? Optional.of(cells.fieldNames().next())
        : Optional.empty();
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

    static String say(JsonNode value) {
      return value.isArray()
          ? value.valueStream().map(JsonNode::asText).collect(Collectors.joining(" "))
          : value.asText();
    }
  }

  /** Where the cells are that the event's player writes in. */
  private static String sheetOf(Moment moment) {
    // A replay has each racer's cells under the player, from before the first move.
    String theirs = "/players/" + moment.by() + "/cells";
    return moment.before().at(theirs).isObject() ? theirs : "/board/cells";
  }

  private static List<Change> changes(Moment moment) {
    String at = sheetOf(moment);
    return moment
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
  }

  private static Optional<Change> onlyChange(Moment moment, List<Change> changes) {
    return changes.size() == 1 && !moment.event().equals("rewound")
        ? Optional.of(changes.get(0))
        : Optional.empty();
  }

  private static String move(Moment moment) {
    List<Change> changes = changes(moment);
    JsonNode rank = moment.patch().at("/players/" + moment.by() + "/rank");
    String finish = rank.isNumber() ? ", and finished in place " + rank : "";
    return onlyChange(moment, changes)
            .map(change -> oneCell(moment.event(), change))
            .orElseGet(() -> manyCells(moment, changes.size()))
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
    if (moment.patch().path("board").hasNonNull("grid")) {
      // A race has begun, and the puzzle was hidden until now.
      return draw(moment.after());
    }
    return switch (moment.event()) {
      case "hinted", "digit_deduced" -> reasons(moment.after().at("/board/hint"));
      case "candidates_shown" -> candidates(moment);
      default -> clashes(moment);
    };
  }

  private static List<String> reasons(JsonNode hint) {
    return Stream.concat(hint.path("earlier").valueStream(), Stream.of(hint))
        .map(step -> step.path("text").asText())
        .toList();
  }

  /** A patch does not name a cell that showed them already, so then all that show are listed. */
  private static List<String> candidates(Moment moment) {
    Optional<String> asked = onlyCell(moment);
    return moment
        .after()
        .at("/board/cells")
        .propertyStream()
        .filter(cell -> cell.getValue().has("candidates"))
        .filter(cell -> asked.map(cell.getKey()::equals).orElse(true))
        .map(
            cell -> {
              String digits = Change.say(cell.getValue().path("candidates"));
              return "Candidates of " + cell.getKey() + ": " + (digits.isEmpty() ? "none" : digits);
            })
        .toList();
  }

  private static List<String> clashes(Moment moment) {
    return onlyChange(moment, changes(moment))
        .filter(change -> change.isOf("digit") && change.after().has("conflict"))
        .map(
            change ->
                new Clashes(
                        KakuroDrawing.gridOf(moment.after()), moment.after().at(sheetOf(moment)))
                    .of(Cell.parse(change.cell())))
        .orElse(List.of());
  }
}
