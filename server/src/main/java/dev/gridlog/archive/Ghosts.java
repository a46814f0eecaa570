package dev.gridlog.archive;

import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.protocol.Phrase.phrase;
import static dev.gridlog.store.StoreException.await;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.runAsync;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.codec.Ghost;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.Attempt;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Status;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.SessionDirectory;
import dev.gridlog.state.LogFold;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a game in which a friend plays against a recorded player. Thread-safe, and it blocks. */
public record Ghosts(SessionDirectory directory, Replays replays) {
  /** Takes the last race or round that had ended by {@code seq}, or if that is null, by now. */
  public Log challenge(String id, PlayerId player, @Nullable Long seq, Quota quota) {
    quota.requireMayCreate();
    Replays.Extent extent = await(replays.extent(id, quota));
    long last = extent.upTo(seq, "seq");
    LogReader reader = replays.reader(extent, quota);
    try (Memory.Share memory = directory.environment().sessionMemory().newShare()) {
      Trace trace =
          new Trace(
              new LogFold(directory.games().of(extent.log()), SessionState::fold, memory::reserve),
              player);
      while (trace.state == null || trace.state.seq() < last) {
        await(runAsync(() -> reader.nextFew(last).forEach(trace::add), replays.thread));
      }
      Attempt attempt = trace.ended == null ? null : trace.ended.board().attemptOf(player);
      if (attempt == null) {
        throw new Refusal(
            WRONG_PHASE, phrase("{player} has not played a race or a round to its end", player));
      }
      ObjectNode options = (ObjectNode) Wire.tree(attempt.options());
      return await(
          directory.createAgainst(
              trace.ghostOf(attempt),
              extent.log().game(),
              options.put("sealed", true).put("holdClock", true),
              quota));
    }
  }

  /** Follows one player's progress through a log. */
  private static final class Trace {
    private record Step(long millis, int count) {}

    private final LogFold fold;
    private final PlayerId player;
    private @Nullable SessionState state;
    private List<Step> steps = new ArrayList<>();
    private long millis;

    /** The latest state that shows how a race or round ended, and the steps that led there. */
    private @Nullable SessionState ended;

    private List<Step> endedSteps = List.of();

    Trace(LogFold fold, PlayerId player) {
      this.fold = fold;
      this.player = player;
    }

    void add(StoredEvent stored) {
      SessionState before = state;
      LogEntry entry = fold.add(stored);
      state = fold.state();
      boolean wasOn = before != null && before.status() == Status.PLAYING;
      if (before != null && wasOn) {
        millis += before.millisInPlayUntil(entry);
      } else if (state.status() == Status.PLAYING) {
        steps = new ArrayList<>();
        millis = 0;
      }
      int count = state.board().progressOf(player);
      if ((wasOn || state.status() == Status.PLAYING)
          && count != (steps.isEmpty() ? 0 : steps.get(steps.size() - 1).count())) {
        steps.add(new Step(millis, count));
      }
      if (state.status() != Status.PLAYING && !state.board().isCountingDown()) {
        ended = state;
        endedSteps = steps;
      }
    }

    Ghost ghostOf(Attempt attempt) {
      int count = endedSteps.size();
      int stride = count / Ghost.MOST_STEPS + 1;
      List<List<Long>> progress =
          IntStream.range(0, count)
              .filter(i -> (count - 1 - i) % stride == 0)
              .mapToObj(endedSteps::get)
              .map(
                  it -> List.of(Math.max(0, it.millis() - attempt.lateMillis()), (long) it.count()))
              .toList();
      return new Ghost(
          requireNonNull(fold.state().seats().names().get(player)), progress, attempt.result());
    }
  }
}
