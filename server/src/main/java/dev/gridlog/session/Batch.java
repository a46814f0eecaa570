package dev.gridlog.session;

import dev.gridlog.codec.LogEntry;
import dev.gridlog.codec.RequestMark;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Memory;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.session.fanout.Diff;
import dev.gridlog.session.fanout.Subscribers;
import dev.gridlog.session.fanout.Subscription;
import dev.gridlog.session.log.CachedLog;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mail that a session handles in one turn, which becomes one append.
 *
 * <p>The state runs ahead of the disk meanwhile. So every effect is held back, in order, until the
 * append is durable. That goes for refusals and states too, since they were worked out from the
 * same state.
 */
public final class Batch {
  public final CachedLog log;
  public final Subscribers subscribers;
  public final ResumedIds resumedIds;
  public final Environment environment;

  final SessionDirectory directory;
  final Log name;
  final SessionState before;
  final List<Mail> mail = new ArrayList<>();
  final List<StoredEvent> events = new ArrayList<>();

  private final Outages outages;
  private final Memory.Share memory;
  private final List<Runnable> effects = new ArrayList<>();
  private final List<Subscription> dropped = new ArrayList<>();
  private long heldBytes;
  private long now;

  Batch(Session session, CachedLog log) {
    this.subscribers = session.subscribers;
    this.resumedIds = session.resumedIds;
    this.environment = session.environment;
    this.directory = session.directory;
    this.outages = session.outages;
    this.name = session.log;
    this.memory = session.memory();
    this.log = log;
    this.before = log.state();
  }

  void handle(Mail next) {
    mail.add(next);
    now = Math.max(environment.clock().millis(), state().latest().at());
    if (mail.size() == 1 && before.holdsClock()) {
      holdClock();
    }
    // Before, so that no move slips in after a deadline; after, as the mail may end the game.
    appendWhatIsDue();
    next.handle(this);
    appendWhatIsDue();
  }

  private void holdClock() {
    long millis = outages.millisBetween(before.latest().at(), now);
    if (millis > 0) {
      append(null, List.of(new SeatEvent.ClockHeld(millis)), null);
    }
  }

  private void appendWhatIsDue() {
    while (state().isDue(now)) {
      List<?> due = state().decideDue().events(TimeLimit.NONE);
      if (due.isEmpty()) {
        throw new IllegalStateException("the game was due, and had no event");
      }
      append(null, due, null);
    }
  }

  /** Asks the rules what a player's command leads to. */
  public Decision<?> decide(PlayerId by, Object command) {
    long hostAwayMillis = subscribers.presence().awayMillis(state().seats().host());
    return state().decide(command, state().contextFor(by, now, hostAwayMillis, false));
  }

  /** Refuses if the log is full, or too large for the memory left, unless to end a round. */
  public void requireRoomFor(int more, boolean toEndARound) {
    state().savedSize().requireRoomFor(more, toEndARound);
    if (!toEndARound && !memory.allows(state().weightBytes())) {
      throw Memory.shortage();
    }
  }

  /** Evolves the state by all the events or by none, and has them stored and then shown. */
  public void append(@Nullable PlayerId by, List<?> decided, @Nullable RequestMark request) {
    SessionState start = state();
    List<StoredEvent> stored = new ArrayList<>(decided.size());
    List<Diff> diffs = new ArrayList<>(decided.size());
    try {
      for (Object event : decided) {
        boolean isLast = stored.size() == decided.size() - 1;
        LogEntry entry = state().entryFor(event, now, by, isLast ? request : null);
        stored.add(entry.stored());
        diffs.add(log.add(entry));
      }
    } catch (RuntimeException fault) {
      log.rollBackTo(start);
      throw fault;
    }
    events.addAll(stored);
    diffs.forEach(diff -> heldBytes += diff.bytes());
    whenDurable(() -> diffs.forEach(subscribers::broadcast));
  }

  /** Has an effect once all that was decided before it is on disk. */
  public void whenDurable(Runnable effect) {
    effects.add(effect);
  }

  /** Counts a message that is about to be held against the batch's bound. */
  public byte[] hold(byte[] message) {
    heldBytes += message.length;
    return message;
  }

  public long heldBytes() {
    return heldBytes;
  }

  /** The time of the mail being handled, stamped once. It is never before the latest event. */
  public long now() {
    return now;
  }

  public SessionState state() {
    return log.state();
  }

  /** No more of its requests take effect, since one before them may not have. */
  public void drop(Subscription subscription) {
    dropped.add(subscription);
    whenDurable(subscription::drop);
  }

  boolean isDropped(Subscription subscription) {
    return subscription.isDropped() || dropped.contains(subscription);
  }

  /** After a fault here nobody can tell who heard what, so all must resume. */
  void deliver() {
    mail.clear();
    for (Runnable effect : effects) {
      try {
        effect.run();
      } catch (RuntimeException | Error fault) {
        subscribers.disconnectAll(Failures.refusalFor(fault, name));
      }
    }
  }
}
