package dev.gridlog.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.node.FaultyStore;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectionTest extends WithTestNode {
  private static final String CREATE =
      "{'type':'create','id':'%s','game':'kakuro','options':{'puzzle':%s}}";
  private static final JsonNode TINY = Wire.tree(Puzzles.TINY);

  private static List<String> replies(TestClient client, int count) {
    return Stream.generate(client::reply)
        .limit(count)
        .map(
            reply ->
                reply.path("id").asText()
                    + ":"
                    + reply.path("code").asText(reply.get("type").asText()))
        .toList();
  }

  @Test
  void repliesComeInTheOrderOfTheRequestsAcrossSessions() {
    TestClient script = server.connect();
    script
        .say(SET, "a", "r2c2", 1)
        .say(CREATE, "b", TINY)
        .say(SET, "c", "r2c2", 1)
        .say("{oops")
        .say("{'type':'cursor','cell':'r2c2'}")
        .say("{'type':'join','id':'d','session':'nowhere'}")
        .say("{'type':'undo','id':'e'}")
        .say(CREATE, "f", TINY)
        .say("{'type':'redo','id':'g'}");

    assertThat(replies(script, 8))
        .containsExactly(
            "a:not_joined",
            "b:welcome",
            "c:ack",
            ":bad_json",
            "d:not_found",
            "e:ack",
            "f:welcome",
            "g:nothing_to_redo");
  }

  @Test
  void aConnectionThatMovesOnHearsNoMoreOfItsOldSession() {
    TestClient ann = server.create();
    TestClient bob = server.join(ann, "Bob");
    bob.enter(CREATE, "new", TINY);

    ann.does(CHAT, "anyone there?");

    assertThat(bob.synced().get("chat")).isEmpty();
    ann.synced();
    assertThat(ann.seen("presence"))
        .last()
        .extracting(it -> it.get("online").asBoolean())
        .isEqualTo(false);
  }

  @Test
  void whatAScriptSentBeforeHangingUpStillHappens() {
    TestClient ann = server.create();
    TestClient script = server.connect();

    script.say("{'type':'join','session':'%s'}", ann.session()).say(SET, "a", "r2c2", 1);
    script.connection.onClosed();

    assertThat(ann.until(4).at("/board/cells/r2c2/by").asText()).isEqualTo("p2");
  }

  @Test
  void aConnectionIsNotReadWhileTooManyOfItsRequestsAreUnanswered() {
    TestClient ann = server.create();
    FaultyStore.HeldAppend append = server.store.holdNextAppend();
    ann.reads.set(0);

    IntStream.range(0, Limits.UNANSWERED_REQUESTS).forEach(i -> ann.say(CHAT, i));
    append.await();
    assertThat(ann.reads).hasValue(Limits.UNANSWERED_REQUESTS - 1);
    append.commit();

    await().until(() -> ann.reads.get() == Limits.UNANSWERED_REQUESTS);
  }

  @Test
  void aFloodIsRefusedInOrderAfterTheBurst() {
    TestClient flood = new TestClient(server.node, server.newQuota()).enter(CREATE, "create", TINY);
    IntStream.range(1, 3_000).forEach(i -> flood.say("{'type':'ping','id':%d}", i));

    List<String> replies = replies(flood, 2_999);

    assertThat(replies.subList(0, (int) Limits.REQUESTS.burst() - 1))
        .allMatch(reply -> reply.endsWith(":ack"));
    assertThat(replies).anyMatch(reply -> reply.endsWith(":rate_limited"));
    assertThat(replies).map(reply -> Integer.valueOf(reply.replaceAll(":.*", ""))).isSorted();
  }

  @Test
  void aSizeThatAGivenPuzzleOverridesIsNotRead() {
    server
        .connect()
        .enter("{'type':'create','game':'kakuro','options':{'size':9,'puzzle':%s}}", TINY);
    server
        .connect()
        .enter(
            "{'type':'create','game':'jigsaw','options':{'size':9,'pieces':%s}}",
            Wire.tree("0 1 0 0\n0 0 0 1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'type':'dance'}                                           | unknown_type | type "dance" is unknown; the commands of kakuro are:
          {'type':'bid','amount':1}                                  | unknown_type | type "bid" is unknown
          {'type':'set','cell':'r2c2','digit':1,'colour':2}          | bad_request  | "colour" is not a field of set; allowed: cell, digit
          {'type':'set','cell':'r2c2'}                               | bad_request  | digit is missing: it must be a whole number from 1 to 9
          {'type':'sync','seq':1}                                    | bad_request  | "seq" is not a field of sync; it has none
          {'type':'create','game':'chess'}                           | bad_request  | game must be one of: kakuro
          {'type':'create','game':'kakuro','options':[]}             | bad_request  | options must be an object
          {'type':'create','game':'kakuro','options':{'sise':'9x9'}} | bad_request  | "sise" is not a field of Kakuro's options
          {'type':'join'}                                            | bad_request  | session is missing
          {'type':'join','session':'x','since':-1}                   | bad_request  | since must be a whole number
          {'type':'join','session':'x','pending':['a']}              | bad_request  | pending needs a token
          {'type':'watch','session':'../\\u0000'}                    | not_found    | no session has this id
          """)
  void aBadRequestIsExplainedAndChangesNothing(String request, String code, String message) {
    TestClient ann = server.create();

    JsonNode error = ann.ask("%s", request);

    assertThat(error.get("code").asText()).isEqualTo(code);
    assertThat(error.get("message").asText()).startsWith(message);
    assertThat(ann.does(SET, "m1", "r2c2", 1)).isEqualTo(3);
  }
}
