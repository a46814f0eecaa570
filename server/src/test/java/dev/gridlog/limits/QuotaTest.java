package dev.gridlog.limits;

import static dev.gridlog.protocol.ErrorCode.RATE_LIMITED;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.testing.node.WithTestNode;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What one address may ask for, and its share of the slow work. */
class QuotaTest extends WithTestNode {
  private static final String NEW_GAME = "create jigsaw 2x2";

  @Test
  void aClassCanCreateAtOnceAndAFloodCannot() {
    Quota school = server.newQuota();
    List<TestClient> pupils =
        Stream.generate(() -> new TestClient(server.node, school).say(NEW_GAME)).limit(60).toList();
    assertThat(pupils).allMatch(pupil -> pupil.reply().has("token"));
    assertThat(
            pupils.stream()
                .map(
                    it ->
                        TestNode.outcomeOf(
                            () -> server.node.copies().fork(it.session(), null, school)))
                .toList())
        .allSatisfy(fork -> assertThat(fork).succeedsWithin(10, SECONDS));

    school.creations.charge(Limits.CREATIONS.burst() - 120);
    assertThat(pupils.get(0).refused(NEW_GAME)).isEqualTo("rate_limited");
    assertThat(
            TestNode.refusalOf(
                    TestNode.outcomeOf(
                        () -> server.node.copies().fork(pupils.get(0).session(), null, school)))
                .code())
        .isEqualTo(RATE_LIMITED);
    new TestClient(server.node, server.newQuota()).enter(NEW_GAME);
    server.pass(1_000);
    pupils.get(0).enter(NEW_GAME);
  }

  @Test
  void guessingIdsEndsTheAnswersButNotANeighboursReturn() {
    TestClient ann = server.create();
    Quota address = server.newQuota();
    TestClient guesser = new TestClient(server.node, address);
    for (int i = 0; i < Limits.FAILED_LOOKUPS.burst(); i++) {
      assertThat(guesser.refused("watch 222222222222")).isEqualTo("not_found");
    }
    String resume = "{'type':'join','session':'%s','token':'%s'}";

    assertThat(
            List.of(
                guesser.refused("watch %s", ann.session()),
                guesser.refused(resume, ann.session(), "wrong"),
                guesser.refused(resume, "222222222222", "wrong")))
        .containsOnly("rate_limited");
    new TestClient(server.node, address).enter(resume, ann.session(), ann.token());
  }

  @Test
  void aCommandThatAppendsMuchCostsMore() {
    TestClient ann = new TestClient(server.node, server.newQuota()).enter("create jigsaw 20x20");
    ann.does("solve");

    IntStream.range(0, 1_000).forEach(i -> ann.say("ping"));
    assertThat(Stream.generate(ann::reply).limit(1_000).filter(reply -> reply.has("code")).count())
        .isBetween(100L, 150L);
  }

  @Test
  void oneAddressHoldsFewSolverThreadsAndOnlyForSoLong() {
    Quota address = server.newQuota();
    List<TestClient> hogs =
        Stream.generate(
                () ->
                    new TestClient(server.node, address)
                        .enter("join %s", server.create().session()))
            .limit(5)
            .toList();
    BlockingQueue<Runnable> pool = server.holdSlowWork();
    hogs.forEach(hog -> hog.say("hint"));
    await()
        .during(Duration.ofMillis(200))
        .until(() -> pool.size() == Limits.SLOW_THREADS_PER_ADDRESS);

    address.slowMillis.charge(Limits.SLOW_MILLIS.burst());
    Stream.generate(pool::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);

    assertThat(hogs).allMatch(hog -> hog.reply().get("code").asText().equals("rate_limited"));
  }

  @Test
  void theWaitForAThreadIsNotCountedAgainstGenerating() throws InterruptedException {
    BlockingQueue<Runnable> pool = server.holdSlowWork();
    TestClient ann = server.connect().say("create kakuro 5x5");
    Runnable generating = pool.poll(10, SECONDS);

    server.pass(3 * Limits.SLOW_WORK_MILLIS);
    generating.run();

    assertThat(ann.reply().get("type").asText()).isEqualTo("welcome");
  }

  @Test
  void slowWorkHasItsTimeAndNoMore() {
    Function<Long, CompletableFuture<String>> workFor =
        millis ->
            SlowWork.start(
                limit -> {
                  server.pass(millis);
                  limit.check();
                  return "done";
                },
                Limits.SLOW_WORK_MILLIS,
                server.node.environment(),
                Quota.UNLIMITED);

    assertThat(workFor.apply(Limits.SLOW_WORK_MILLIS).join()).isEqualTo("done");
    assertThat(TestNode.refusalOf(workFor.apply(Limits.SLOW_WORK_MILLIS + 1)))
        .hasMessageContaining("within 10 seconds");
  }

  @Test
  void anotherAddressDoesNotWaitForAllOfAClassToGenerate() {
    Queue<Runnable> pool = new ArrayDeque<>();
    List<String> served = new ArrayList<>();
    Executor school = server.newQuota().shareOf(pool::add);
    IntStream.range(0, 30).forEach(i -> school.execute(() -> served.add("pupil")));
    server.newQuota().shareOf(pool::add).execute(() -> served.add("other"));

    while (!pool.isEmpty()) {
      pool.remove().run();
    }

    assertThat(served).hasSize(31).element(Limits.SLOW_THREADS_PER_ADDRESS).isEqualTo("other");
  }
}
