package dev.gridlog.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The one log that has been made durable. It outlives every crash, and is the truth. */
final class Disk {
  final List<StoredEvent> events = new ArrayList<>();
  Log log;

  private final World world;
  private final Map<String, Long> seqOfCommand = new HashMap<>();
  private final Map<String, Integer> latestOfPlayer = new HashMap<>();

  Disk(World world) {
    this.world = world;
  }

  long head() {
    return events.size();
  }

  List<StoredEvent> after(long seq) {
    return List.copyOf(events.subList((int) Math.min(seq, head()), events.size()));
  }

  /** Null if no event came of the command. */
  Long seqOf(String id) {
    return seqOfCommand.get(id);
  }

  void write(List<StoredEvent> batch) {
    for (StoredEvent event : batch) {
      world.check(event.seq() == head() + 1, () -> "the log has a gap at " + event);
      world.check(
          events.isEmpty() || event.at() >= events.get(events.size() - 1).at(),
          () -> "time went back at " + event);
      world.check(event.at() <= world.now, () -> "a node's own clock stamped " + event);
      events.add(event);
      if (event.secrets() != null) {
        noteCommand(event, Wire.decodeObject(event.secrets().getBytes(UTF_8)).at("/request/id"));
      }
    }
  }

  /** An id is a seat and a count, such as p2-17. */
  private void noteCommand(StoredEvent event, JsonNode id) {
    if (!id.isMissingNode()) {
      world.check(
          seqOfCommand.put(id.asText(), event.seq()) == null, () -> id + " is in the log twice");
      int count = Integer.parseInt(id.asText().substring(event.player().length() + 1));
      Integer before = latestOfPlayer.put(event.player(), count);
      world.check(before == null || before < count, () -> id + " is in the log out of order");
    }
  }
}
