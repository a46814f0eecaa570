package dev.gridlog.simulation.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One timed round of Boggle, perhaps in teams, in which shared words are cancelled. */
final class BoggleModel implements GameModel {
  private static final List<Integer> POINTS_BY_LENGTH = List.of(0, 0, 0, 1, 1, 2, 3, 5, 11);

  private final Event created;
  private final Map<String, Moves> lists = new HashMap<>();
  private final ObjectNode results = Model.object();
  private final Map<String, Integer> teams = new HashMap<>();
  private final Map<String, Double> multipliers = new HashMap<>();
  private final ObjectNode appeals = Model.object();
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
  public void afterSeatsChanged(Event event, SeatsModel seats) {
    event.require(
        !event.is("handicap_set") || !status().equals("playing"), "handicaps stand during a round");
    if (event.is("player_joined", "bot_seated") && created.get("teams").isInt()) {
      Comparator<Integer> bySize =
          Comparator.comparingLong(
              team ->
                  teams.keySet().stream()
                      .filter(id -> teams.get(id).equals(team) && !seats.hasLeft(id))
                      .count());
      teams.put(
          event.is("bot_seated") ? event.text("player") : event.by(),
          Stream.of(1, 2).min(bySize).orElseThrow());
    }
  }

  private List<String> sideOf(String player) {
    return teams.isEmpty()
        ? List.of(player)
        : teams.keySet().stream().filter(id -> teams.get(id).equals(teams.get(player))).toList();
  }

  private boolean sideHas(String player, String word) {
    return sideOf(player).stream().anyMatch(id -> !listOf(id).get(word).isEmpty());
  }

  private static int pointsOf(String word) {
    return POINTS_BY_LENGTH.get(Math.min(word.length(), 8));
  }

  private void accept(Event event, SeatsModel seats) {
    String word = event.text("word");
    JsonNode asked = requireNonNullElse(appeals.remove(word), Moves.EMPTY);
    event.require(
        asked.valueStream().allMatch(it -> event.get("players").valueStream().anyMatch(it::equals)),
        "all who asked get the word");
    for (JsonNode player : event.get("players")) {
      if (!sideHas(player.asText(), word)) {
        listOf(player.asText())
            .write(
                event, word, Model.object().put("points", pointsOf(word)).put("kind", "accepted"));
      }
    }
    scoreAll(seats);
  }

  private void scoreAll(SeatsModel seats) {
    List<String> scored =
        seats.everyone().stream()
            .filter(id -> results.has(id) || !seats.hasLeft(id) || !listOf(id).board().isEmpty())
            .toList();

    for (String id : scored) {
      multipliers.putIfAbsent(id, seats.handicapOf(id).path("multiplier").asDouble(1));
      score(id);
    }
  }

  @Override
  public void add(Event event, SeatsModel seats) {
    String phase =
        event.is("round_started", "team_joined")
            ? "waiting"
            : event.is("word_appealed", "word_accepted") ? "finished" : "playing";
    event.require(status().equals(phase), "play is within the one round");
    event.require(isPaused() == event.is("round_resumed"), "a pause stops play until it is ended");
    if (event.is("round_started", "round_paused", "round_resumed", "word_accepted")
        || (event.is("team_joined") && !event.text("player").equals(event.by()))) {
      seats.requireHost(event);
    }
    switch (event.type()) {
      case "round_started" -> {
        started = event;
        endsAt = event.at() + 1000 * created.get("seconds").asLong();
      }
      case "team_joined" -> teams.put(event.text("player"), event.get("team").asInt());
      case "word_appealed" -> appeals.withArrayProperty(event.text("word")).add(event.by());
      case "word_accepted" -> accept(event, seats);
      case "round_paused" -> millisLeftInPause = endsAt - event.at();
      case "round_resumed" -> {
        endsAt = event.at() + millisLeftInPause;
        millisLeftInPause = null;
      }
      case "word_found" -> {
        String word = event.text("word");
        event.require(!sideHas(event.by(), word), "a word is on a list once");
        listOf(event.by()).write(event, word, event.only("kind").put("points", pointsOf(word)));
      }
      case "undone", "redone" -> listOf(event.by()).undoOrRedo(event);
      case "round_ended" -> {
        ended = event;
        scoreAll(seats);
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
    double times = multipliers.get(player);
    ObjectNode result =
        results.putObject(player).put("score", Math.round(score * times)).set("words", words);
    if (times != 1) {
      result.put("multiplier", times);
    }
  }

  @Override
  public String status() {
    return started == null ? "waiting" : ended == null ? "playing" : "finished";
  }

  @Override
  public void show(ObjectNode board, ObjectNode players) {
    board.setAll(created.only("size", "seconds", "minLength", "rounds", "cancelShared", "teams"));
    if (!appeals.isEmpty()) {
      board.set("appeals", appeals.deepCopy());
    }
    teams.forEach((id, team) -> players.withObjectProperty(id).put("team", team));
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
      board.set("results", results.deepCopy());
    }
    players.forEachEntry(
        (id, player) ->
            ((ObjectNode) player)
                .put("found", listOf(id).board().size())
                .put("score", results.path(id).path("score").asInt()));
  }

  @Override
  public ObjectNode seenOnlyBy(String player) {
    ObjectNode words = Model.object();
    for (String mate : sideOf(player)) {
      listOf(mate)
          .board()
          .forEach(
              (word, it) ->
                  words.set(word, mate.equals(player) ? it : it.deepCopy().put("by", mate)));
    }
    return Model.object().set("words", words);
  }
}
