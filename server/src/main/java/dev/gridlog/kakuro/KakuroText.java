package dev.gridlog.kakuro;

import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.text.GameText;
import dev.gridlog.protocol.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Kakuro in words. */
final class KakuroText implements GameText.Translated {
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
  public Phrase captionPhrase(Moment moment) {
    JsonNode board = moment.after().path("board");
    String hinted = board.at("/hint/cell").asText();
    return switch (moment.event()) {
      case "countdown_started" -> phrase("started the countdown");
      case "race_started" ->
          moment.by() == null ? phrase("The race is on") : phrase("started the race");
      case "race_ended" -> phrase("ended the race");
      case "candidates_shown" ->
          onlyCell(moment)
              .map(cell -> phrase("asked for the candidates of {cell}", cell))
              .orElse(phrase("asked for the candidates"));
      case "candidates_hidden" ->
          onlyCell(moment)
              .map(cell -> phrase("hid the candidates of {cell}", cell))
              .orElse(phrase("hid the candidates"));
      case "hinted" -> phrase("asked for a hint, which points to {cell}", hinted);
      case "checked" -> verdict(board.path("check"));
      case "digit_deduced" ->
          phrase(
              "had the solver write {digit} in {cell}",
              board.path("cells").path(hinted).path("digit"),
              hinted);
      default -> move(moment);
    };
  }

  private static Optional<String> onlyCell(Moment moment) {
    JsonNode cells = moment.patch().at("/board/cells");
    boolean showsAll = moment.patch().at("/board/allCandidates").asBoolean();
    return cells.size() == 1 && !showsAll
        ? Optional.of(cells.fieldNames().next())
        : Optional.empty();
  }

  private static Phrase verdict(JsonNode check) {
    if (check.path("solvable").asBoolean()) {
      return phrase("asked for a check: all is well");
    }
    return check.has("lastGood")
        ? phrase(
            "asked for a check: there is a mistake, and all was well until step {step}",
            check.get("lastGood"))
        : phrase("asked for a check: the puzzle has no solution");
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

  private static Phrase move(Moment moment) {
    List<Change> changes = changes(moment);
    Phrase move =
        onlyChange(moment, changes)
            .map(
                change ->
                    change.isOf("digit")
                        ? digit(moment.event(), change)
                        : marks(moment.event(), change))
            .orElseGet(() -> manyCells(moment, changes.size()));
    JsonNode rank = moment.patch().at("/players/" + moment.by() + "/rank");
    return rank.isNumber() ? phrase("{clause}, and finished in place {rank}", move, rank) : move;
  }

  private static Phrase marks(String event, Change change) {
    String cell = change.cell();
    return switch (event) {
      case "undone" -> phrase("took back a change to the pencil marks in {cell}", cell);
      case "redone" -> phrase("put back a change to the pencil marks in {cell}", cell);
      default ->
          change.fresh("marks").isEmpty()
              ? phrase("rubbed out the pencil marks in {cell}", cell)
              : phrase("pencilled {digits} in {cell}", change.fresh("marks"), cell);
    };
  }

  private static Phrase digit(String event, Change change) {
    String cell = change.cell();
    String old = change.old("digit");
    String fresh = change.fresh("digit");
    if (fresh.isEmpty()) {
      return event.equals("undone")
          ? phrase("took back {digit} in {cell}", old, cell)
          : phrase("erased {digit} in {cell}", old, cell);
    }
    return switch (event) {
      case "undone" ->
          old.isEmpty()
              ? phrase("brought back {digit} in {cell} // by undoing its removal", fresh, cell)
              : phrase("took back {old} in {cell}, leaving {digit}", old, cell, fresh);
      case "redone" -> phrase("put back {digit} in {cell}", fresh, cell);
      default ->
          old.isEmpty()
              ? phrase("wrote {digit} in {cell}", fresh, cell)
              : phrase("changed {old} to {digit} in {cell}", old, fresh, cell);
    };
  }

  private static Phrase manyCells(Moment moment, int count) {
    return moment
        .undoPhrase()
        .map(
            it ->
                count == 0
                    ? it
                    : phrase("{clause} ({count, plural, one {# cell} other {# cells}})", it, count))
        .orElse(phrase("made a move"));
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
