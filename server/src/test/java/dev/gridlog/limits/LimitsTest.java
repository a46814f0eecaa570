package dev.gridlog.limits;

import static dev.gridlog.protocol.ErrorCode.RATE_LIMITED;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.archive.GoldenTest;
import dev.gridlog.game.text.TextFile;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.LogSize;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.testing.node.WithTestNode;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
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

class LimitsTest extends WithTestNode {
  private static final String NEW_GAME = "create jigsaw 2x2";

  /** A race with one seat, in whose save the chat goes on until there are this many events. */
  private byte[] saveOf(int events, String line) {
    TestClient ann = server.createRace();
    ann.does("start");
    List<String> lines = new ArrayList<>(server.export(ann).lines().toList());
    lines.set(0, lines.get(0).replaceFirst("\\d+}", events + "}"));
    while (lines.size() <= events) {
      lines.add(
          "{\"seq\":%d,\"at\":%d,\"type\":\"chat_posted\",\"by\":\"p1\",\"text\":\"%s\"}"
              .formatted(lines.size(), server.now.get(), line));
    }
    return String.join("\n", lines).getBytes(UTF_8);
  }

  private TestClient join(SessionDirectory.Ids copy) {
    return server.connect().enter("join %s Ann", copy.session());
  }

  private long storedLogs() {
    return server.real.catalog().after(0, 100).join().size();
  }

  @Test
  void aFullSessionCanStillEndItsRaceAndBeWatchedSavedAndForked() {
    TestClient ann = join(server.load(saveOf(Limits.EVENTS - Limits.SPARE_EVENTS - 3, "x")).join());
    ann.does("set r2c2 1");

    assertThat(ann.refused("set r2c3 2")).isEqualTo("session_full");
    assertThat(server.connect().refused("join %s Bob", ann.session())).isEqualTo("session_full");
    long last = ann.does("finish");
    assertThat(server.watch(ann).state.get("status").asText()).isEqualTo("finished");
    assertThat(
            server
                .node
                .replays()
                .export(ann.session(), Quota.UNLIMITED)
                .join()
                .next()
                .join()
                .get(0))
        .contains(":" + last);
    join(server.fork(ann.session(), 1_200L).join()).does("set r2c3 2");
  }

  @Test
  void aSessionIsAlsoFullByItsBytesAndItsSaveIsNoLargerThanAnImport() {
    byte[] save = saveOf(30_750, "🙂".repeat(Limits.CHAT_CHARACTERS));
    TestClient ann = join(server.load(save).join());

    await()
        .pollInterval(Duration.ZERO)
        .atMost(Duration.ofMinutes(1))
        .until(() -> ann.ask(CHAT, "🙂".repeat(500)).path("code").asText(), "session_full"::equals);
    assertThat((long) server.export(ann).getBytes(UTF_8).length)
        .isBetween(Limits.LOG_BYTES * 99 / 100, (long) Limits.SAVE_FILE_BYTES);
  }

  @Test
  void theLongestSaveIsSavedAgainAsItWasSoItAlwaysLoads() {
    byte[] save = saveOf(Limits.EVENTS, "x");
    String copy = server.load(save).join().session();

    String again = server.export(server.connect().enter("watch %s", copy));

    assertThat(again.equals(new String(save, UTF_8) + "\n")).as(again.substring(0, 80)).isTrue();
  }

  @Test
  void aCopyLeavesOutItsReopeningOnlyIfThatIsPastALimit() {
    assertThat(new LogSize(9, Limits.LOG_BYTES, 0, 0, 0).eventsToCopy()).isEqualTo(9);
    assertThat(new LogSize(9, Limits.SAVE_FILE_BYTES, 0, 0, 0).eventsToCopy()).isEqualTo(8);
  }

  /** A Boggle save whose fifth line, of missed words, has this many characters. */
  private static String saveWithLineOf(int length, String word) throws IOException {
    List<String> lines =
        new ArrayList<>(
            Files.readAllLines(GoldenTest.FOLDER.resolve("0.1.0/boggle-timed-out.gridlog")));
    int more = length - lines.get(4).length();
    String item = "\"" + word + "\",";
    lines.set(
        4,
        lines
            .get(4)
            .replace(
                "[", "[" + item.repeat(more / item.length()) + " ".repeat(more % item.length())));
    return String.join("\n", lines);
  }

