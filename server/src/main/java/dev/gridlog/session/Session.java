package dev.gridlog.session;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoreException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one writer of a log. It takes turns on a shared pool: handle the waiting mail, append, wait
 * for the disk without a thread, deliver. Mail that comes meanwhile makes up the next turn.
 *
 * <p>{@link #post}, {@link #memory} and {@link #distrustMemory} are for any thread; all else
 * belongs to the current turn.
 */
final class Session {
  private final Log log;
  private final Rules rules;
  private final EventStore store;
  private final Environment environment;
  private final Alarm alarm;
  private final Mailbox mailbox;
  private final Room room;

  /** Absent until the log has been read, and again when it may differ from the log. */
  private @Nullable Table table;

  private final Memory.Share memory;
  private final AtomicBoolean distrusted = new AtomicBoolean();

  Session(Log log, Rules rules, EventStore store, Environment environment, Alarm alarm) {
    this.log = log;
    this.rules = rules;
    this.store = store;
    this.environment = environment;
    this.alarm = alarm;
    this.memory = environment.sessionMemory().newShare();
    this.room = new Room(environment.clock());
    this.mailbox = new Mailbox(environment.turns(), this::takeTurn);
  }

  void post(Mail mail) {
    mailbox.post(mail);
  }

  /** What the table takes, as of the last turn. */
  Memory.Share memory() {
    return memory;
  }

  /** Has the next turn read the log again, since it was changed from outside. */
  void distrustMemory() {
    distrusted.set(true);
  }

  private void takeTurn() {
    if (distrusted.getAndSet(false)) {
      table = null;
    }
    if (table == null) {
      load();
      return;
    }
    Turn turn = new Turn(table, room, environment, memory);
    try {
      for (Mail mail; !turn.isFull() && !distrusted.get() && (mail = mailbox.poll()) != null; ) {
        turn.handle(mail);
      }
    } catch (RuntimeException bug) {
      abandon(turn, bug);
      return;
    }
    if (turn.events().isEmpty()) {
      endTurn(turn.table());
    } else {
      room.flush();
      commit(turn);
    }
  }

  private void commit(Turn turn) {
    resumeAfter(
        store.append(log, turn.events()),
        outcome -> {
          if (outcome == EventStore.Outcome.CONFLICT) {
            throw new StoreException("another process has written to this log");
          }
          turn.deliver();
          endTurn(turn.table());
        },
        failure -> abandon(turn, failure));
  }

  /** The append may or may not have happened, and only the log can tell. */
  private void abandon(Turn turn, Throwable cause) {
    table = null;
    alarm.holdOff();
    turn.abandon(Failures.refusalFor(cause, log));
    room.flush();
    load();
  }

  private void load() {
    memory.set(0);
    LogFold fold = new LogFold(rules, memory);
    resumeAfter(
        store.read(log, fold),
        done -> {
          Table loaded = fold.finish();
          room.catchUp(loaded);
          table = loaded;
          endTurn(loaded);
        },
        failure -> turnEveryoneAway(Failures.refusalFor(failure, log)));
  }

  private void turnEveryoneAway(Refusal unavailable) {
    memory.set(0);
    room.disconnectAll(unavailable);
    for (Mail mail; (mail = mailbox.poll()) != null; ) {
      mail.fail(unavailable);
    }
    mailbox.endTurn();
  }

  private void endTurn(Table current) {
    room.flush();
    if (environment.sessionMemory().isTight()) {
      current.recentDiffs().keep(Limits.RESUMABLE_EVENTS_WHEN_TIGHT);
    }
    memory.set(current.weight().heapBytes() + current.recentDiffs().heapBytes());
    current.board().dueAt().ifPresent(alarm::setFor);
    mailbox.endTurn();
  }

  /** Goes on with the turn on the sessions' pool, which leaves the store's threads to the store. */
  @SuppressWarnings("FutureReturnValueIgnored") // Every failure reaches onFailure.
  private <T> void resumeAfter(
      CompletableFuture<T> storage, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
    storage
        .thenAcceptAsync(onSuccess, environment.turns())
        .whenComplete(
            (done, failure) -> {
              if (failure != null) {
                environment.turns().execute(() -> onFailure.accept(failure));
              }
            });
  }
}
