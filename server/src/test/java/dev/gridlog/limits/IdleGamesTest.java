package dev.gridlog.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Erasing the games that nobody has played for long. */
class IdleGamesTest extends WithTestNode {
  @Test
  void aGameThatGetsAMoveWhileItIsBeingErasedStays() {
    TestClient ann = server.create();
    ann.connection.onClosed();
    await().until(() -> server.node.cache().keysInUse().isEmpty());
    server.pass(Duration.ofDays(31).toMillis());
    server.store.beforeDeleting = () -> server.resume(ann).does("set r2c2 1");

    server.node.eraser().eraseIdle(Duration.ofDays(30));

    assertThat(server.log(ann)).hasSize(3);
  }

  @Test
  void onlyWhatIsOldAndEmptyIsErased() {
    TestClient gone = server.create();
    TestClient connected = server.create();
    gone.connection.onClosed();
    await().until(() -> server.node.cache().keysInUse().size() == 1);
    server.pass(Duration.ofDays(31).toMillis());
    String recent = server.fork(connected.session(), null).join().session();

    server.node.eraser().eraseIdle(Duration.ofDays(30));

    assertThat(server.connect().refused("watch %s", gone.session())).isEqualTo("not_found");
    server.connect().enter("watch %s", recent);
    connected.does("set r2c2 1");
  }
}
