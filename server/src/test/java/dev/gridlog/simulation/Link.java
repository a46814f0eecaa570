package dev.gridlog.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Wire;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * A connection, with TCP's manners. When it is cut, the client knows at once; the server may go on
 * hearing what was sent before, for long after.
 */
final class Link implements Peer {
  private final World world;
  private final Node node;
  private final Actor client;
  private final Conversation conversation;
  private final Queue<Runnable> toServer = new ArrayDeque<>();
  private final Queue<Runnable> toClient = new ArrayDeque<>();
  private final List<byte[]> unflushed = new ArrayList<>();
  private boolean cut;

  Link(World world, Node node, Actor client) {
    this.world = world;
    this.node = node;
    this.client = client;
    this.conversation = node.sessions.converseWith(this, Quota.UNLIMITED);
    node.links.add(this);
  }

  void say(String request) {
    toServer(() -> conversation.receive(request.getBytes(UTF_8)));
  }

  private void toServer(Runnable arrival) {
    toServer.add(arrival);
    if (toServer.size() == 1) {
      carryToServer();
    }
  }

  private void carryToServer() {
    node.after(
        world.strikes("request was held up", 30) ? world.random.nextInt(1_500) : world.lag(),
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
      toServer(conversation::onClosed);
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
      client.checkOnLeavingTheServer(message);
      boolean isDiff = message.get("type").asText().equals("diff");
      if (isDiff && world.plant == World.Plant.LEAKED_SECRET) {
        message.set("lastEvent", client.newestEventInTheLog());
      }
      if (!(isDiff && world.plant == World.Plant.SKIPPED_DIFF && world.strikes("skip", 50))) {
        toClient(() -> client.hear(message));
      }
    }
    unflushed.clear();
  }

  @Override
  public void whenWritten(Runnable task) {
    node.after(world.lag(), task);
  }

  @Override
  public void readNext() {}

  @Override
  public void close(Farewell reason) {
    toClient(this::cut);
  }
}
