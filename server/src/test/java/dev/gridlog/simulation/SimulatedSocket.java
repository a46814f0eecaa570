package dev.gridlog.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.connection.Connection;
import dev.gridlog.connection.Transport;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * A connection, ordered as TCP is. When it is cut, the client knows at once; the server may go on
 * hearing what was sent before, for long after.
 */
final class SimulatedSocket implements Transport {
  final SimulatedNode node;
  private final World world;
  private final Disk disk;
  private final Actor client;
  private final Connection connection;
  private final Queue<Runnable> toServer = new ArrayDeque<>();
  private final Queue<Runnable> toClient = new ArrayDeque<>();
  private final List<byte[]> unflushed = new ArrayList<>();
  private Runnable endOnlinePeriod = () -> {};
  private boolean cut;

  SimulatedSocket(World world, Disk disk, SimulatedNode node, Actor client) {
    this.disk = disk;
    this.world = world;
    this.node = node;
    this.client = client;
    this.connection = node.server.connections().open(this, Quota.UNLIMITED, false, "");
    node.sockets.add(this);
  }

  void say(String request) {
    toServer(() -> connection.receive(request.getBytes(UTF_8)));
  }

  private void toServer(Runnable arrival) {
    toServer.add(arrival);
    if (toServer.size() == 1) {
      carryToServer();
    }
  }

  private void carryToServer() {
    node.after(
        world.injects("request was held up", 30) ? world.random.nextInt(1_500) : world.lag(),
        () -> {
          toServer.element().run();
          toServer.remove();
          if (!toServer.isEmpty()) {
            carryToServer();
          }
        });
  }

  private void toClient(Runnable arrival) {
    toClient.add(arrival);
    world.after(
        world.lag(),
        () -> {
          Runnable oldest = toClient.remove();
          if (!cut) {
            oldest.run();
          }
        });
  }

  void cut() {
    if (!cut) {
      cut = true;
      endOnlinePeriod.run();
      toServer(connection::onClosed);
      client.disconnected();
    }
  }

  @Override
  public void send(byte[] message) {
    unflushed.add(message);
  }

  @Override
  public void flush() {
    for (byte[] bytes : unflushed) {
      ObjectNode message = Wire.decodeObject(bytes);
      checkIsDurable(message);
      String type = message.get("type").asText();
      if (type.equals("welcome") && message.has("player") && !cut) {
        endOnlinePeriod = disk.online.begin(message.get("player").asText(), node);
      }
      if (!type.equals("diff") || survivesPlantedFault(message)) {
        toClient(() -> client.hear(message));
      }
    }
    unflushed.clear();
  }

  /** Nothing may leave the server that is not on disk by then. */
  private void checkIsDurable(JsonNode message) {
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

  /** May change the diff, too. */
  private boolean survivesPlantedFault(ObjectNode diff) {
    if (world.planted == PlantedFault.LEAKED_SECRET) {
      diff.set("lastEvent", Disk.parse(disk.events.get(disk.events.size() - 1).data()));
    } else if (world.planted == PlantedFault.WRONG_PATCH_VALUE
        && diff.at("/patch/board/cells/r2c2") instanceof ObjectNode cell
        && cell.has("digit")) {
      cell.put("digit", 5);
    }
    return !(world.planted == PlantedFault.SKIPPED_DIFF && world.injects("skip", 50));
  }

  @Override
  public void whenWritten(Runnable task) {
    node.after(world.lag(), task);
  }

  @Override
  public void readNext() {}

  @Override
  public void close(CloseReason reason) {
    endOnlinePeriod.run();
    toClient(this::cut);
  }
}
