package dev.gridlog.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.Wire;
import dev.gridlog.simulation.model.Model;
import dev.gridlog.simulation.model.NotPermitted;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.Snapshots;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The one log that has been made durable. It outlives every crash, and is the truth. The {@link
 * Model} judges each event as it is written.
 */
final class Disk {
  final List<StoredEvent> events = new ArrayList<>();
  final NavigableMap<Long, Snapshots.Snapshot> snapshots = new TreeMap<>();
  final OnlineTimes online;
  Log log;
  Summary summary;
  Model model;

  private final World world;
  private final Map<String, Long> seqOfCommand = new HashMap<>();
  private final Map<String, Integer> latestOfPlayer = new HashMap<>();

  /** For each command by its count, the seq at which its sender sat down. */
  private final List<Long> sendersSeatedAt = new ArrayList<>();

  Disk(World world) {
    this.world = world;
    this.online = new OnlineTimes(world);
  }

  long head() {
    return events.size();
  }

  /** Both are included. */
  List<StoredEvent> between(long from, long to) {
    return events.subList((int) Math.min(from - 1, head()), (int) Math.min(to, head()));
  }

  /** An id is a seat and a count, such as p2-17. The count runs on when a seat changes hands. */
  String newCommandId(String player, long seatedAt) {
    sendersSeatedAt.add(seatedAt);
    return player + "-" + sendersSeatedAt.size();
  }

  /** Null if no event came of the command. */
  Long seqOf(String id) {
    return seqOfCommand.get(id);
  }

  Log create(EventStore.NewLog fresh, SimulatedNode writer) {
    log = new Log(1, fresh.sessionId(), fresh.watchId(), fresh.game());
    model = new Model(fresh.game());
    write(fresh.events(), fresh.summary(), writer);
    return log;
  }

  /** A null summary leaves the stored one as it is. */
  void write(List<StoredEvent> batch, Summary changed, SimulatedNode writer) {
    for (StoredEvent event : batch) {
      world.check(event.seq() == head() + 1, () -> "the log has a gap at " + event);
      world.check(
          events.isEmpty() || event.at() >= events.get(events.size() - 1).at(),
          () -> "time went back at " + event);
      world.check(event.at() <= world.now, () -> "a node's own clock stamped " + event);
      events.add(event);
      if (event.secrets() != null) {
        noteCommand(event, parse(event.secrets()).at("/request/id"));
      }
      judge(event, writer);
    }
    summary = changed == null ? summary : changed;
    checkSummary();
  }

  private void noteCommand(StoredEvent event, JsonNode id) {
    if (!id.isMissingNode()) {
      world.check(
          seqOfCommand.put(id.asText(), event.seq()) == null, () -> id + " is in the log twice");
      int count = Integer.parseInt(id.asText().substring(event.player().length() + 1));
      Integer before = latestOfPlayer.put(event.player(), count);
      world.check(before == null || before < count, () -> id + " is in the log out of order");
      world.check(
          model.isSeatedSince(event.player(), sendersSeatedAt.get(count - 1)),
          () -> id + " is in the log, though its sender had lost the seat");
    }
  }

  private void judge(StoredEvent event, SimulatedNode writer) {
    ObjectNode line = parse(event.data());
    line.put("seq", event.seq()).put("at", event.at()).put("type", event.type());
    line.put("by", event.player());
    try {
      model.add(line, player -> online.wasOnline(player, event.at(), writer));
    } catch (NotPermitted e) {
      world.check(false, e::getMessage);
    }
    if (event.type().equals("host_changed")
        && event.player().equals(line.get("player").asText())
        && !event.player().equals("p1")) {
      world.count("guest became host");
    }
    if (event.player() != null && model.isBot(event.player())) {
      world.count("bot moved");
    }
    world.count("stored " + event.type());
  }

  /** It is written with the events, so it must hold after every append, and not only at rest. */
  private void checkSummary() {
    if (world.hasFailed()) {
      return;
    }
    JsonNode state = model.viewAt(head(), null);
    List<JsonNode> names =
        state
            .get("players")
            .valueStream()
            .filter(it -> !it.has("left"))
            .map(it -> it.get("name"))
            .toList();
    long age = events.get(events.size() - 1).at() - summary.activeAt();
    world.check(
        summary.status().equals(model.status())
            && summary.locked() == state.has("locked")
            && parse(summary.players()).get("names").valueStream().toList().equals(names)
            && age >= 0
            && age < 60_000,
        () -> "the stored " + summary + " is not that of " + state);
  }

  static ObjectNode parse(String json) {
    return Wire.decodeObject(json.getBytes(UTF_8));
  }
}
