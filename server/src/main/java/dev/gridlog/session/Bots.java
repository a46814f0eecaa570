package dev.gridlog.session;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.Bot;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Status;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.SlowWork;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.fanout.Subscription;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.Evening;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Has a session's bots play, while a person is seated and connected to this node. A bot looks at
 * its view, waits as long as a person would think, looks again, and moves. Two nodes plan the same
 * move for the same time, and the second finds in the log that it has been made. It belongs to the
 * session's current turn.
 */
final class Bots {
  /** Before a bot that had nothing to do, or was refused, looks again. */
  private static final long GLANCE_MILLIS = 500;

  /** After the solver was busy, or ran out of time. Each further wait is that much longer. */
  private static final long RETRY_MILLIS = 10_000;

  private final Session session;
  private final Map<PlayerId, Plan> plans = new HashMap<>();

  Bots(Session session) {
    this.session = session;
  }

  /** Starts and drops plans, to suit a state that is on disk. */
  void follow(SessionState state) {
    Bot rules = state.type().game().bot();
    if (rules == null || state.seats().evening().bots().isEmpty()) {
      return;
    }
    Subscription person = session.subscribers.anyPlayer();
    if (person == null) {
      rest();
      return;
    }
    for (PlayerId bot : state.seats().evening().bots().keySet()) {
      Long lastMove = lastMoveIfInPlay(state, bot);
      Plan plan = plans.get(bot);
      if (plan != null && !Objects.equals(lastMove, plan.lastMove)) {
        plan.drop();
        plans.remove(bot);
      }
      if (lastMove != null) {
        plans
            .computeIfAbsent(bot, same -> new Plan(rules, bot, lastMove, person.client.quota()))
            .wakeFor(state);
      }
    }
  }

  void rest() {
    plans.values().forEach(Plan::drop);
    plans.clear();
  }

  private static @Nullable Long lastMoveIfInPlay(SessionState state, PlayerId bot) {
    return state.seats().isSeated(bot)
            && state.status() == Status.PLAYING
            && !state.board().isPaused()
        ? seatOf(state, bot).lastMove()
        : null;
  }

  private static Evening.BotSeat seatOf(SessionState state, PlayerId bot) {
    return requireNonNull(state.seats().evening().bots().get(bot));
  }

  /** One bot's way to the move after {@code lastMove}. */
  private final class Plan {
    private final Bot rules;
    private final PlayerId bot;
    private final long lastMove;

    /** The solver's time is counted against a person who keeps the bot playing. */
    private final Quota quota;

    private boolean isThinking;

    /** The seq at which it last had nothing to do. */
    private long idleAt;

    private long lookDelayMillis;

    private int refusals;
    private int failures;
    private Runnable cancelTimer = () -> {};
    private volatile boolean isDropped;

    Plan(Bot rules, PlayerId bot, long lastMove, Quota quota) {
      this.rules = rules;
      this.bot = bot;
      this.lastMove = lastMove;
      this.quota = quota;
    }

    void wakeFor(SessionState state) {
      if (!isThinking && idleAt != state.seq()) {
        isThinking = true;
        lookAfter(
            lookDelayMillis,
            (batch, first) ->
                batch.whenDurable(() -> lookAfter(first.thinkingMillis(), this::play)));
        lookDelayMillis = GLANCE_MILLIS;
      }
    }

    void drop() {
      isDropped = true;
      cancelTimer.run();
    }

    private void lookAfter(long millis, BiConsumer<Batch, Bot.Move> then) {
      cancelTimer =
          session
              .environment
              .timer()
              .after(
                  millis,
                  () ->
                      post(
                          batch -> {
                            SessionState state = batch.state();
                            long now = batch.now();
                            batch.whenDurable(() -> look(state, now, then));
                          }));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Either outcome is posted.
    private void look(SessionState state, long now, BiConsumer<Batch, Bot.Move> then) {
      RandomGenerator random =
          new SplittableRandom(
              Objects.hash(session.log.watchId(), bot.number(), lastMove, refusals));
      SlowWork.start(
              limit ->
                  rules.next(
                      new Bot.Sight(
                          state.view(bot), bot.toString(), seatOf(state, bot).skill(), now),
                      random,
                      limit),
              Limits.SLOW_WORK_MILLIS,
              session.environment,
              quota)
          .whenComplete(
              (move, failure) ->
                  post(
                      batch -> {
                        if (failure != null) {
                          // This logs a fault, and lets a mere limit pass.
                          var unused = Failures.refusalFor(failure);
                          batch.whenDurable(() -> lookAfter(RETRY_MILLIS * ++failures, then));
                        } else if (move.isEmpty()) {
                          batch.whenDurable(() -> restAt(state.seq()));
                        } else {
                          then.accept(batch, move.get());
                        }
                      }));
    }

    private void play(Batch batch, Bot.Move move) {
      try {
        List<?> events = batch.decide(bot, move.command()).events(TimeLimit.NONE);
        batch.requireRoomFor(events.size(), false);
        batch.append(bot, events, null);
      } catch (Refusal outdated) {
        // Someone was quicker. Like a move that changed nothing, it is thought over again.
      }
      batch.whenDurable(this::thinkAgain);
    }

    /** After a move that is in the log, the plan is dropped before this has any effect. */
    private void thinkAgain() {
      refusals++;
      isThinking = false;
      idleAt = 0;
    }

    private void restAt(long seq) {
      isThinking = false;
      idleAt = seq;
    }

    private void post(Consumer<Batch> step) {
      if (isDropped) {
        return;
      }
      session.post(
          new Mail() {
            @Override
            public boolean needsLatest() {
              return false;
            }

            @Override
            public void handle(Batch batch) {
              if (!isDropped && Objects.equals(lastMoveIfInPlay(batch.state(), bot), lastMove)) {
                step.accept(batch);
              } else {
                batch.whenDurable(Plan.this::thinkAgain);
              }
            }

            @Override
            public void fail(Refusal unavailable) {
              thinkAgain();
            }
          });
    }
  }
}
