package dev.gridlog.simulation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Wire;
import dev.gridlog.simulation.model.Model;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A player or a spectator who keeps to the protocol, and checks all that they are told. A player
 * who loses their seat comes back, by its name or as a newcomer.
 */
final class Actor {
  static final int SPECTATOR = -1;

  private static final List<String> NAMES = List.of("Ann", "Bob", "Cy");
  private static final List<String> SEAT_COMMANDS =
      List.of(
          "claim",
          "claim",
          "kick",
          "kick",
          "release",
          "release",
          "release",
          "promote",
          "leave",
          "bot",
          "handicap",
          "pin_note",
          "pin_note",
          "unpin_note");

  /** The id of a {@code sync} goes on with the newest seq that anyone had an ack for. */
  private static final String SYNC = "sync-";

  private final Simulation simulation;
  private final World world;
  private final Disk disk;
  private final int number;
  private final Deque<ObjectNode> unanswered = new ArrayDeque<>();
  private final List<ObjectNode> acknowledgedChat = new ArrayList<>();
  private final List<String> refused = new ArrayList<>();
  private final Set<String> othersOnline = new HashSet<>();
  private SimulatedSocket socket;
  private boolean welcomed;
  private String name;
  private String player;
  private String token;
  private long seatedAt;
  private JsonNode state;
  private long seq;
  private long acknowledgedOnConnecting;
  private long offlineUntil;

  Actor(Simulation simulation, int number) {
    this.simulation = simulation;
    this.world = simulation.world;
    this.disk = simulation.disk;
    this.number = number;
    this.name = number == SPECTATOR ? null : NAMES.get(number);
  }

  void connect() {
    SimulatedNode node = simulation.nodeFor(this);
    if (!node.isAlive()) {
      disconnected();
      return;
    }
    Request request =
        number == SPECTATOR
            ? Request.of("watch").with("session", disk.log.watchId())
            : Request.of("join").with("session", disk.log.sessionId());
    if (token != null) {
      List<JsonNode> pending = unanswered.stream().map(it -> it.get("id")).toList();
      request = request.with("token", token).with("pending", pending);
    } else if (name != null) {
      request = request.with("name", name);
    }
    if (state != null && !world.injects("page was reloaded", 5)) {
      request = request.with("since", seq);
    }
    acknowledgedOnConnecting = simulation.acknowledged;
    socket = new SimulatedSocket(world, disk, node, this);
    socket.say(Wire.encode(request));
  }

  void disconnected() {
    socket = null;
    welcomed = false;
    long wait = Math.max(0, offlineUntil - world.now) + 1 + world.random.nextInt(100);
    world.after(wait, this::connect);
  }

  void cut() {
    if (socket != null) {
      socket.cut();
    }
  }

  void goOfflineFor(long millis) {
    offlineUntil = world.now + millis;
    cut();
  }

  /** Null unless they have been welcomed. */
  SimulatedNode node() {
    return welcomed ? socket.node : null;
  }

  /** As far as they know. */
  boolean isHost() {
    return player != null && player.equals(state.path("host").textValue());
  }

  boolean hasSeen(long wanted) {
    return seq >= wanted;
  }

  boolean isWaiting() {
    return !unanswered.isEmpty();
  }

  boolean awaits(String type) {
    return unanswered.stream().anyMatch(command -> command.get("type").asText().equals(type));
  }

  void play() {
    if (player == null) {
      return;
    }
    if (welcomed
        && unanswered.isEmpty()
        && !acknowledgedChat.isEmpty()
        && world.injects("command was resent", 4)) {
      socket.say(world.pick(acknowledgedChat).toString());
    } else if (world.random.nextInt(4) == 0) {
      chat();
    } else if (world.random.nextInt(7) == 0) {
      send(anySeatCommand());
    } else {
      send(simulation.script.anyMove(world, number));
    }
  }

