package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BUSY;

import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;

/** Runs solvers and generators on their own pool, so that one room's puzzle delays no other. */
final class SlowWork {
  private SlowWork() {}

  static CompletableFuture<List<Event>> start(Decision.Slow<?> work, Environment environment) {
    long deadline = environment.clock().millis() + Limits.SLOW_WORK_MILLIS;
    TimeLimit limit =
        () -> {
          if (environment.clock().millis() > deadline) {
            throw new Refusal(
                BUSY,
                "this could not be worked out within "
                    + Limits.SLOW_WORK_MILLIS / 1000
                    + " seconds");
          }
        };
    try {
      return CompletableFuture.supplyAsync(
          () -> {
            limit.check();
            return work.run(limit);
          },
          environment.slowWork());
    } catch (RejectedExecutionException e) {
      return CompletableFuture.failedFuture(
          new Refusal(BUSY, "the server has too many puzzles to work on; try again shortly"));
    }
  }
}
