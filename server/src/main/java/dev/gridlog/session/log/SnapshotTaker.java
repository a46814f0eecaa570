package dev.gridlog.session.log;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.codec.LogEntry;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.StateSnapshot;
import dev.gridlog.store.Log;
import dev.gridlog.store.Snapshots;
import dev.gridlog.store.Snapshots.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Follows a fold, keeps its receipts, and sets aside each state that is due for a snapshot. States
 * are immutable, so they are written out later and on any thread. For one thread at a time.
 */
public final class SnapshotTaker {
  /** A state, with the receipts since the snapshot before. */
  @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
  public record Due(SessionState state, String version, byte[] receipts) {
    public Snapshot encode() {
      return new Snapshot(state.seq(), version, StateSnapshot.encode(state), receipts);
    }
  }

  private static final Logger LOG = LoggerFactory.getLogger(SnapshotTaker.class);

  final Receipts receipts = new Receipts();
  private final Snapshots store;
  private final Log log;
  private final long storedUpTo;
  private final List<Due> due = new ArrayList<>(0);

  /** It takes none at or before {@code storedUpTo}. */
  public SnapshotTaker(Snapshots store, Log log, long storedUpTo) {
    this.store = store;
    this.log = log;
    this.storedUpTo = storedUpTo;
  }

  /** Takes in an event, with the state after it. */
  public void add(LogEntry entry, SessionState state) {
    receipts.add(entry);
    if (state.seq() % store.interval() == 0 && state.seq() > storedUpTo) {
      String version = StateSnapshot.versionOf(state.type());
      if (version != null) {
        due.add(new Due(state, version, receipts.encodeAfter(state.seq() - store.interval())));
      }
    }
  }

  void dropAfter(long seq) {
    receipts.dropAfter(seq);
    due.removeIf(it -> it.state().seq() > seq);
  }

  public List<Due> takeDue() {
    List<Due> taken = List.copyOf(due);
    due.clear();
    return taken;
  }

  /** Stores those that are due, one after another. Their events must be durable. */
  public CompletableFuture<Void> storeDue(Executor encoding) {
    CompletableFuture<Void> all = completedFuture(null);
    for (Due next : takeDue()) {
      all = all.thenComposeAsync(stored -> store.save(log, encode(next)), encoding);
    }
    return all;
  }

  private Snapshot encode(Due next) {
    try {
      return next.encode();
    } catch (RuntimeException fault) {
      LOG.error("Cannot take a snapshot of {}", log, fault);
      throw fault;
    }
  }
}
