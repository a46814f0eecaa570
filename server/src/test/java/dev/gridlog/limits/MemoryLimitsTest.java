package dev.gridlog.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Who waits when memory is short, and that it all comes back. */
class MemoryLimitsTest extends WithTestNode {
  private static void playUntilRefused(TestClient player) {
    int moves = 0;
    while (!player.ask("set r2c2 %d", 5 + moves++ % 2).has("code")) {
      assertThat(moves).isLessThan(1_000);
    }
  }

  @Test
  void whenMemoryIsShortTheLargeSessionWaitsAndTheSmallOnePlays() {
    server.memory = new Memory(200_000);
    server.restart();
    TestClient small = server.create();
    TestClient large = server.create();

    playUntilRefused(large);

    assertThat(large.refused("set r3c3 1")).isEqualTo("busy");
    small.does("set r3c3 1");
    assertThat(server.memory.used()).isLessThan(server.memory.budget());
  }

  @Test
  void idleSessionsMakeRoomBeforeAGameIsRefused() {
    server.memory = new Memory(200_000);
    server.restart();
    List<TestClient> gone = List.of(server.create(), server.create(), server.create());
    gone.forEach(client -> client.connection.onClosed());
    await().until(() -> server.node.cache().idleKeys().size() == gone.size());
    TestClient large = server.create();

    playUntilRefused(large);

    assertThat(server.node.cache().idleKeys()).isEmpty();
    assertThat(server.memory.used()).isGreaterThan(130_000);
    server.resume(gone.get(0)).does("set r3c3 1");
    assertThat(server.node.cache().keysInUse()).hasSize(2);
  }

  @Test
  void memoryComesBackFromReplaysImportsAndEvictedSessions() {
    TestClient ann = server.create();
    TestClient viewer = server.connect();
    viewer.ask("replay %s 0", ann.session());
    viewer.reply();
    server.stateAt(ann.session(), 1).join();
    server.load(server.export(ann).getBytes(UTF_8)).join();
    assertThat(server.memory.used()).isPositive();

    ann.connection.onClosed();
    await().until(() -> server.node.cache().keysInUse().size() == 0);
    server.pass(2 * Limits.IDLE_SESSION_MILLIS);

    assertThat(server.node.cache().idleKeys()).isEmpty();
    assertThat(server.memory.used()).isZero();
  }
}
