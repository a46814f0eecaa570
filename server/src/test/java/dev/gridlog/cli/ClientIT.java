package dev.gridlog.cli;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.ServerMessage.Ack;
import dev.gridlog.protocol.ServerMessage.Presence;
import dev.gridlog.protocol.client.GridlogClient;
import dev.gridlog.testing.Program;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.web.Relay;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each of the Java client's futures gets its own answer, whatever else is sent around it. */
class ClientIT {
  private static final Request CURSOR = Request.of("cursor").with("cell", "r3c3");

  private static Program server;

  private final Queue<ServerMessage> heardByBob = new ConcurrentLinkedQueue<>();
  private Relay annsNetwork;
  private GridlogClient ann;
  private GridlogClient bob;

  @BeforeAll
  static void serve(@TempDir Path folder) throws IOException {
    server = Program.serve(folder);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @BeforeEach
  void sitDown() throws IOException {
    annsNetwork = new Relay(server.port());
    Request create =
        Request.of("create").with("game", "kakuro").with("options", Map.of("puzzle", Puzzles.TINY));
    ann = answerOf(GridlogClient.enter(address(annsNetwork.port()), create, message -> {}));
    Request join = Request.of("join").with("session", ann.welcome().session());
    bob = answerOf(GridlogClient.enter(address(server.port()), join, heardByBob::add));
    answerOf(ann.send(Request.of("ping")));
  }

  @AfterEach
  void leave() throws IOException {
    ann.close();
    bob.close();
    annsNetwork.close();
  }

  private static URI address(int port) {
    return URI.create("ws://127.0.0.1:" + port + "/ws");
  }

  private static Request set(String cell, int digit) {
    return Request.of("set").with("cell", cell).with("digit", digit).withId(RequestId.of(cell));
  }

  private static <T> T answerOf(CompletableFuture<T> future) {
    assertThat(future).succeedsWithin(10, SECONDS);
    return future.join();
  }

  private static void assertIsBadRequest(CompletableFuture<?> future) {
    assertThat(future)
        .failsWithin(10, SECONDS)
        .withThrowableThat()
        .havingCause()
        .isInstanceOfSatisfying(
            Refusal.class, it -> assertThat(it.code()).isEqualTo(ErrorCode.BAD_REQUEST));
  }

  private void assertTheNextCommandGetsItsAck() {
    assertThat(answerOf(ann.send(set("r2c2", 1))))
        .extracting(Ack::id, Ack::seq)
        .containsExactly(RequestId.of("r2c2"), 4L);
  }

  @Test
  void aCursorIsSeenAndTakesNoAck() {
    CompletableFuture<Ack> pointed = ann.send(CURSOR);

    assertTheNextCommandGetsItsAck();
    assertThat(answerOf(pointed).seq()).isEqualTo(3);
    await().until(() -> heardByBob.contains(new Presence("p1", true, "r3c3", null)));
  }

  @Test
  void aCursorThatTheServerCouldNotReadFailsNoCommand() {
    Object deep = "r3c3";
    for (int i = 0; i < 40; i++) {
      deep = List.of(deep);
    }
    CompletableFuture<Ack> nested = ann.send(CURSOR.with("cell", deep));
    CompletableFuture<Ack> huge = ann.send(CURSOR.with("cell", "x".repeat(70_000)));

    assertTheNextCommandGetsItsAck();
    assertThat(List.of(nested, huge)).allSatisfy(ClientIT::answerOf);
  }

  @Test
  void aCursorWhileOfflineIsDroppedAndTakesNoAck() throws IOException {
    annsNetwork.cut();
    CompletableFuture<Ack> pointed = ann.send(CURSOR);
    CompletableFuture<Ack> move = ann.send(set("r2c2", 1));
    annsNetwork.mend();

    assertThat(answerOf(move).id()).isEqualTo(RequestId.of("r2c2"));
    assertThat(answerOf(pointed).seq()).isEqualTo(3);
  }

  @Test
  void whatCameBeforeAnAppliedCommandIsStillAnsweredAfterABreak() throws IOException {
    annsNetwork.loseReplies();
    List<CompletableFuture<Ack>> earlier =
        List.of("cursor", "sync", "ping", "stop").stream()
            .map(type -> ann.send(Request.of(type)))
            .toList();
    CompletableFuture<Ack> help = ann.send(Request.of("help"));
    CompletableFuture<Ack> move = ann.send(set("r2c2", 1));
    await().until(() -> bob.seq() == 4);
    annsNetwork.cut();
    annsNetwork.mend();

    assertThat(answerOf(move)).extracting(Ack::seq, Ack::duplicate).containsExactly(4L, true);
    assertThat(earlier).allSatisfy(ClientIT::answerOf);
    assertThat(answerOf(help).text()).isNotBlank();
  }

  @Test
  void aReceiptAskedForOfflineLosesNoCommandBeforeIt() throws IOException {
    answerOf(ann.send(set("r2c2", 1)));
    annsNetwork.cut();
    CompletableFuture<Ack> move = ann.send(set("r2c3", 2));
    CompletableFuture<Ack> receipt = ann.send(Request.of("receipt").withId(RequestId.of("r2c2")));
    annsNetwork.mend();

    assertThat(answerOf(move).seq()).isEqualTo(5);
    assertThat(answerOf(receipt).seq()).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"create", "join", "watch", "replay"})
  void aRequestThatWouldLeaveTheSessionIsRefused(String type) {
    Request request =
        type.equals("create")
            ? Request.of(type).with("game", "jigsaw")
            : Request.of(type).with("session", ann.welcome().session());

    assertIsBadRequest(ann.send(request));
    assertTheNextCommandGetsItsAck();
  }

  @ParameterizedTest
  @ValueSource(strings = {"cursor", "help", "replay"})
  void enteringWithARequestThatGetsNoWelcomeIsRefused(String type) throws IOException {
    Request request = Request.of(type).with("session", ann.welcome().session());

    assertIsBadRequest(GridlogClient.enter(address(server.port()), request, message -> {}));
  }
}