  private ObjectNode anySeatCommand() {
    String type = world.pick(SEAT_COMMANDS);
    List<String> others =
        state
            .get("players")
            .propertyStream()
            .filter(it -> !it.getKey().equals(player) && !it.getValue().has("left"))
            .map(Map.Entry::getKey)
            .toList();
    List<Long> notes =
        state.path("notes").propertyStream().map(it -> Long.valueOf(it.getKey())).toList();
    ObjectNode command = command(type);
    return switch (type) {
      case "claim", "leave" -> command;
      case "bot" -> command.put("skill", "champion");
      case "pin_note" -> command.put("seq", seq).put("text", "look");
      case "unpin_note" -> command.put("note", notes.isEmpty() ? 1 : world.pick(notes));
      case "handicap" ->
          command
              .put("player", others.isEmpty() ? player : world.pick(others))
              .put("multiplier", 2);
      default -> others.isEmpty() ? command("claim") : command.put("player", world.pick(others));
    };
  }

  static ObjectNode command(String type) {
    return JsonNodeFactory.instance.objectNode().put("type", type);
  }

  void chat() {
    send(command("chat").put("text", "hello"));
  }

  void send(ObjectNode command) {
    unanswered.add(command.put("id", disk.newCommandId(player, seatedAt)));
    if (welcomed) {
      socket.say(command.toString());
    }
  }

  /** Asks for the state, which must hold every move that has been acknowledged on any node. */
  void sync() {
    socket.say(command("sync").put("id", SYNC + simulation.acknowledged).toString());
  }

  void hear(JsonNode message) {
    switch (message.get("type").asText()) {
      case "welcome" -> resume(message);
      case "diff" -> apply(message);
      case "state" -> checkSync(message);
      case "presence" ->
          notePresence(message.get("player").asText(), message.get("online").asBoolean());
      case "ack" -> noteAck(message);
      default -> noteError(message);
    }
    checkForSecrets(message.toString());
  }

  private void resume(JsonNode welcome) {
    welcomed = true;
    othersOnline.clear();
    seq = welcome.get("seq").asLong();
    seatedAt = token == null ? seq : seatedAt;
    player = welcome.path("player").textValue();
    token = welcome.path("token").textValue();
    state = welcome.has("state") ? welcome.get("state") : state;
    checkIsFresh(welcome.get("head").asLong(), acknowledgedOnConnecting);
    checkState(state, seq);
    if (player != null) {
      name = state.get("players").get(player).get("name").asText();
    }
    if (welcome.has("applied")) {
      while (!unanswered.remove().get("id").equals(welcome.get("applied"))) {
        world.count("answer was lost");
      }
    }
    unanswered.forEach(command -> socket.say(command.toString()));
  }

  private void apply(JsonNode diff) {
    world.check(diff.get("seq").asLong() == ++seq, () -> "a diff was skipped before " + diff);
    world.check(player == null || isSeated(player), () -> "a lost seat was sent " + diff);
    state = MergePatch.apply(state, diff.get("patch"));
    checkState(state, seq);
    if (player != null && !isSeated(player)) {
      // They play on for a while, and all of that must be refused.
      String lost = token;
      world.after(
          world.random.nextInt(400),
          () -> {
            if (lost.equals(token)) {
              startAgain();
            }
          });
    }
  }

  private boolean isSeated(String id) {
    JsonNode seat = state.get("players").get(id);
    return !seat.has("left") && !seat.has("vacant");
  }

  /** Every name of theirs begins alike, so no other player gets a seat that holds their secrets. */
  private void startAgain() {
    if (world.random.nextInt(3) == 0) {
      name = NAMES.get(number) + " since " + seq;
    }
    player = null;
    token = null;
    state = null;
    unanswered.clear();
    acknowledgedChat.clear();
    cut();
  }

  private void notePresence(String other, boolean online) {
    if (online) {
      othersOnline.add(other);
    } else {
      othersOnline.remove(other);
    }
  }

  /** Null if the reply is to a copy of a command that has had its answer. */
  private ObjectNode commandAnsweredBy(JsonNode reply) {
    boolean isFirstAnswer = isWaiting() && unanswered.element().get("id").equals(reply.get("id"));
    return isFirstAnswer ? unanswered.remove() : null;
  }