  private void restartWithHeapOf(long mib) {
    Environment old = server.node.environment();
    server.node =
        Node.start(
            server.node.games(),
            server.node.store(),
            new Environment(
                old.turns(),
                old.slowWork(),
                old.timer(),
                old.clock(),
                old.random(),
                new Memory((mib << 20) / 100 * Limits.HEAP_PERCENT_FOR_SESSIONS),
                new Memory((mib << 20) / 100 * Limits.HEAP_PERCENT_FOR_TRAFFIC)));
  }

  @Test
  void aLineUpToTheLimitLoadsAndOnePastItIsNeverToldToTryAgain() throws IOException {
    restartWithHeapOf(256);
    int most = Limits.SAVE_LINE_CHARACTERS;
    for (int length : List.of(2_000_000, most)) {
      assertThat(server.load(saveWithLineOf(length, "gummed").getBytes(UTF_8))).isCompleted();
    }

    for (byte[] save :
        List.of(
            saveWithLineOf(most + 1, "gummed").getBytes(UTF_8),
            saveWithLineOf(2 * most, "gummed").getBytes(UTF_8),
            saveWithLineOf(most, "détail").getBytes(TextFile.WINDOWS_1252))) {
      Refusal refusal = TestNode.refusalOf(server.load(save));
      assertThat(refusal.code()).isEqualTo(TOO_LARGE);
      assertThat(refusal).hasMessageMatching("line 5: .*4 MiB at most");
    }
    assertThat(server.node.environment().sessionMemory().used()).isZero();
  }

  @Test
  void aSaveThatThisHeapCouldNeverHoldIsToldSo() throws IOException {
    restartWithHeapOf(32);

    Refusal refusal =
        TestNode.refusalOf(server.load(saveWithLineOf(2_000_000, "gummed").getBytes(UTF_8)));

    assertThat(refusal.code()).isEqualTo(TOO_LARGE);
    assertThat(refusal).hasMessageContaining("-Xmx");
  }

  @Test
  void anImportThatIsTooLongIsRefusedByItsHeader() {
    String header = "{\"format\":\"gridlog\",\"version\":1,\"game\":\"kakuro\",\"events\":250001}";

    Refusal refusal = TestNode.refusalOf(server.load(header.getBytes(UTF_8)));

    assertThat(refusal.code()).isEqualTo(TOO_LARGE);
    assertThat(refusal).hasMessageContaining("250000 events at most");
  }

  @Test
  void anImportThatBreaksAfterManyPagesLeavesNothing() {
    byte[] save = saveOf(3_500, "x");

    assertThat(TestNode.refusalOf(server.load(Arrays.copyOf(save, save.length - 5))))
        .hasMessageStartingWith("line 3501");
    assertThat(storedLogs()).isEqualTo(1);
  }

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

  @Test
  void whenMemoryIsShortTheLargeSessionWaitsAndTheSmallOnePlays() {
    server.memory = new Memory(200_000);
    server.restart();
    TestClient small = server.create();
    TestClient large = server.create();

    int moves = 0;
    while (!large.ask("set r2c2 %d", 5 + moves++ % 2).has("code")) {
      assertThat(moves).isLessThan(1_000);
    }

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
    await().until(() -> server.node.cache().keys(false).size() == gone.size());
    TestClient large = server.create();

    int moves = 0;
    while (!large.ask("set r2c2 %d", 5 + moves++ % 2).has("code")) {
      assertThat(moves).isLessThan(1_000);
    }

    assertThat(server.node.cache().keys(false)).isEmpty();
    assertThat(server.memory.used()).isGreaterThan(130_000);
    server.resume(gone.get(0)).does("set r3c3 1");
    assertThat(server.node.cache().keys(true)).hasSize(2);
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
    await().until(() -> server.node.cache().keys(true).size() == 0);
    server.pass(2 * Limits.IDLE_SESSION_MILLIS);

    assertThat(server.node.cache().keys(false)).isEmpty();
    assertThat(server.memory.used()).isZero();
  }

  @Test
  void aGameThatGetsAMoveWhileItIsBeingErasedStays() {
    TestClient ann = server.create();
    ann.connection.onClosed();
    await().until(() -> server.node.cache().keys(true).isEmpty());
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
    await().until(() -> server.node.cache().keys(true).size() == 1);
    server.pass(Duration.ofDays(31).toMillis());
    String recent = server.fork(connected.session(), null).join().session();

    server.node.eraser().eraseIdle(Duration.ofDays(30));

    assertThat(server.connect().refused("watch %s", gone.session())).isEqualTo("not_found");
    server.connect().enter("watch %s", recent);
    connected.does("set r2c2 1");
  }
}
