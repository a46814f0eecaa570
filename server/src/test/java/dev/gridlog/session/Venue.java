package dev.gridlog.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gridlog.boggle.rules.BoggleGame;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.game.Game;
import dev.gridlog.jigsaw.play.JigsawGame;
import dev.gridlog.kakuro.rules.KakuroGame;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Quotas;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.sqlite.SqliteStore;
import dev.gridlog.testing.Auction;
import dev.gridlog.testing.Puzzles;
import io.github.bucket4j.TimeMeter;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Real sessions on real SQLite, with the clock, and if need be slow work, in the test's hands. */
final class Venue implements AutoCloseable {
  private record Timed(long at, Runnable task) {}

  private static final Environment THREADS = Environment.real();
  private static final Vocabulary WORDS =
      new Vocabulary(List.of("emu", "duke", "gummed", "sedum", "smug"));
  static final List<Game> GAMES =
      List.of(
          new KakuroGame(),
          new BoggleGame(() -> WORDS, () -> {}, THREADS.random()),
          new JigsawGame(),
          new Auction());

  static final Library LIBRARY = new Library(GAMES);

  final FaultyStore store;
  final AtomicLong now = new AtomicLong(1_800_000_000_000L);
  Sessions sessions;
  Memory memory = new Memory(256_000_000);
  private final Queue<Timed> timers = new ConcurrentLinkedQueue<>();
  private volatile BlockingQueue<Runnable> heldWork;

  Venue(Path folder) {
    store = new FaultyStore(SqliteStore.open(folder));
    restart();
  }

  /** Forgets all that is not in the store, as a new process would. */
  void restart() {
    timers.clear();
    Environment environment =
        new Environment(
            THREADS.turns(),
            this::runSlowWork,
            (delay, task) -> timers.add(new Timed(now.get() + delay, task)),
            () -> Instant.ofEpochMilli(now.get()),
            THREADS.random(),
            memory,
            new Memory(16_000_000));
    sessions = new Sessions(LIBRARY, store, environment);
  }

  private void runSlowWork(Runnable work) {
    if (heldWork == null) {
      THREADS.slowWork().execute(work);
    } else {
      heldWork.add(work);
    }
  }

  /** From now on, slow work waits in the returned queue until the test runs it. */
  BlockingQueue<Runnable> holdSlowWork() {
    heldWork = new LinkedBlockingQueue<>();
    return heldWork;
  }

  boolean hasTimer() {
    return !timers.isEmpty();
  }

  void pass(long millis) {
    now.addAndGet(millis);
    for (Timed timed : List.copyOf(timers)) {
      if (timed.at() <= now.get() && timers.remove(timed)) {
        timed.task().run();
      }
    }
  }

  Client connect() {
    return new Client(sessions, Quota.UNLIMITED);
  }

  /**
   * The quota of an address that has asked for nothing yet. It refills as the venue's time passes.
   */
  Quota newQuota() {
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

  Archive archive() {
    return sessions.archive(Quota.UNLIMITED);
  }

  CompletableFuture<Sessions.Ids> load(byte[] file) {
    return archive().load(new ByteArrayInputStream(file), -1);
  }

  Client create() {
    return create(Puzzles.TINY);
  }

  Client create(String puzzle) {
    return connect()
        .enter(
            "{'type':'create','game':'kakuro','name':'Ann','options':{'puzzle':%s}}",
            Wire.tree(puzzle));
  }

  /** One row, in which k1 to k5 belong in order, unturned. */
  Client createJigsaw() {
    return connect()
        .enter(
            "{'type':'create','game':'jigsaw','name':'Ann','options':{'pieces':%s}}",
            Wire.tree("0 1 0 0\n0 2 0 1\n0 3 0 2\n0 4 0 3\n0 0 0 4"));
  }

  Client createRace() {
    return connect()
        .enter(
            "{'type':'create','game':'kakuro','name':'Ann','options':{'mode':'race','puzzle':%s}}",
            Wire.tree(Puzzles.TINY));
  }

  String export(Client member) {
    SaveFile file = archive().export(member.session()).join();
    return Stream.generate(() -> file.next().join())
        .takeWhile(lines -> !lines.isEmpty())
        .flatMap(List::stream)
        .collect(Collectors.joining("\n", "", "\n"));
  }

  static Refusal refusalOf(CompletableFuture<?> outcome) {
    return Failures.refusalFor(catchThrowableOfType(CompletionException.class, outcome::join));
  }

  Client join(Client host, String name) {
    return connect().enter("{'type':'join','session':'%s','name':'%s'}", host.session(), name);
  }

  Client watch(Client host) {
    return connect().enter("{'type':'watch','session':%s}", host.welcome.get("watch"));
  }

  /** A new connection that takes up where an old one stopped. */
  Client resume(Client old, String... pending) {
    Client back = connect();
    back.state = old.state;
    return back.enter(
        "{'type':'join','session':'%s','token':'%s','since':%d,'pending':%s}",
        old.session(), old.token(), old.seq, Wire.tree(pending));
  }

  List<StoredEvent> log(Client member) {
    List<StoredEvent> events = new ArrayList<>();
    store.read(store.find(member.session()).join().orElseThrow(), events::add).join();
    return events;
  }

  @Override
  public void close() {
    store.close();
  }
}
