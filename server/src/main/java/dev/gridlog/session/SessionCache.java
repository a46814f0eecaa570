package dev.gridlog.session;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import com.github.benmanes.caffeine.cache.RemovalCause;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.session.fanout.Subscribers;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.EventStore.Page;
import dev.gridlog.store.Log;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The sessions in memory, never more than one for a log. Thread-safe.
 *
 * <p>Mail reaches a session only through a {@link Lease}, and a leased session weighs nothing and
 * never expires, which is how Caffeine pins an entry. The rest are a cache of their logs.
 */
public final class SessionCache {
  /** What a session takes with no state. */
  private static final int EMPTY_KIB = 2;

  private record Entry(Session session, int leases) {
    int weight() {
      return leases > 0 ? 0 : (int) (EMPTY_KIB + session.memory().bytes() / 1024);
    }

    Duration lifetime() {
      return Duration.ofMillis(leases > 0 ? Long.MAX_VALUE : Limits.IDLE_SESSION_MILLIS);
    }
  }

  /** Keeps a session in memory. Release it only when all mail posted through it is settled. */
  public final class Lease {
    private final Session session;
    private final AtomicBoolean released = new AtomicBoolean();

    private Lease(Session session) {
      this.session = session;
    }

    public Log log() {
      return session.log;
    }

    public void post(Mail mail) {
      session.post(mail);
    }

    /** Changes the session's subscribers in its turn, and then releases the lease. */
    public void releaseAfter(Consumer<Subscribers> change) {
      Runnable step = () -> change.accept(session.subscribers);
      // It needs nothing of the log, and so happens even if storage fails.
      post(new Task(this, () -> false, state -> step, unavailable -> step.run()));
    }

    public void release() {
      if (!released.getAndSet(true)) {
        entries
            .asMap()
            .computeIfPresent(log().key(), (key, it) -> new Entry(session, it.leases() - 1));
      }
    }
  }

  /** Mail from no connection. It reads the state, and says what to do once that is durable. */
  private record Task(
      Lease lease,
      BooleanSupplier mayBeBehind,
      Function<SessionState, Runnable> read,
      Consumer<Refusal> onFailure)
      implements Mail {
    @Override
    public boolean needsLatest() {
      return mayBeBehind.getAsBoolean();
    }

    @Override
    public void handle(Batch batch) {
      batch.whenDurable(read.apply(batch.state()));
      batch.whenDurable(lease::release);
    }

    @Override
    public void fail(Refusal unavailable) {
      onFailure.accept(unavailable);
      lease.release();
    }
  }

  private final Cache<Long, Entry> entries;
  private final Function<Log, Session> newSession;

  public SessionCache(SessionDirectory directory) {
    Environment environment = directory.environment();
    Timers timers = new Timers(environment, this::wake);
    Outages outages = new Outages(directory.store().uptime(), environment);
    this.newSession = log -> new Session(log, directory, timers, outages);
    long idleKib =
        environment.sessionMemory().budget() / 1024 * Limits.PERCENT_FOR_IDLE_SESSIONS / 100;
    this.entries =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(idleKib)
            .weigher((Long key, Entry entry) -> entry.weight())
            .expireAfter(Expiry.writing((Long key, Entry entry) -> entry.lifetime()))
            .ticker(() -> TimeUnit.MILLISECONDS.toNanos(environment.clock().millis()))
            .evictionListener(
                (@Nullable Long key, @Nullable Entry entry, RemovalCause why) ->
                    requireNonNull(entry).session().onEvicted())
            .build();
    var eviction = entries.policy().eviction().orElseThrow();
    environment
        .sessionMemory()
        .onShortage(
            () -> {
              eviction.setMaximum(0);
              eviction.setMaximum(idleKib);
            });
  }

  /** It is quick: a session reads its log when its first mail comes. */
  public Lease lease(Log log) {
    Entry entry =
        entries
            .asMap()
            .compute(
                log.key(),
                (key, old) ->
                    old == null
                        ? new Entry(newSession.apply(log), 1)
                        : new Entry(old.session(), old.leases() + 1));
    return new Lease(requireNonNull(entry).session());
  }

  /** Asks something of a log's newest state. The question may throw a {@link Refusal}. */
  public <T> CompletableFuture<T> ask(Log log, Function<SessionState, T> question) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    Lease lease = lease(log);
    lease.post(
        new Task(
            lease,
            () -> true,
            state -> {
              try {
                T seen = question.apply(state);
                return () -> answer.complete(seen);
              } catch (Refusal refusal) {
                return () -> answer.completeExceptionally(refusal);
              }
            },
            answer::completeExceptionally));
    return answer;
  }

  /** Any mail has a session catch up, and append what is due. */
  @SuppressWarnings("FutureReturnValueIgnored") // After a failure, a timer or a poll tries again.
  public void wake(Log log) {
    ask(log, SessionState::seq);
  }

  /** Has a session that is in memory find that its log is gone, and turn everyone out. */
  public CompletableFuture<Void> afterDeleting(Log log) {
    Entry entry = entries.getIfPresent(log.key());
    if (entry == null) {
      return completedFuture(null);
    }
    entry.session().reload();
    return ask(log, SessionState::seq).handle((seq, gone) -> null);
  }

  /** Has a session that is in use read as far as another node has stored. */
  public void catchUp(long key, Page tail) {
    long head = tail.head();
    Log log = inUse(key);
    if (log != null) {
      Lease lease = lease(log);
      Session session = lease.session;
      session.heardTail.hear(tail);
      if (session.head() < head) {
        lease.post(new Task(lease, () -> session.head() < head, state -> () -> {}, failed -> {}));
      } else {
        lease.release();
      }
    }
  }

  public @Nullable Log inUse(long key) {
    Entry entry = entries.getIfPresent(key);
    return entry != null && entry.leases() > 0 ? entry.session().log : null;
  }

  public List<Long> keysInUse() {
    return keysOf(entry -> entry.leases() > 0);
  }

  public List<Long> idleKeys() {
    return keysOf(entry -> entry.leases() == 0);
  }

  /** The keys of the sessions that are in use here, and on another node too. */
  public List<Long> sharedKeys() {
    return keysOf(entry -> entry.leases() > 0 && !entry.session().isAlone());
  }

  private List<Long> keysOf(Predicate<Entry> isWanted) {
    entries.cleanUp();
    return entries.asMap().entrySet().stream()
        .filter(it -> isWanted.test(it.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }
}
