package dev.gridlog.boggle;

import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.text.GameText;
import dev.gridlog.protocol.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Boggle in words. */
final class BoggleText implements GameText.Translated {
  private static final int MISSED_SHOWN = 15;

  @Override
  public List<String> draw(JsonNode state) {
    JsonNode board = state.path("board");
    List<String> lines = new ArrayList<>(tiles(board));
    if (board.has("paused")) {
      lines.add("The round is paused.");
    }
    if (board.has("results")) {
      lines.addAll(results(state));
    } else {
      lines.addAll(listed("Your words", board.path("words")));
      state
          .path("players")
          .forEach(
              player -> lines.addAll(listed(player.path("name").asText(), player.path("words"))));
    }
    return lines;
  }

  @Override
  public Optional<String> legend(JsonNode state) {
    return state.path("board").has("tiles")
        ? Optional.of("Qu is one tile, # is a blank, (word) was shared and scores nothing.")
        : Optional.empty();
  }

  private static List<String> tiles(JsonNode board) {
    return board
        .path("tiles")
        .valueStream()
        .map(
            row ->
                row.valueStream()
                    .map(tile -> face(tile.asText()))
                    .collect(Collectors.joining("", "  ", "")))
        .toList();
  }

  private static String face(String tile) {
    return "%-3s"
        .formatted(
            tile.isEmpty() ? "#" : Character.toUpperCase(tile.charAt(0)) + tile.substring(1));
  }

  private static List<String> results(JsonNode state) {
    List<String> lines = new ArrayList<>();
    for (Map.Entry<String, JsonNode> result : state.at("/board/results").properties()) {
      String name = state.path("players").path(result.getKey()).path("name").asText();
      lines.add(
          "%s scores %s: %s"
              .formatted(
                  name, result.getValue().path("score"), words(result.getValue().path("words"))));
    }
    JsonNode missed = state.at("/board/missed");
    lines.add(
        "Nobody found (%d): %s"
            .formatted(
                missed.size(),
                missed
                    .valueStream()
                    .limit(MISSED_SHOWN)
                    .map(it -> state.at("/board/spellings").path(it.asText()).asText(it.asText()))
                    .collect(Collectors.joining(" "))));
    return lines;
  }

  private static List<String> listed(String owner, JsonNode words) {
    return words.isEmpty() ? List.of() : List.of(owner + ": " + words(words));
  }

  /** A cancelled word is in brackets. */
  private static String words(JsonNode words) {
    return words
        .propertyStream()
        .map(word -> (word.getValue().has("shared") ? "(%s)" : "%s").formatted(spellingOf(word)))
        .collect(Collectors.joining(" "));
  }

  private static String spellingOf(Map.Entry<String, JsonNode> word) {
    return word.getValue().path("spelling").asText(word.getKey());
  }

  @Override
  public Phrase captionPhrase(Moment moment) {
    String round = moment.after().at("/board/round").asText();
    boolean byClock = moment.by() == null;
    return switch (moment.event()) {
      case "countdown_started" -> phrase("started the countdown");
      case "round_started" ->
          byClock ? phrase("Round {round} is on", round) : phrase("started round {round}", round);
      case "round_ended" -> byClock ? phrase("Time is up") : phrase("ended round {round}", round);
      case "team_joined" -> phrase("changed the teams");
      case "round_paused" -> phrase("paused the round");
      case "round_resumed" -> phrase("resumed the round");
      case "word_appealed" -> phrase("asked the host to accept {word}", wordOf(moment));
      case "word_accepted" -> phrase("accepted {word}", wordOf(moment));
      case "undone" -> phrase("withdrew {word}", wordOf(moment));
      case "redone" -> phrase("put back {word}", wordOf(moment));
      default -> phrase("found {word}", wordOf(moment));
    };
  }

  @Override
  public Optional<Subject> subject(Moment moment) {
    return switch (moment.event()) {
      case "word_found", "redone" -> first(wordsIn(moment.patch(), moment));
      case "word_appealed" -> first(moment.patch().at("/board/appeals"));
      case "word_accepted" -> first(moment.patch().at("/board/results").findPath("words"));
      case "undone" -> first(wordsIn(moment.patch(), moment)).map(it -> withdrawn(it, moment));
      default -> Optional.empty();
    };
  }

  private static Optional<Subject> first(JsonNode words) {
    return words
        .propertyStream()
        .findFirst()
        .map(
            word -> {
              JsonNode points = word.getValue().path("points");
              return new Subject(spellingOf(word), points.isNumber() ? points.asInt() : null);
            });
  }

  private static Subject withdrawn(Subject word, Moment moment) {
    JsonNode old = wordsIn(moment.before(), moment).path(word.cellOrWord());
    return new Subject(old.path("spelling").asText(word.cellOrWord()), -old.path("points").asInt());
  }

  /** The list of the event's player. A replay has it under the player. */
  private static JsonNode wordsIn(JsonNode stateOrPatch, Moment moment) {
    JsonNode theirs = stateOrPatch.at("/players/" + moment.by() + "/words");
    return theirs.isEmpty() ? stateOrPatch.at("/board/words") : theirs;
  }

  private Object wordOf(Moment moment) {
    return subject(moment).<Object>map(Subject::cellOrWord).orElse(phrase("a word"));
  }

  /** A player at a terminal has no time to ask for the board. */
  @Override
  public List<String> explain(Moment moment) {
    return switch (moment.event()) {
      case "round_started", "round_resumed" -> tiles(moment.after().path("board"));
      case "round_ended" -> results(moment.after());
      default -> List.of();
    };
  }
}
