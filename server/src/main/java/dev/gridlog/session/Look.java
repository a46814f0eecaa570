package dev.gridlog.session;

import dev.gridlog.protocol.Refusal;
import dev.gridlog.table.Table;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** A question to a session from outside any connection, answered once the answer is durable. */
record Look<T>(SessionCache.Lease lease, Function<Table, T> question, CompletableFuture<T> answer)
    implements Mail {

  /** Asks, and releases the lease with the answer. */
  static <T> CompletableFuture<T> at(SessionCache.Lease lease, Function<Table, T> question) {
    Look<T> look = new Look<>(lease, question, new CompletableFuture<>());
    lease.post(look);
    return look.answer();
  }

  @Override
  public Need need() {
    return Need.NEWS;
  }

  @Override
  public void handle(Turn turn) {
    T seen = question.apply(turn.table());
    turn.whenDurable(
        () -> {
          lease.release();
          answer.complete(seen);
        });
  }

  @Override
  public void fail(Refusal unavailable) {
    lease.release();
    answer.completeExceptionally(unavailable);
  }
}
