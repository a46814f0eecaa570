package dev.gridlog.session.log;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.state.GameType;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * How much of its log a session reads, and whether it must read it again. It begins with the least,
 * and grows with what the mail needs. {@link #askForReload} is for any thread; all else belongs to
 * the session's current turn.
 */
public final class LoadPlan {
  private final Store store;
  private final Log log;
  private final GameType type;
  private final Memory.Share memory;
  private final AtomicBoolean mustReload = new AtomicBoolean();

  /** Diffs cost most in a fold, so all of them are made only once someone needs them. */
  private int spareDiffs = Limits.RESUMABLE_EVENTS_AT_FIRST;

  /** The most of the log's past that any mail has needed. */
  private Depth depth = Depth.STATE;

  public LoadPlan(Store store, Log log, GameType type, Memory.Share memory) {
    this.store = store;
    this.log = log;
    this.type = type;
    this.memory = memory;
  }

  public void askForReload() {
    mustReload.set(true);
  }

  /** Whether one has been asked for since this was last called. */
  public boolean takeReload() {
    return mustReload.getAndSet(false);
  }

  /**
   * Asks for a reload if mail needs more of the past than is kept, and says whether one is due.
   *
   * @param since the seq that the mail resumes from, or 0
   */
  public boolean reloadsFor(Depth needed, long since, CachedLog current) {
    if (!current.holds(needed)) {
      // A command whose history there is no room for is refused, and play goes on.
      Depth allowed =
          needed == Depth.HISTORY && memory.allows(current.state().size().weightBytes(true))
              ? Depth.HISTORY
              : Depth.RECEIPTS;
      if (!current.holds(allowed)) {
        depth = allowed;
        askForReload();
      }
    }
    long missed = current.state().seq() - since;
    if (since != 0
        && missed > current.recentDiffs().size()
        && missed <= Limits.RESUMABLE_EVENTS
        && spareDiffs < Limits.RESUMABLE_EVENTS) {
      spareDiffs = Limits.RESUMABLE_EVENTS;
      askForReload();
    }
    return mustReload.get();
  }

  /** Reads the log for waiting mail that needs this depth, and the diffs after {@code since}. */
  public CompletableFuture<CachedLog> load(Depth needed, long since) {
    // History is loaded only once the state has shown that there is room for it.
    if (depth == Depth.STATE && needed != Depth.STATE) {
      depth = Depth.RECEIPTS;
    }
    return new LogLoader(store, log, type, memory, depth, since, spareDiffs).load();
  }

  /** The next load reads the least again, which may fit where this one did not. */
  public void onLoadFailed() {
    depth = Depth.STATE;
  }
}
