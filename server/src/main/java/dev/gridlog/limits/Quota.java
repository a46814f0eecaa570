package dev.gridlog.limits;

import dev.gridlog.protocol.Refusal;
import io.github.bucket4j.TimeMeter;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What one address may still ask for. Thread-safe. */
public final class Quota {
  /** For a server whose rates are lifted. */
  public static final Quota UNLIMITED = new Quota(null);

  public final Rate httpCalls;
  public final Rate inboundBytes;
  public final Rate creations;
  public final Rate copiedKib;
  public final Rate readKib;
  public final Rate slowMillis;
  public final Rate failedLookups;
  public final Rate codeGuesses;

  private final @Nullable TimeMeter clock;
  private final ThreadShare threads;
  private final Runnable requireKey;

  Quota(@Nullable TimeMeter clock) {
    this.clock = clock;
    threads = new ThreadShare();
    requireKey = () -> {};
    httpCalls = newRate(Limits.HTTP_CALLS);
    inboundBytes = newRate(Limits.INBOUND_BYTES);
    creations = newRate(Limits.CREATIONS);
    copiedKib = newRate(Limits.COPIED_KIB);
    readKib = newRate(Limits.READ_KIB);
    slowMillis = newRate(Limits.SLOW_MILLIS);
    failedLookups = newRate(Limits.FAILED_LOOKUPS);
    codeGuesses = newRate(Limits.CODE_GUESSES);
  }

  private Quota(Quota address, Runnable requireKey) {
    this.requireKey = requireKey;
    clock = address.clock;
    threads = address.threads;
    httpCalls = address.httpCalls;
    inboundBytes = address.inboundBytes;
    creations = address.creations;
    copiedKib = address.copiedKib;
    readKib = address.readKib;
    slowMillis = address.slowMillis;
    failedLookups = address.failedLookups;
    codeGuesses = address.codeGuesses;
  }

  /** The same buckets, for one caller. The check refuses them unless they may create. */
  public Quota withKeyCheck(Runnable check) {
    return new Quota(this, check);
  }

  /** Throws a {@link Refusal} unless the caller may store something new. */
  public void requireMayCreate() {
    requireKey.run();
  }

  /** A full bucket, such as for one of this address's connections. */
  public Rate newRate(Limits.Pace pace) {
    return new Rate(pace, clock);
  }

  /** Counts a wrong id or token. Past the limit, the answer no longer says which was wrong. */
  public Refusal missed(Refusal why) {
    return failedLookups.tryTake() ? why : failedLookups.refusal();
  }

  /** This address's way into a shared pool. */
  Executor shareOf(Executor pool) {
    return clock == null ? pool : task -> threads.execute(task, pool);
  }
}
