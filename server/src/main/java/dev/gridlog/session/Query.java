package dev.gridlog.session;

import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.SessionState;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * A question to a session's state from outside any connection, answered once the answer is durable.
 */
record Query<T>(
    SessionCache.Lease lease, Function<SessionState, T> question, CompletableFuture<T> answer)
    implements Mail {
  @Override
  public boolean needsLatest() {
    return true;
  }

  @Override
  public void handle(Batch batch) {
    T seen = question.apply(batch.state());
    batch.whenDurable(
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
