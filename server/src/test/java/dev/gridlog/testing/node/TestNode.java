package dev.gridlog.testing.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.archive.save.SaveWriter;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Quotas;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.Failures;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.LogReader;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.TestGames;
import io.github.bucket4j.TimeMeter;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Real sessions on real SQLite, with the clock, and if need be slow work, in the test's hands. */
public final class TestNode implements AutoCloseable {
  private record Timed(long at, Runnable task) {}

  private static final Environment THREADS = Environment.real();

  public final FaultyStore store;
  public final AtomicLong now = new AtomicLong(1_800_000_000_000L);
  public final Store real;
  public Node node;
  public Memory memory = new Memory(256_000_000);
  private volatile Queue<Timed> timers;
  private volatile BlockingQueue<Runnable> heldWork;

  public TestNode(Path folder) {
    real = TestStore.openIn(folder);
    store = new FaultyStore(real.events());
    restart();
  }

  /** Forgets all that is not in the store, as a new process would. */
  public void restart() {
    restartOn(store);
  }

  public void restartOn(EventStore events) {
    // A queue of its own, as the node before may still be ending a turn and setting a timer.
    Queue<Timed> own = new ConcurrentLinkedQueue<>();
    timers = own;
    Environment environment =
        new Environment(
            THREADS.turns(),
            this::runSlowWork,
            (delay, task) -> addTimer(own, delay, task),
            () -> Instant.ofEpochMilli(now.get()),
            THREADS.random(),
            memory,
            new Memory(16_000_000));
    node =
        Node.start(
            TestGames.ALL,
            new Store(
                events,
                real.catalog(),
                real.snapshots(),
                real.pictures(),
                real.otherNodes(),
                real.uptime(),
                real.codes(),
                real.dailies(),
                real.upkeep(),
                real.health(),
                () -> {}),
            environment);
  }

  private Runnable addTimer(Queue<Timed> queue, long delay, Runnable task) {
    Timed timed = new Timed(now.get() + delay, task);
    queue.add(timed);
    return () -> queue.remove(timed);
  }

  public int timers() {
    return timers.size();
  }

  public List<Long> timerDelays() {
    return timers.stream().map(timed -> timed.at() - now.get()).toList();
  }

  private void runSlowWork(Runnable work) {
    if (heldWork == null) {
      THREADS.slowWork().execute(work);
    } else {
      heldWork.add(work);
    }
  }

  /** From now on, slow work waits in the returned queue until the test runs it. */
  public BlockingQueue<Runnable> holdSlowWork() {
    heldWork = new LinkedBlockingQueue<>();
    return heldWork;
  }

  public boolean hasTimer() {
    return !timers.isEmpty();
  }

  public void pass(long millis) {
    now.addAndGet(millis);
    for (Timed timed : List.copyOf(timers)) {
      if (timed.at() <= now.get() && timers.remove(timed)) {
        timed.task().run();
      }
    }
  }

  public TestClient connect() {
    return new TestClient(node, Quota.UNLIMITED);
  }

  /**
   * The quota of an address that has asked for nothing yet. It refills as the server's time passes.
   */
  public Quota newQuota() {
    return new Quotas(
            new TimeMeter() {
              @Override
              public long currentTimeNanos() {
                return MILLISECONDS.toNanos(now.get());
              }

              @Override
              public boolean isWallClockBased() {
                return false;
              }
            })
        .of("");
  }

  public CompletableFuture<SessionDirectory.Ids> load(byte[] file) {
    return outcomeOf(
        () ->
            SessionDirectory.Ids.of(
                node.copies().load(new ByteArrayInputStream(file), Quota.UNLIMITED)));
  }

  public CompletableFuture<SessionDirectory.Ids> fork(String id, Long seq) {
    return outcomeOf(() -> SessionDirectory.Ids.of(node.copies().fork(id, seq, Quota.UNLIMITED)));
  }

  public CompletableFuture<ServerMessage.State> stateAt(String id, Number seq) {
    return node.replays().stateAt(id, seq == null ? null : seq.longValue(), Quota.UNLIMITED);
  }

  public CompletableFuture<Void> delete(String id, String token) {
    return CompletableFuture.runAsync(
        () -> node.eraser().delete(id, token, Quota.UNLIMITED), Runnable::run);
  }

  public static <T> CompletableFuture<T> outcomeOf(Callable<T> call) {
    try {
      return CompletableFuture.completedFuture(call.call());
    } catch (Exception e) {
      return CompletableFuture.failedFuture(e);
    }
  }

  public JsonNode lobby() {
    return Wire.tree(node.lobby().list());
  }

  public TestClient create() {
    return create(Puzzles.TINY);
  }

  public TestClient create(String puzzle) {
    return connect()
        .enter(
            "{'type':'create','game':'kakuro','name':'Ann','options':{'puzzle':%s}}",
            Wire.tree(puzzle));
  }

  /** One row, in which k1 to k5 belong in order, unturned. */
  public TestClient createJigsaw() {
    return connect()
        .enter(
            "{'type':'create','game':'jigsaw','name':'Ann','options':{'pieces':%s}}",
            Wire.tree("0 1 0 0\n0 2 0 1\n0 3 0 2\n0 4 0 3\n0 0 0 4"));
  }

  public TestClient createRace() {
    return connect()
        .enter(
            "{'type':'create','game':'kakuro','name':'Ann','options':{'mode':'race','puzzle':%s}}",
            Wire.tree(Puzzles.TINY));
  }

  public String export(TestClient member) {
    SaveWriter file = node.replays().export(member.session(), Quota.UNLIMITED).join();
    return Stream.generate(() -> file.next().join())
        .takeWhile(lines -> !lines.isEmpty())
        .flatMap(List::stream)
        .collect(Collectors.joining("\n", "", "\n"));
  }

  /** A spectator's state of the copy that a game's save loads as. */
  public JsonNode reloaded(TestClient member) {
    return stateAt(load(export(member).getBytes(UTF_8)).join().watch(), null).join().state();
  }

  public static Refusal refusalOf(CompletableFuture<?> outcome) {
    return Failures.refusalFor(catchThrowableOfType(CompletionException.class, outcome::join));
  }

  public TestClient join(TestClient host, String name) {
    return connect().enter("{'type':'join','session':'%s','name':'%s'}", host.session(), name);
  }

  public TestClient watch(TestClient host) {
    return connect().enter("{'type':'watch','session':%s}", host.welcome.get("watch"));
  }

  /** A new connection that takes up where an old one stopped. */
  public TestClient resume(TestClient old, String... pending) {
    TestClient back = connect();
    back.state = old.state;
    return back.enter(
        "{'type':'join','session':'%s','token':'%s','since':%d,'pending':%s}",
        old.session(), old.token(), old.seq, Wire.tree(pending));
  }

  public List<StoredEvent> log(TestClient member) {
    List<StoredEvent> events = new ArrayList<>();
    new LogReader(real.events(), logOf(member), Quota.UNLIMITED.readKib)
        .forEach(Long.MAX_VALUE, events::add)
        .join();
    return events;
  }

  public Log logOf(TestClient member) {
    return real.catalog().find(member.session()).join().orElseThrow().log();
  }

  @Override
  public void close() {
    real.close();
  }

  public JsonNode review(TestClient member) {
    return Wire.decodeObject(node.reviews().of(member.session(), Quota.UNLIMITED).getBytes(UTF_8));
  }
}
