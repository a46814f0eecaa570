package dev.gridlog.session;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.SharedStore;
import dev.gridlog.store.StoreException;
import dev.gridlog.table.LogFold;
import dev.gridlog.table.Rules;
import dev.gridlog.table.Table;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one writer of a log in this process. It takes turns on a shared pool: handle the waiting
 * mail, append, wait for the disk without a thread, deliver. Mail that comes meanwhile makes up the
 * next turn. Where other nodes write too, each is a {@link SharedTurn}.
 *
 * <p>{@link #post}, {@link #memory}, {@link #head} and {@link #distrustMemory} are for any thread;
 * all else belongs to the current turn.
 */
final class Session {
  private final Log log;
  private final Rules rules;
  private final EventStore store;
  private final Environment environment;
  private final Alarm alarm;
  private final Mailbox mailbox;
  private final Room room;
  private final Memory.Share memory;
  private final AtomicBoolean distrusted = new AtomicBoolean();

  /** Absent until the log has been read, and again when it may differ from the log. */
  private @Nullable Table table;

  /** Diffs are the dear part of a fold, so all of them are made only once someone needs them. */
  private int diffsOnLoad = Limits.RESUMABLE_EVENTS_AT_FIRST;

  private volatile long head;

  Session(Log log, Rules rules, EventStore store, Environment environment, Alarm alarm) {
    this.log = log;
    this.rules = rules;
    this.store = store;
    this.environment = environment;
    this.alarm = alarm;
    this.memory = environment.sessionMemory().newShare();
    this.room =
        new Room(
            environment.clock(),
            store instanceof SharedStore shared ? text -> shared.gossip(log.key(), text) : null);
    this.mailbox = new Mailbox(environment.turns(), this::takeTurn);
  }

  Log log() {
    return log;
  }

  void post(Mail mail) {
    mailbox.post(mail);
  }

  /** What the table takes, as of the last turn. */
  Memory.Share memory() {
    return memory;
  }

  /** The newest seq, as of the last turn. */
  long head() {
    return head;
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
    } else if (store instanceof SharedStore shared) {
      playAmongOthers(shared, table);
    } else {
      playAlone(newTurn(table, true));
    }
  }

  private Turn newTurn(Table current, boolean mayAppend) {
    return new Turn(current, room, environment, memory, mayAppend);
  }

  private void playAlone(Turn turn) {
    try {
      handleMail(turn, Limits.MAIL_PER_TURN);
    } catch (RuntimeException bug) {
      abandon(turn, bug);
      return;
    }
    if (turn.events().isEmpty()) {
      deliver(turn);
    } else {
      finishAfter(store.append(log, turn.events()).thenAccept(Session::requireAppended), turn);
    }
  }

  private static void requireAppended(EventStore.Outcome outcome) {
    if (outcome == EventStore.Outcome.CONFLICT) {
      throw new StoreException("another process has written to this log");
    }
  }

  private void playAmongOthers(SharedStore shared, Table current) {
    Mailbox.Batch waiting = mailbox.peek(Limits.MAIL_PER_TURN);
    Mail.Need need = current.isDue(environment.clock().millis()) ? Mail.Need.LOCK : waiting.need();
    Turn turn = newTurn(current, need == Mail.Need.LOCK);
    SharedTurn sharedTurn = new SharedTurn(shared, log, turn, most -> handleMail(turn, most));
    finishAfter(sharedTurn.play(need, waiting.size()), turn);
  }

  private void handleMail(Turn turn, int most) {
    Predicate<Mail> isReady =
        mail -> turn.hasRoom(most) && !distrusted.get() && !needsOlderDiffs(mail, turn.table());
    for (Mail mail; (mail = mailbox.pollIf(isReady)) != null; ) {
      turn.handle(mail);
    }
    room.flush();
  }

  /** If so, the log is read again before the next turn. */
  private boolean needsOlderDiffs(Mail mail, Table current) {
    long missed = current.seq() - mail.since();
    if (mail.since() == 0
        || missed <= current.recentDiffs().size()
        || missed > Limits.RESUMABLE_EVENTS
        || diffsOnLoad == Limits.RESUMABLE_EVENTS) {
      return false;
    }
    diffsOnLoad = Limits.RESUMABLE_EVENTS;
    distrustMemory();
    return true;
  }

  private void finishAfter(CompletableFuture<Void> stored, Turn turn) {
    resumeAfter(stored, done -> deliver(turn), failure -> abandon(turn, failure));
  }

  private void deliver(Turn turn) {
    turn.deliver();
    endTurn(turn.table());
  }

  /** The append may or may not have happened, and only the log can tell. */
  private void abandon(Turn turn, Throwable cause) {
    table = null;
    alarm.holdOff();
    Refusal refusal = Failures.refusalFor(cause, log);
    turn.abandon(refusal);
    if (turn.isEmpty() && !distrusted.get()) {
      // Or a database that can be read but not locked would be tried for ever.
      failWaitingMail(refusal);
    }
    room.flush();
    load();
  }

  private void load() {
    memory.set(0);
    long since = Math.min(room.since(), mailbox.oldestSince());
    LogFold fold = new LogFold(rules, memory, since, diffsOnLoad);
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
    failWaitingMail(unavailable);
    room.flush();
    mailbox.endTurn();
  }

  private void failWaitingMail(Refusal unavailable) {
    for (Mail mail; (mail = mailbox.poll()) != null; ) {
      mail.fail(unavailable);
    }
  }

  private void endTurn(Table current) {
    room.flush();
    head = current.seq();
    if (environment.sessionMemory().isTight()) {
      current.recentDiffs().keep(Limits.RESUMABLE_EVENTS_AT_FIRST);
    }
    memory.set(current.footprint().heapBytes() + current.recentDiffs().heapBytes());
    current.dueAt().ifPresent(alarm::setFor);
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
