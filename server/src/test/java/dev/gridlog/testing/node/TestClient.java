package dev.gridlog.testing.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.connection.Connection;
import dev.gridlog.connection.Transport;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A connection without a socket. It keeps its state from diffs alone, and fails on a gap. */
@SuppressWarnings("AnnotateFormatMethod") // The formats are often constants of other classes.
public final class TestClient implements Transport {
  private static final Set<String> REPLIES = Set.of("welcome", "ack", "state", "error");

  public final List<JsonNode> seen = new ArrayList<>();
  public final Queue<JsonNode> frames = new ConcurrentLinkedQueue<>();
  public final BlockingQueue<JsonNode> unread = new LinkedBlockingQueue<>();
  public final CompletableFuture<CloseReason> closed = new CompletableFuture<>();
  public final AtomicInteger writes = new AtomicInteger();
  public final AtomicInteger reads = new AtomicInteger();
  public final Connection connection;
  public JsonNode welcome;
  public JsonNode state;
  public long seq;
  public volatile String lastWriter;
  private final List<byte[]> unflushed = new ArrayList<>();

  public TestClient(Node node, Quota quota) {
    connection = node.connections().open(this, quota, false, "");
  }

  /** Sends a typed line, or JSON that is written with single quotes. */
  public TestClient say(String format, Object... values) {
    connection.receive(String.format(format, values).replace('\'', '"').getBytes(UTF_8));
    return this;
  }

  public JsonNode ask(String format, Object... values) {
    return say(format, values).reply();
  }

  public TestClient enter(String format, Object... values) {
    assertThat(ask(format, values).toString()).contains("\"type\":\"welcome\"");
    return this;
  }

  /** Sends a command that must be acknowledged, and returns its seq. */
  public long does(String format, Object... values) {
    JsonNode ack = ask(format, values);
    assertThat(ack.path("type").asText()).as(ack.toString()).isEqualTo("ack");
    assertThat(ack.get("seq").asLong()).as("an ack follows its diff").isLessThanOrEqualTo(seq);
    return ack.get("seq").asLong();
  }

  public void solvesTiny() {
    Stream.of("r2c2 1", "r2c3 2", "r3c2 3", "r3c3 1").forEach(move -> does("set %s", move));
  }

  /** Sends a request that must be refused, and returns the code. */
  public String refused(String format, Object... values) {
    JsonNode error = ask(format, values);
    assertThat(error.path("message").asText()).as(error.toString()).isNotEmpty();
    return error.get("code").asText();
  }

  public JsonNode reply() {
    JsonNode message;
    do {
      message = next();
    } while (!REPLIES.contains(message.get("type").asText()));
    return message;
  }

  public JsonNode until(long wanted) {
    while (seq < wanted) {
      next();
    }
    return state;
  }

  /** The state built from diffs, after checking it against a fresh one. */
  public JsonNode synced() {
    JsonNode fresh = ask("{'type':'sync'}");
    assertThat(fresh.get("seq").asLong()).isEqualTo(seq);
    assertThat(fresh.get("state")).isEqualTo(state);
    return state;
  }

  public List<JsonNode> seen(String type) {
    return seen.stream().filter(message -> message.get("type").asText().equals(type)).toList();
  }

  public String session() {
    return welcome.get("session").asText();
  }

  public String token() {
    return welcome.get("token").asText();
  }

  public JsonNode next() {
    JsonNode message = poll();
    assertThat(message).as("a message within 30 seconds").isNotNull();
    Schema.assertIsMessage(message);
    seen.add(message);
    switch (message.get("type").asText()) {
      case "welcome" -> {
        welcome = message;
        seq = message.get("seq").asLong();
        state = message.has("state") ? message.get("state") : state;
      }
      case "state" -> {
        if (message.has("replay")) {
          seq = message.get("seq").asLong();
          state = message.get("state");
        }
      }
      case "diff" -> {
        assertThat(message.get("seq").asLong()).as("diffs have no gaps").isEqualTo(++seq);
        state = MergePatch.apply(state, message.get("patch"));
      }
      default -> {}
    }
    return message;
  }

  private JsonNode poll() {
    try {
      return unread.poll(30, SECONDS);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public void send(byte[] message) {
    unflushed.add(message);
  }

  @Override
  public void flush() {
    if (!unflushed.isEmpty()) {
      writes.incrementAndGet();
      lastWriter = Thread.currentThread().getName();
      for (byte[] bytes : unflushed) {
        JsonNode frame =
            Wire.decodeObject(("{\"frame\":" + new String(bytes, UTF_8) + "}").getBytes(UTF_8))
                .get("frame");
        frames.add(frame);
        (frame.isArray() ? frame : List.of(frame)).forEach(unread::add);
      }
      unflushed.clear();
    }
  }

  @Override
  public void whenWritten(Runnable task) {
    task.run();
  }

  @Override
  public void readNext() {
    reads.incrementAndGet();
  }

  @Override
  public void close(CloseReason reason) {
    closed.complete(reason);
  }

  /** The solution of the Kakuro that it is in, in reading order. */
  public Map<Cell, Integer> solution() {
    Puzzle puzzle =
        GridNotation.read(state.at("/board/grid").valueStream().map(JsonNode::asText).toList());
    return puzzle.placed(ExactSolver.solve(puzzle, TimeLimit.NONE).first());
  }
}
