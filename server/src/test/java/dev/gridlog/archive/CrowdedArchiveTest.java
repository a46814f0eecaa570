package dev.gridlog.archive;

import static dev.gridlog.protocol.ErrorCode.BUSY;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.EventStore;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.TestGames;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.testing.node.WithTestNode;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Many people read one long game's past at once, while it is being played. */
class CrowdedArchiveTest extends WithTestNode {
  private static final int CLASS = 30;
  private static final int MOVES = 1_200;

  private final AtomicInteger eventsRead = new AtomicInteger();
  private final AtomicInteger reading = new AtomicInteger();
  private final AtomicInteger mostReading = new AtomicInteger();
  private TestClient ann;

  /** The game's state takes about 190 KB. */
  private void playWithMemory(long bytes) {
    server.memory = new Memory(bytes);
    server.restartOn(counting());
    ann = server.create();
    IntStream.range(0, MOVES).forEach(i -> ann.say("set r3c3 %d", 1 + i % 9));
    IntStream.range(0, MOVES).forEach(i -> ann.reply());
    eventsRead.set(0);
  }

  private EventStore counting() {
    return (EventStore)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {EventStore.class},
            (proxy, method, arguments) -> {
              if (method.getReturnType() != CompletableFuture.class) {
                return method.invoke(server.store, arguments);
              }
              mostReading.accumulateAndGet(reading.incrementAndGet(), Math::max);
              return ((CompletableFuture<?>) method.invoke(server.store, arguments))
                  .whenComplete(
                      (answer, failure) -> {
                        reading.decrementAndGet();
                        if (answer instanceof EventStore.Page page) {
                          eventsRead.addAndGet(page.events().size());
                        }
                      });
            });
  }

  private CompletableFuture<Recording> open(long from) {
    return server.node.replays().replay(ann.session(), from, null, Quota.UNLIMITED);
  }

  private static <T> List<T> all(Supplier<CompletableFuture<T>> each) {
    return Stream.generate(each).limit(CLASS).toList().stream()
        .map(CompletableFuture::join)
        .toList();
  }

  private static <T> CompletableFuture<T> onAThread(Supplier<T> call) {
    return CompletableFuture.supplyAsync(call, task -> new Thread(task).start());
  }

  private static List<String> linesOf(Recording recording) {
    try (recording) {
      return Stream.generate(() -> recording.next().join())
          .takeWhile(frames -> !frames.isEmpty())
          .flatMap(frames -> frames.stream().map(Recording.Frame::line))
          .toList();
    }
  }

  private static JsonNode endOf(List<String> lines) {
    return lines.stream()
        .map(line -> Wire.decodeObject(line.getBytes(UTF_8)))
        .map(frame -> frame.has("state") ? frame.get("state") : frame.get("patch"))
        .reduce(MergePatch::apply)
        .orElseThrow();
  }

  @Test
  void aClassSharesOneFoldAndEachGetsAllOfIt() {
    playWithMemory(256_000_000);

    // All are open before any is read, or on a busy machine the first could end before the last.
    Iterator<Recording> opened = all(() -> open(1)).iterator();
    List<List<String>> replays =
        all(
            () -> {
              Recording own = opened.next();
              return onAThread(() -> linesOf(own));
            });

    assertThat(replays).containsOnly(replays.get(0));
    assertThat(replays.get(0)).hasSize((int) ann.seq);
    assertThat(endOf(replays.get(0))).isEqualTo(ann.state);
    assertThat(eventsRead.get()).isLessThanOrEqualTo((int) ann.seq + CLASS);
  }

  @Test
  void theStartOfAReplayReadsOneStepOfTheLogAndOpensNoSession() {
    playWithMemory(256_000_000);
    Node justStarted = Node.start(TestGames.ALL, server.node.store(), server.node.environment());

    ReplayStart start = justStarted.replays().start(ann.session(), Quota.UNLIMITED).join();

    assertThat(eventsRead).hasValue(Limits.EVENTS_PER_ARCHIVE_STEP);
    assertThat(start.head()).isEqualTo(ann.seq);
    assertThat(start.lines()).hasSizeBetween(20, 200);
    assertThat(linesOf(open(1).join())).startsWith(start.lines().toArray(String[]::new));
  }

  @Test
  void theStartOfARaceWithALongWaitIsSealedUntilItBegins() {
    TestClient host =
        server
            .connect()
            .enter(
                "{'type':'create','game':'kakuro','options':{'mode':'race','sealed':true,'puzzle':%s}}",
                Wire.tree(Puzzles.TINY));
    IntStream.range(0, Limits.EVENTS_PER_ARCHIVE_STEP).forEach(i -> host.does("rename n%d", i));
    Supplier<CompletableFuture<ReplayStart>> start =
        () -> server.node.replays().start(host.session(), Quota.UNLIMITED);

    assertThat(TestNode.refusalOf(start.get()).code()).isEqualTo(WRONG_PHASE);
    host.does("start");
    assertThat(start.get().join().lines()).singleElement().asString().contains("grid");
  }

  @Test
  void thoseWhoComeAsTheGameGoesOnGetItAsFarAsItThenWent() {
    playWithMemory(256_000_000);
    List<Runnable> checks = new ArrayList<>();

    for (int i = 0; i < CLASS; i++) {
      long last = ann.does("chat %d", i);
      long from = 1 + i * 389L % MOVES;
      JsonNode state = ann.state;
      var replay = server.node.replays().replay(ann.session(), from, last, Quota.UNLIMITED);
      var look = server.stateAt(ann.session(), last);
      checks.add(
          () -> {
            List<String> lines = linesOf(replay.join());
            assertThat(lines).hasSize((int) (last - from + 1));
            assertThat(endOf(lines)).isEqualTo(state);
            assertThat(endOf(List.of(Wire.line(look.join())))).isEqualTo(state);
          });
    }

    checks.forEach(Runnable::run);
  }

  @Test
  void aClassThatAsksForTheStateAtAnyStepsSharesOnePass() {
    playWithMemory(256_000_000);
    CompletableFuture<Void> asked = new CompletableFuture<>();
    ThreadPoolExecutor thread = (ThreadPoolExecutor) open(ann.seq).join().thread();
    CompletableFuture<Void> held = new CompletableFuture<>();
    thread.execute(
        () -> {
          held.complete(null);
          asked.join();
        });
    held.join();
    eventsRead.set(0);

    var states =
        IntStream.range(0, CLASS).mapToObj(i -> server.stateAt(ann.session(), MOVES - i)).toList();
    await().until(() -> thread.getQueue().size() == CLASS);
    asked.complete(null);

    assertThat(states.stream().map(it -> it.join().seq()).distinct()).hasSize(CLASS);
    assertThat(eventsRead).hasValue(MOVES);
  }

  @Test
  void viewersPastTheLimitAreRefusedBeforeTheirFirstFrameAndTakeNothingFromPlay() {
    playWithMemory(10_000_000);
    List<Recording> admitted = new ArrayList<>();

    CompletableFuture<Recording> next = open(1);
    while (next.handle((it, failure) -> it != null).join()) {
      admitted.add(next.join());
      assertThat(admitted.size()).isLessThan(100);
      next = open(1);
    }

    assertThat(TestNode.refusalOf(next).code()).isEqualTo(BUSY);
    assertThat(admitted).hasSizeGreaterThanOrEqualTo(CLASS);
    long events = ann.seq;
    ann.does("set r2c2 1");
    assertThat(admitted).allMatch(it -> linesOf(it).size() == events);
    assertThat(open(1)).succeedsWithin(10, SECONDS);
  }

  @Test
  void aReplayThatDoesNotFitBesidePlayIsRefusedWholeAndAForkIsStillMade() {
    playWithMemory(400_000);

    assertThat(TestNode.refusalOf(open(1)).code()).isEqualTo(BUSY);
    assertThat(server.fork(ann.session(), null)).isCompleted();
    ann.does("set r2c2 1");
  }

  @Test
  void aClassSavesAPageAtATime() {
    playWithMemory(256_000_000);
    mostReading.set(0);

    assertThat(all(() -> onAThread(() -> server.export(ann)))).containsOnly(server.export(ann));
    assertThat(mostReading).hasValue(1);
  }
}