  private void noteAck(JsonNode ack) {
    world.check(welcomed, () -> "an honest request got " + ack);
    String id = ack.path("id").asText();
    long ackSeq = ack.get("seq").asLong();
    ObjectNode command = commandAnsweredBy(ack);
    boolean isChat = command == null || command.get("type").asText().equals("chat");
    Long stored = disk.seqOf(id);
    world.check(
        stored == null ? !isChat : stored == ackSeq,
        () -> "the log has " + id + " at " + stored + ", yet its answer is " + ack);
    world.check(ackSeq <= seq, () -> "an ack came before its diff: " + ack);
    if (isChat && command != null) {
      acknowledgedChat.add(command);
    }
    simulation.onAcknowledged(ackSeq, node());
  }

  private void noteError(JsonNode error) {
    String code = error.path("code").asText();
    if (code.equals("unavailable")) {
      return;
    }
    ObjectNode command = commandAnsweredBy(error);
    world.check(isDeserved(code, command), () -> "an honest request got " + error);
    if (code.equals("bad_token")) {
      startAgain();
    } else if (command != null || !code.equals("not_joined")) {
      refused.add(error.path("id").asText());
    }
  }

  /** A reply comes after the diffs that it was decided on, so the actor's own state can tell. */
  private boolean isDeserved(String code, JsonNode command) {
    if (!welcomed) {
      return code.equals("bad_token") && !disk.model.isSeatedSince(player, seatedAt);
    }
    return switch (code) {
      case "server_error", "id_reused" -> false;
      case "not_joined" -> player != null && !isSeated(player);
      case "bad_request" -> command != null && isBad(command);
      default -> true;
    };
  }

  private boolean isBad(JsonNode command) {
    String type = command.get("type").asText();
    if (type.equals("move")) {
      String on = command.get("piece").asText();
      while (state.at("/board/pieces/" + on).has("on")) {
        on = state.at("/board/pieces/" + on + "/on").asText();
      }
      return on.equals("frame");
    }
    String target = command.path("player").asText(null);
    return target == null ? type.equals("accept") : !isSeated(target) || disk.model.isBot(target);
  }

  private void checkSync(JsonNode reply) {
    long at = reply.get("seq").asLong();
    checkIsFresh(at, Long.parseLong(reply.get("id").asText().substring(SYNC.length())));
    checkState(reply.get("state"), at);
    world.count("move was read on another node");
  }

  private void checkIsFresh(long read, long acknowledged) {
    world.check(
        read >= acknowledged,
        () -> "a read ended at " + read + ", after " + acknowledged + " was acknowledged");
  }

  private void checkState(JsonNode seen, long at) {
    if (at <= disk.head()) {
      // The model has no standings, which EveningTest covers.
      JsonNode modelled =
          JsonNodeFactory.instance
              .objectNode()
              .<ObjectNode>setAll((ObjectNode) seen)
              .without("standings");
      JsonNode truth = disk.model.viewAt(at, player);
      world.check(
          Model.same(truth, modelled),
          () -> "at " + at + " the model has " + truth + ", not " + seen);
    }
  }

  private void checkForSecrets(String message) {
    List<String> secrets = new ArrayList<>(List.of("tokenHash", "fingerprint"));
    for (Actor other : simulation.players) {
      if (other.number != number && other.token != null) {
        secrets.addAll(List.of(other.token, "\"" + other.player + "-"));
      }
    }
    if (number == SPECTATOR) {
      secrets.add(disk.log.sessionId());
    }
    if (state != null && !state.get("status").asText().equals("finished")) {
      secrets.addAll(simulation.script.secretsKeptFrom(number));
    }
    world.check(secrets.stream().noneMatch(message::contains), () -> "a secret is in " + message);
  }

  /** After the faults, and time to recover from them. */
  void checkAtRest() {
    world.check(welcomed && !isWaiting(), () -> player + " still waits for " + unanswered);
    world.check(seq == disk.head(), () -> "a diff was skipped after " + seq);
    Set<String> others =
        simulation.players.stream()
            .filter(other -> other.number != number)
            .map(other -> other.player)
            .collect(Collectors.toSet());
    world.check(
        othersOnline.equals(others),
        () -> player + " sees " + othersOnline + " online, not " + others);
    for (String id : refused) {
      world.check(disk.seqOf(id) == null, () -> id + " was refused, yet is in the log");
    }
  }
}
