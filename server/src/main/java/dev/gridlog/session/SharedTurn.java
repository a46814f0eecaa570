package dev.gridlog.session;

import dev.gridlog.limits.Limits;
import dev.gridlog.store.Log;
import dev.gridlog.store.SharedStore;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.table.DamagedLog;
import dev.gridlog.table.LogFold;
import dev.gridlog.table.Table;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;

/**
 * A turn at a log that other nodes write to as well. It begins by reading what they have added, and
 * if it may append, it holds the log's lock from before that until its commit.
 *
 * @param handleMail gives the turn up to so much of the waiting mail
 */
record SharedTurn(SharedStore store, Log log, Turn turn, IntConsumer handleMail) {

  /** Without the lock, only the mail that was {@code waiting} before the read can be answered. */
  CompletableFuture<Void> play(Mail.Need need, int waiting) {
    long seq = turn.table().seq();
    return switch (need) {
      // Here and now. The future is for what it may throw.
      case NOTHING -> CompletableFuture.runAsync(() -> handleMail.accept(waiting), Runnable::run);
      case NEWS ->
          store
              .tail(log, seq)
              .thenAcceptAsync(
                  tail -> handleMail.accept(catchUp(tail) ? waiting : 0),
                  turn.environment().turns());
      case LOCK -> store.appendLocked(log, seq, this::playLocked);
    };
  }

  private SharedStore.Addition playLocked(SharedStore.Tail tail) {
    Claims claims = turn.room().claims();
    claims.adopt(tail.notes());
    handleMail.accept(catchUp(tail) ? Limits.MAIL_PER_TURN : 0);
    return new SharedStore.Addition(turn.events(), claims.notes());
  }

  /** Shows the room what other nodes have added, and says whether that was all of it. */
  private boolean catchUp(SharedStore.Tail tail) {
    Table table = turn.table();
    if (tail.head() == 0) {
      throw LogFold.deleted();
    } else if (tail.head() < table.seq()) {
      throw new StoreException("the database has gone back to an earlier state");
    } else if (tail.head() > table.seq() && tail.events().isEmpty()) {
      throw DamagedLog.missing(table.seq() + 1);
    }
    for (StoredEvent stored : tail.events()) {
      DamagedLog.requireSeq(stored, table.seq() + 1);
      turn.room().broadcast(table.apply(table.rules().codec().decode(stored), stored));
    }
    return table.seq() == tail.head();
  }
}
