package dev.gridlog.connection;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.testing.node.FaultyStore;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Clients that enter with {@code "batch":true}. */
class BatchTest extends WithTestNode {
  private TestClient enter(String type, TestClient host) {
    return server
        .connect()
        .enter("{'type':'%s','session':'%s','batch':true}", type, host.session());
  }

  /** Each frame as its messages' types, in brackets if it is an array. */
  private static List<String> framesOf(TestClient client) {
    return client.frames.stream()
        .map(
            frame ->
                frame.isArray()
                    ? frame.valueStream().map(it -> it.get("type").asText()).toList().toString()
                    : frame.get("type").asText())
        .toList();
  }

  /** Has the lines share the commit after one of Ann's. */
  private void sendTogether(TestClient ann, TestClient sender, String... lines) {
    FaultyStore.HeldAppend held = server.store.holdNextAppend();
    ann.say("say hello");
    held.await();
    Stream.of(lines).forEach(sender::say);
    sender.frames.clear();
    held.commit();
    Stream.of(lines).forEach(line -> sender.reply());
  }

  @Test
  void aCommitIsOneFrameOfDiffsAndThenRepliesAndOthersHearAsBefore() {
    TestClient ann = server.create();
    TestClient bob = enter("join", ann);
    TestClient watcher = enter("watch", ann);

    sendTogether(ann, bob, "set r2c2 1", "set r9c9 1", "set r2c3 2");

    assertThat(framesOf(bob)).containsExactly("[diff]", "[diff, diff, ack, error, ack]");
    assertThat(watcher.until(bob.seq)).isEqualTo(bob.state);
    assertThat(framesOf(watcher))
        .containsExactly("welcome", "[presence, presence]", "[diff]", "[diff, diff]");
    assertThat(ann.until(bob.seq)).isEqualTo(bob.state);
    assertThat(ann.frames).noneMatch(JsonNode::isArray);
    assertThat(ann.seen("diff")).endsWith(bob.seen("diff").toArray(JsonNode[]::new));
  }

  @Test
  void aStateKeepsItsPlaceAmongTheDiffs() {
    TestClient ann = server.create();
    TestClient bob = enter("join", ann);

    sendTogether(ann, bob, "set r2c2 1", "sync", "set r2c3 2", "set r3c3 2");

    assertThat(framesOf(bob)).endsWith("[diff, ack, state, diff, diff, ack, ack]");
  }

  @Test
  void itLastsUntilTheConnectionEntersSomethingElse() {
    TestClient ann = server.connect().enter("{'type':'create','game':'jigsaw','batch':true}");
    ann.does("say hello");
    ann.enter("watch %s", ann.session()).does("ping");

    assertThat(framesOf(ann)).startsWith("welcome", "[diff, ack]", "welcome").endsWith("ack");
    assertThat(ann.refused("{'type':'watch','session':'x','batch':1}")).isEqualTo("bad_request");
  }
}
