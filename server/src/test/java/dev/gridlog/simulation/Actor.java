package dev.gridlog.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.testing.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A player or a spectator who keeps to the protocol, and checks all that they are told. */
final class Actor {
  static final int SPECTATOR = -1;

  private final Simulation simulation;
  private final World world;
  private final Disk disk;
  private final int seat;
  private final Backstage.Fold fold;
  private final Deque<ObjectNode> unanswered = new ArrayDeque<>();
  private final List<ObjectNode> acknowledgedChat = new ArrayList<>();
  private final List<String> refused = new ArrayList<>();
  private final Set<String> othersOnline = new HashSet<>();
  private Link link;
  private boolean welcomed;
  private String player;
  private String token;
  private JsonNode state;
  private long seq;
  private int commands;

  Actor(Simulation simulation, int seat) {
    this.simulation = simulation;
    this.world = simulation.world;
    this.disk = simulation.disk;
    this.seat = seat;
    this.fold = new Backstage.Fold(disk.log.game(), disk.events);
  }

  void connect() {
    Node node = simulation.anyNode();
    if (!node.isAlive()) {
      disconnected();
      return;
    }
    Request request =
        seat == SPECTATOR
            ? Request.of("watch").with("session", disk.log.watchId())
            : Request.of("join").with("session", disk.log.sessionId());
    if (token != null) {
      List<JsonNode> pending = unanswered.stream().map(it -> it.get("id")).toList();
      request = request.with("token", token).with("pending", pending);
    }
    if (state != null && !world.strikes("page was reloaded", 5)) {
      request = request.with("since", seq);
    }
    link = new Link(world, node, this);
    link.say(Wire.encode(request));
  }

  void disconnected() {
    link = null;
    welcomed = false;
    world.after(simulation.reconnectMillis(), this::connect);
  }

  void cut() {
    if (link != null) {
      link.cut();
    }
  }

  void play() {
    if (welcomed
        && unanswered.isEmpty()
        && !acknowledgedChat.isEmpty()
        && world.strikes("command was resent", 4)) {
      link.say(world.pick(acknowledgedChat).toString());
    } else if (world.random.nextInt(4) == 0) {
      send(Json.json("{'type':'chat','text':'hello'}"));
    } else {
      send(simulation.script.anyMove(world, seat));
    }
  }

  void send(ObjectNode command) {
    unanswered.add(command.put("id", player + "-" + ++commands));
    if (welcomed) {
      link.say(command.toString());
    }
  }

  boolean awaits(String type) {
    return unanswered.stream().anyMatch(command -> command.get("type").asText().equals(type));
  }

  /** Nothing may leave the server that is not on disk by then. */
  void checkOnLeavingTheServer(JsonNode message) {
    long claimed = Math.max(message.path("seq").asLong(), message.path("head").asLong());
    world.check(claimed <= disk.head(), () -> "not in the log: " + message);
    if (claimed <= disk.head() && message.has("event")) {
      StoredEvent event = disk.events.get((int) claimed - 1);
      world.check(
          event.type().equals(message.get("event").asText())
              && event.at() == message.get("at").asLong(),
          () -> "not in the log: " + message);
    }
  }

  JsonNode newestEventInTheLog() {
    return Wire.decodeObject(disk.events.get(disk.events.size() - 1).data().getBytes(UTF_8));
  }

  void hear(JsonNode message) {
    switch (message.get("type").asText()) {
      case "welcome" -> resume(message);
      case "diff" -> apply(message);
      case "presence" ->
          notePresence(message.get("player").asText(), message.get("online").asBoolean());
      default -> settle(message);
    }
    checkForSecrets(message.toString());
  }

  private void resume(JsonNode welcome) {
    welcomed = true;
    othersOnline.clear();
    player = welcome.path("player").textValue();
    token = welcome.path("token").textValue();
    seq = welcome.get("seq").asLong();
    state = welcome.has("state") ? welcome.get("state") : state;
    checkState();
    if (welcome.has("applied")) {
      while (!unanswered.remove().get("id").equals(welcome.get("applied"))) {
        world.count("answer was lost");
      }
    }
    unanswered.forEach(command -> link.say(command.toString()));
  }

  private void apply(JsonNode diff) {
    world.check(diff.get("seq").asLong() == ++seq, () -> "a diff was skipped before " + diff);
    state = MergePatch.apply(state, diff.get("patch"));
    checkState();
  }

  private void notePresence(String other, boolean online) {
    if (online) {
      othersOnline.add(other);
    } else {
      othersOnline.remove(other);
    }
  }

  private void settle(JsonNode reply) {
    String code = reply.path("code").asText();
    if (code.equals("unavailable")) {
      return;
    }
    world.check(
        welcomed && !Set.of("server_error", "bad_request", "id_reused").contains(code),
        () -> "an honest request got " + reply);
    String id = reply.path("id").asText();
    boolean isFirstAnswer =
        !unanswered.isEmpty() && unanswered.element().get("id").asText().equals(id);
    ObjectNode command = isFirstAnswer ? unanswered.remove() : null;
    if (!code.isEmpty()) {
      refused.add(id);
      return;
    }
    boolean isChat = command == null || command.get("type").asText().equals("chat");
    Long stored = disk.seqOf(id);
    world.check(
        stored == null ? !isChat : stored == reply.get("seq").asLong(),
        () -> "the log has " + id + " at " + stored + ", yet its answer is " + reply);
    world.check(reply.get("seq").asLong() <= seq, () -> "an ack came before its diff: " + reply);
    if (isChat && command != null) {
      acknowledgedChat.add(command);
    }
  }

  private void checkState() {
    if (seq <= disk.head()) {
      JsonNode truth = fold.viewAt(seq, player);
      world.check(
          truth.equals(state), () -> "at " + seq + " the log folds to " + truth + ", not " + state);
    }
  }

  private void checkForSecrets(String message) {
    List<String> secrets = new ArrayList<>(List.of("tokenHash", "fingerprint"));
    for (Actor other : simulation.players) {
      if (other.seat != seat && other.token != null) {
        secrets.addAll(List.of(other.token, "\"" + other.player + "-"));
      }
    }
    if (seat == SPECTATOR) {
      secrets.add(disk.log.sessionId());
    }
    if (state != null && !state.get("status").asText().equals("finished")) {
      secrets.addAll(simulation.script.secretsKeptFrom(seat));
    }
    world.check(secrets.stream().noneMatch(message::contains), () -> "a secret is in " + message);
  }

  /** After the storm, and time to recover from it. */
  void checkAtRest() {
    world.check(welcomed && unanswered.isEmpty(), () -> player + " still waits for " + unanswered);
    world.check(seq == disk.head(), () -> "a diff was skipped after " + seq);
    int others = simulation.players.size() - (seat == SPECTATOR ? 0 : 1);
    world.check(
        othersOnline.size() == others, () -> player + " sees only " + othersOnline + " online");
    for (String id : refused) {
      world.check(disk.seqOf(id) == null, () -> id + " was refused, yet is in the log");
    }
  }
}
