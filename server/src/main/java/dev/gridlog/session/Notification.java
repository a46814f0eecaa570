package dev.gridlog.session;

import dev.gridlog.protocol.Refusal;

/**
 * A change to who is there, which needs nothing of the log, and so happens even if storage fails.
 */
record Notification(SessionCache.Lease lease, Runnable change) implements Mail {
  @Override
  public boolean needsLatest() {
    return false;
  }

  @Override
  public void handle(Batch batch) {
    batch.whenDurable(this::run);
  }

  @Override
  public void fail(Refusal unavailable) {
    run();
  }

  private void run() {
    change.run();
    lease.release();
  }
}
