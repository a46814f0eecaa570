package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One timed round of Boggle, in which shared words are cancelled. */
final class BoggleModel implements GameModel {
  private static final List<Integer> POINTS_BY_LENGTH = List.of(0, 0, 0, 1, 1, 2, 3, 5, 11);

  private final Event created;
  private final Map<String, Moves> lists = new HashMap<>();
  private final ObjectNode results = Model.object();
  private Event started;
  private Event ended;
  private long endsAt;
  private Long millisLeftInPause;

  BoggleModel(Event created) {
    this.created = created;
  }

  private Moves listOf(String player) {
    return lists.computeIfAbsent(player, id -> new Moves());
  }

  @Override
  public boolean isPaused() {
    return millisLeftInPause != null;
  }

  @Override
  public void requireInTime(Event event) {
    boolean isDue = status().equals("playing") && !isPaused() && event.at() >= endsAt;
    event.require(
        !isDue || event.is("round_ended"), "nothing comes after the deadline but the end");
    event.require(isDue || !event.is("round_ended"), "a round lasts until its deadline");
  }

  @Override
  public void add(Event event, SeatsModel seats) {
    event.require(
        status().equals(event.is("round_started") ? "waiting" : "playing"),
        "play is within the one round");
    event.require(isPaused() == event.is("round_resumed"), "a pause stops play until it is ended");
    if (event.is("round_started", "round_paused", "round_resumed")) {
      seats.requireHost(event);
    }
    switch (event.type()) {
      case "round_started" -> {
        started = event;
        endsAt = event.at() + 1000 * created.get("seconds").asLong();
      }
      case "round_paused" -> millisLeftInPause = endsAt - event.at();
      case "round_resumed" -> {
        endsAt = event.at() + millisLeftInPause;
        millisLeftInPause = null;
      }
      case "word_found" -> {
        String word = event.text("word");
        event.require(listOf(event.by()).get(word).isEmpty(), "a word is on a list once");
        int points = POINTS_BY_LENGTH.get(Math.min(word.length(), 8));
        listOf(event.by()).write(event, word, event.only("kind").put("points", points));
      }
      case "undone", "redone" -> listOf(event.by()).undoOrRedo(event);
      case "round_ended" -> {
        ended = event;
        seats.everyone().stream()
            .filter(id -> !seats.hasLeft(id) || !listOf(id).board().isEmpty())
            .forEach(this::score);
      }
      default -> throw event.unknown();
    }
  }

  private void score(String player) {
    ObjectNode words = Model.object().setAll(listOf(player).board());
    for (String word : listOf(player).board().keySet()) {
      if (lists.values().stream().filter(list -> !list.get(word).isEmpty()).count() > 1) {
        words.set(
            word, ((ObjectNode) words.get(word)).deepCopy().put("points", 0).put("shared", true));
      }
    }
    int score = words.valueStream().mapToInt(word -> word.get("points").asInt()).sum();
    results.putObject(player).put("score", score).set("words", words);
  }

  @Override
  public String status() {
    return started == null ? "waiting" : ended == null ? "playing" : "finished";
  }

  @Override
  public void show(ObjectNode board, ObjectNode players) {
    board.setAll(created.only("size", "seconds", "minLength", "rounds", "cancelShared"));
    board.put("round", started == null ? 0 : 1).putObject("words");
    if (started != null) {
      board.setAll(started.only("tiles", "wordCount", "everydayCount", "possiblePoints"));
    }
    if (isPaused()) {
      board.put("paused", true).put("millisLeft", millisLeftInPause).remove("tiles");
    } else if (ended != null) {
      board.set("missed", ended.get("missed"));
      board.set("missedEveryday", ended.get("everyday"));
    } else if (started != null) {
      board.put("endsAt", endsAt);
    }
    if (!results.isEmpty()) {
      board.set("results", results);
    }
    players.forEachEntry(
        (id, player) ->
            ((ObjectNode) player)
                .put("found", listOf(id).board().size())
                .put("score", results.path(id).path("score").asInt()));
  }

  @Override
  public ObjectNode seenOnlyBy(String player) {
    return Model.object().set("words", Model.object().setAll(listOf(player).board()));
  }
}
