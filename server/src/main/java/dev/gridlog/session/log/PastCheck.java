package dev.gridlog.session.log;

import dev.gridlog.codec.DamagedLog;
import dev.gridlog.limits.Environment;
import dev.gridlog.state.LogReader;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;

/**
 * Reads the events that a snapshot spared a session, so that no game goes on for long on a damaged
 * log. It holds them to their checksums, and folds nothing. It belongs to the session's current
 * turn.
 */
public final class PastCheck {
  /** Those who have just come back go first. */
  private static final long DELAY_MILLIS = 2_000;

  private final Store store;
  private final Log log;
  private final Environment.Timer timer;
  private final Runnable reload;
  private boolean hasBegun;

  public PastCheck(Store store, Log log, Environment.Timer timer, Runnable reload) {
    this.store = store;
    this.log = log;
    this.timer = timer;
    this.reload = reload;
  }

  public void after(CachedLog loaded) {
    long unread = loaded.unread();
    if (unread > 0 && !hasBegun) {
      hasBegun = true;
      timer.after(DELAY_MILLIS, () -> check(unread));
    }
  }

  /** With no snapshots, the next load reads it all, and names the damage to the players. */
  @SuppressWarnings("FutureReturnValueIgnored") // After any other failure, the next opening checks.
  private void check(long upTo) {
    new LogReader(store.events(), log)
        .forEach(upTo, event -> {})
        .whenComplete(
            (done, failure) -> {
              if (failure != null && failure.getCause() instanceof DamagedLog) {
                store.snapshots().deleteAll(log).thenRun(reload);
              }
            });
  }
}
