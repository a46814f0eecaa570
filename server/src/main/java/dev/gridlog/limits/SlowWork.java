package dev.gridlog.limits;

import static dev.gridlog.protocol.ErrorCode.BUSY;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.protocol.Refusal;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;

/** Runs solvers, generators and imports on their own pool, so that they delay nobody's moves. */
public final class SlowWork {
  private SlowWork() {}

  /** The work has {@code millis} from when it begins, however long it waited for a thread. */
  public static <T> CompletableFuture<T> start(
      Function<TimeLimit, T> work, long millis, Environment environment, Quota quota) {
    return startOn(quota.shareOf(environment.slowWork()), work, millis, environment, quota);
  }

  /** Like {@link #start}, for work that has a pool of its own. */
  public static <T> CompletableFuture<T> startOn(
      Executor pool,
      Function<TimeLimit, T> work,
      long millis,
      Environment environment,
      Quota quota) {
    try {
      return CompletableFuture.supplyAsync(
          () -> {
            quota.slowMillis.requireSome();
            long began = environment.clock().millis();
            try {
              return work.apply(limitFrom(began, millis, environment.clock()));
            } finally {
              quota.slowMillis.charge(environment.clock().millis() - began);
            }
          },
          pool);
    } catch (RejectedExecutionException e) {
      return CompletableFuture.failedFuture(
          LimitReached.refusal(
              "slow work",
              BUSY,
              phrase("the server has too many puzzles to work on; try again shortly")));
    }
  }

  private static TimeLimit limitFrom(long began, long millis, InstantSource clock) {
    return () -> {
      if (clock.millis() - began > millis) {
        throw new Refusal(
            BUSY, phrase("this could not be worked out within {count} seconds", millis / 1000));
      }
    };
  }
}
