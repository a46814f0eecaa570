package dev.gridlog.simulation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** One connection to real sessions in a calm world, on the caller's thread, for the fuzzer. */
public final class Dialogue implements Peer {
  private final List<JsonNode> replies = new ArrayList<>();

  private Dialogue() {}

  /** Each line is a message. */
  public static List<JsonNode> repliesTo(byte[] lines) {
    World world = new World(0, World.Plant.NONE);

    world.millisPerReading = 20;
    Dialogue dialogue = new Dialogue();
    Conversation conversation =
        new Node(world, 0, node -> new Shelf(world, node))
            .sessions.converseWith(dialogue, Quota.UNLIMITED);
    for (String line : new String(lines, ISO_8859_1).split("\n", -1)) {
      conversation.receive(line.getBytes(ISO_8859_1));
      world.runFor(200);
    }
    return dialogue.replies;
  }

  @Override
  public void send(byte[] message) {
    replies.add(Wire.decodeObject(message));
  }

  @Override
  public void flush() {}

  @Override
  public void whenWritten(Runnable task) {
    task.run();
  }

  @Override
  public void readNext() {}

  @Override
  public void close(Farewell reason) {}

  /** Keeps any number of logs. Every well-formed id finds one, since no fuzzer would guess it. */
  private static final class Shelf extends SimulatedStore {
    private final Map<Log, List<StoredEvent>> logs = new HashMap<>();

    Shelf(World world, Node node) {
      super(world, new Disk(world), node);
    }

    @Override
    public CompletableFuture<Log> create(
        String sessionId, String watchId, String game, List<StoredEvent> events) {
      Log log = new Log(logs.size(), sessionId, watchId, game);
      logs.put(log, new ArrayList<>(events));
      return completedFuture(log);
    }

    @Override
    public CompletableFuture<Optional<Log>> find(String id) {
      return completedFuture(logs.keySet().stream().findAny());
    }

    @Override
    public CompletableFuture<Outcome> append(Log log, List<StoredEvent> events) {
      logs.get(log).addAll(events);
      return completedFuture(Outcome.APPENDED);
    }

    @Override
    public CompletableFuture<Long> read(Log log, Consumer<StoredEvent> reader) {
      logs.get(log).forEach(reader);
      return completedFuture((long) logs.get(log).size());
    }

    @Override
    public CompletableFuture<List<StoredEvent>> read(Log log, long from, long to) {
      return completedFuture(List.copyOf(logs.get(log).subList((int) from - 1, (int) to)));
    }

    @Override
    public CompletableFuture<Void> list(Log log) {
      return completedFuture(null);
    }
  }
}
