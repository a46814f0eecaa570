package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Seats, bots, hosting, chat and notes. */
final class SeatsModel {
  private static final int CHAT_LINES = 200;

  /** Oldest first. */
  private final Map<String, String> names = new LinkedHashMap<>();

  private final Map<String, Long> seatedAt = new HashMap<>();
  private final Set<String> left = new HashSet<>();
  private final Map<String, JsonNode> chat = new LinkedHashMap<>();
  private final Map<String, String> skillsOfBots = new HashMap<>();
  private final Map<String, JsonNode> handicaps = new HashMap<>();
  private final Map<String, JsonNode> notes = new HashMap<>();
  private String host;
  private String founder;
  private boolean locked;

  /** False if the event is not about seats. */
  boolean add(Event event, Predicate<String> wasOnline) {
    String by = event.by();
    String target = event.text("player");
    switch (event.type()) {
      case "player_joined" -> {
        event.require(!locked, "a locked game has no new seats");
        addName(event, by);
        sit(event);
      }
      case "bot_seated" -> {
        requireHost(event);
        addName(event, target);
        seatedAt.put(target, event.seq());
        skillsOfBots.put(target, event.text("skill"));
      }
      case "handicap_set" -> {
        requireHost(event);
        event.require(isSeated(target) || isVacant(target), "a handicap is for a seat");
        handicaps.put(target, event.get("handicap"));
      }
      case "note_pinned" -> {
        event.require(event.get("step").asLong() < event.seq(), "a note is on an earlier step");
        notes.put(event.text("seq"), event.only("by", "step", "text"));
      }
      case "note_unpinned" -> {
        JsonNode note = notes.remove(event.text("note"));
        event.require(
            note != null && (isHost(by) || note.get("by").asText().equals(by)),
            "a note is its author's or the host's to remove");
      }
      case "seat_taken" -> {
        event.require(isVacant(by), "only a vacant seat is taken again");
        sit(event);
      }
      case "player_left" -> {
        seatedAt.remove(by);
        left.add(by);
        if (by.equals(host)) {
          host =
              names.keySet().stream()
                  .filter(id -> isSeated(id) && !isBot(id))
                  .findFirst()
                  .orElse(null);
        }
      }
      case "player_kicked", "seat_released" -> {
        requireHost(event);
        event.require(!target.equals(founder), "nobody removes the founder");
        event.require(!target.equals(by), "a host goes by leaving");
        event.require(
            isSeated(target) || (isVacant(target) && event.is("player_kicked")),
            "only a seat that is in use is ended");
        event.require(!isBot(target) || event.is("player_kicked"), "a bot's seat is never vacant");
        seatedAt.remove(target);
        if (event.is("player_kicked")) {
          left.add(target);
        }
      }
      case "host_changed" -> {
        event.require(
            isSeated(target) && !target.equals(host) && !isBot(target),
            "the role goes to a seated guest");
        if (!target.equals(by)) {
          requireHost(event);
        } else if (!by.equals(founder)) {
          event.require(!wasOnline.test(host), "a guest claims only from a host who is away");
        }
        host = target;
      }
      case "lock_set" -> {
        requireHost(event);
        locked = event.get("locked").asBoolean();
      }
      case "chat_posted" -> {
        chat.put(event.text("seq"), event.only("by", "text"));
        if (chat.size() > CHAT_LINES) {
          chat.remove(chat.keySet().iterator().next());
        }
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void addName(Event event, String seat) {
    event.require(seat.equals("p" + (names.size() + 1)), "seats are numbered in order");
    event.require(
        names.keySet().stream()
            .noneMatch(id -> !hasLeft(id) && names.get(id).equalsIgnoreCase(event.text("name"))),
        "a name that is in use gets a number");
    names.put(seat, event.text("name"));
  }

  boolean isBot(String player) {
    return skillsOfBots.containsKey(player);
  }

  JsonNode handicapOf(String player) {
    return handicaps.getOrDefault(player, Moves.EMPTY);
  }

  private void sit(Event event) {
    seatedAt.put(event.by(), event.seq());
    host = host == null ? event.by() : host;
    founder = founder == null ? event.by() : founder;
  }

  void requireHost(Event event) {
    event.require(isHost(event.by()), "only the host does that");
  }

  boolean isHost(String player) {
    return host != null && host.equals(player);
  }

  boolean isSeated(String player) {
    return seatedAt.containsKey(player);
  }

  boolean isSeatedSince(String player, long seq) {
    return isSeated(player) && seatedAt.get(player) <= seq;
  }

  boolean hasLeft(String player) {
    return left.contains(player);
  }

  private boolean isVacant(String player) {
    return names.containsKey(player) && !isSeated(player) && !hasLeft(player);
  }

  Set<String> everyone() {
    return names.keySet();
  }

  void show(ObjectNode state) {
    if (host != null) {
      state.put("host", host);
    }
    if (founder != null) {
      state.put("founder", founder);
    }
    if (locked) {
      state.put("locked", true);
    }
    ObjectNode players = state.putObject("players");
    names.forEach(
        (id, name) -> {
          ObjectNode player = players.putObject(id).put("name", name);
          if (isBot(id)) {
            player.put("bot", true).put("skill", skillsOfBots.get(id));
          }
          if (!handicapOf(id).isEmpty()) {
            player.set("handicap", handicapOf(id));
          }
          if (!isSeated(id)) {
            player.put(hasLeft(id) ? "left" : "vacant", true);
          }
        });
    state.putObject("chat").setAll(chat);
    if (!notes.isEmpty()) {
      state.putObject("notes").setAll(notes);
    }
  }
}
