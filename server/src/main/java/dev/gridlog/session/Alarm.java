package dev.gridlog.session;

/**
 * Wakes a session when its board is due to move by itself. Ringing early or twice does no harm,
 * since it is the turn that asks the board what is due. Thread-safe.
 */
final class Alarm {
  private static final long UNSET = -1;

  /** Keeps an overdue event from being retried flat out against a failing disk. */
  private static final long RETRY_MILLIS = 1_000;

  private final Environment environment;
  private final Runnable wake;
  private long setFor = UNSET;
  private long notBefore;

  Alarm(Environment environment, Runnable wake) {
    this.environment = environment;
    this.wake = wake;
  }

  synchronized void setFor(long dueAt) {
    if (dueAt != setFor) {
      setFor = dueAt;
      long delay = Math.max(dueAt, notBefore) - environment.clock().millis();
      environment.timer().after(Math.max(0, delay), () -> ring(dueAt));
    }
  }

  synchronized void holdOff() {
    notBefore = environment.clock().millis() + RETRY_MILLIS;
  }

  private void ring(long dueAt) {
    synchronized (this) {
      if (dueAt != setFor) {
        return;
      }
      setFor = UNSET;
    }
    wake.run();
  }
}
