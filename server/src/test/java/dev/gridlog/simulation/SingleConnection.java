package dev.gridlog.simulation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.connection.Connection;
import dev.gridlog.connection.Transport;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.Dailies;
import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.Snapshots;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** One connection to real sessions with no faults, on the caller's thread, for the fuzzer. */
public final class SingleConnection implements Transport {
  /** A replay's frames come from the archive's own thread, perhaps while these are read. */
  private final List<JsonNode> replies = new CopyOnWriteArrayList<>();

  private SingleConnection() {}

  /** Each line is a message. */
  public static List<JsonNode> repliesTo(byte[] lines) {
    World world = new World(0, PlantedFault.NONE);

    world.millisPerReading = 100;
    SingleConnection client = new SingleConnection();
    Connection connection =
        new SimulatedNode(world, 0, node -> new MemoryStore(world, node).asStore(OtherNodes.NONE))
            .server
            .connections()
            .open(client, Quota.UNLIMITED, false, "");
    for (String line : new String(lines, ISO_8859_1).split("\n", -1)) {
      connection.receive(line.getBytes(ISO_8859_1));
      world.runFor(200);
    }
    return client.replies;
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
  public void close(CloseReason reason) {}

  /** Keeps any number of logs. Every well-formed id finds one, since no fuzzer would guess it. */
  private static final class MemoryStore extends SimulatedStore {
    private final Map<Log, List<StoredEvent>> logs = new HashMap<>();

    MemoryStore(World world, SimulatedNode node) {
      super(world, new Disk(world), node);
    }

    @Override
    Dailies dailies() {
      return new Dailies() {
        @Override
        public CompletableFuture<Optional<Puzzle>> find(String name) {
          return completedFuture(Optional.empty());
        }

        @Override
        public CompletableFuture<Puzzle> keep(Puzzle puzzle) {
          return completedFuture(puzzle);
        }

        @Override
        public CompletableFuture<List<Puzzle>> after(String name) {
          throw new UnsupportedOperationException();
        }

        @Override
        public CompletableFuture<Ranking> rank(Summary.Result result) {
          throw new UnsupportedOperationException();
        }
      };
    }

    @Override
    Snapshots snapshots() {
      return Snapshots.NONE;
    }

    @Override
    public CompletableFuture<Log> create(NewLog fresh) {
      Log log = new Log(logs.size(), fresh.sessionId(), fresh.watchId(), fresh.game());
      logs.put(log, new ArrayList<>(fresh.events()));
      return completedFuture(log);
    }

    @Override
    public CompletableFuture<Optional<Entry>> find(String id) {
      return completedFuture(
          logs.keySet().stream()
              .findAny()
              .map(log -> new Entry(log, logs.get(log).size(), false, null)));
    }

    @Override
    public CompletableFuture<Boolean> append(Append append) {
      logs.get(append.log()).addAll(append.events());
      return completedFuture(true);
    }

    @Override
    public CompletableFuture<Page> read(Log log, long from, long to) {
      List<StoredEvent> all = logs.get(log);
      return completedFuture(
          new Page(all.size(), "", all.stream().limit(to).skip(from - 1).toList()));
    }
  }
}
