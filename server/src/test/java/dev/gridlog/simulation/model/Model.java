package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A second statement of the protocol, which shares no code with the server. It takes a log's
 * events, as a save file has them, and says whether each was permitted and what each viewer should
 * then see.
 *
 * <p>It knows only the events that the simulation's players can cause, and forbids the rest. What a
 * solver or a word list says is taken on trust.
 */
public final class Model {
  private static final long LONGEST_COUNTED_GAP_MILLIS = 5 * 60 * 1000;

  /** What everyone sees, and the fields of the board that one player sees in place of those. */
  private record Views(ObjectNode shared, Map<String, ObjectNode> own) {}

  private final String name;
  private final SeatsModel seats = new SeatsModel();
  private final List<Views> views = new ArrayList<>();
  private GameModel game;
  private long latestAt;
  private long playedMillis;

  public Model(String game) {
    this.name = game;
  }

  /**
   * Takes the next event, or throws {@link NotPermitted}.
   *
   * @param wasOnline whether the server had to know that a player was online in the last minute
   */
  public void add(JsonNode json, Predicate<String> wasOnline) {
    Event event = new Event(json);
    if (game == null) {
      event.require(event.is("created"), "a log begins with created");
      game = create(event);
    } else {
      if (status().equals("playing") && !game.isPaused()) {
        playedMillis += Math.min(event.at() - latestAt, LONGEST_COUNTED_GAP_MILLIS);
      }
      game.requireInTime(event);
      event.require(
          event.by() == null
              ? event.is("round_ended")
              : event.is("player_joined", "seat_taken") || seats.isSeated(event.by()),
          "only a seated player acts");
      if (seats.add(event, wasOnline)) {
        game.afterSeatsChanged(event, seats);
      } else {
        game.add(event, seats);
      }
    }
    latestAt = event.at();
    views.add(show());
  }

  private GameModel create(Event created) {
    return switch (name) {
      case "boggle" -> new BoggleModel(created);
      case "jigsaw" ->
          created.get("table").isObject() ? new TableModel(created) : new JigsawModel(created);
      default ->
          created.text("mode").equals("race") ? new RaceModel(created) : new CoopModel(created);
    };
  }

  private Views show() {
    ObjectNode state = object().put("game", name).put("status", status());
    if (status().equals("finished")) {
      state.put("playedMillis", playedMillis);
    }
    seats.show(state);
    game.show(state.putObject("board"), state.withObjectProperty("players"));
    Map<String, ObjectNode> own = new HashMap<>();
    state.get("players").fieldNames().forEachRemaining(id -> own.put(id, game.seenOnlyBy(id)));
    return new Views(state, own);
  }

  /** The state at a seq for a player, or with null, for a spectator. It must not be changed. */
  public JsonNode viewAt(long seq, String player) {
    Views all = views.get((int) seq - 1);
    ObjectNode state = object().setAll(all.shared());
    ObjectNode board = state.putObject("board").setAll(all.shared().withObjectProperty("board"));
    board.setAll(all.own().getOrDefault(player, object()));
    return state;
  }

  /** Equality that does not tell one type of number from another. */
  public static boolean same(JsonNode first, JsonNode second) {
    return first.equals(
        (a, b) ->
            a.equals(b) || (a.isNumber() && b.isNumber() && a.asDouble() == b.asDouble()) ? 0 : 1,
        second);
  }

  /** Whether whoever had this seat at that seq has it still. */
  public boolean isSeatedSince(String player, long seq) {
    return seats.isSeatedSince(player, seq);
  }

  public String status() {
    return game.status();
  }

  static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public boolean isBot(String player) {
    return seats.isBot(player);
  }
}
