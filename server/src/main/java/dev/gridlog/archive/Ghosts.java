package dev.gridlog.archive;

import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.protocol.Phrase.phrase;
import static dev.gridlog.store.StoreException.await;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.codec.Ghost;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Status;
import dev.gridlog.game.contest.Attempt;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.Log;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a game in which a friend plays against a recorded player. Thread-safe, and it blocks. */
public record Ghosts(SessionDirectory directory, Replays replays) {
  /** Takes the last race or round that had ended by {@code seq}, or if that is null, by now. */
  public Log challenge(String id, PlayerId player, @Nullable Long seq, Quota quota) {
    // Now, so that nobody without the key can have a whole log folded.
    quota.requireMayCreate();
    Replays.Extent extent = await(replays.extent(id, quota));
    long last = extent.upTo(seq, "seq");
    try (StepwiseFold fold = replays.fold(extent, quota)) {
      Trace trace = new Trace(player);
      fold.begin();
      String name = fold.goOnTo(last, trace).seats().names().get(player);
      Attempt attempt = trace.ended == null ? null : trace.ended.board().attemptOf(player);
      if (attempt == null) {
        throw new Refusal(
            WRONG_PHASE, phrase("{player} has not played a race or a round to its end", player));
      }
      ObjectNode options = (ObjectNode) Wire.tree(attempt.options());
      return await(
          directory.createAgainst(
              trace.ghostOf(requireNonNull(name), attempt),
              extent.log().game(),
              options.put("sealed", true).put("holdClock", true),
              quota));
    }
  }

  /** Follows one player's progress through a log. */
  private static final class Trace implements StepwiseFold.Observer {
    private record Step(long millis, int count) {}

    private final PlayerId player;

    private List<Step> steps = new ArrayList<>();
    private long millis;

    /** The latest state that shows how a race or round ended, and the steps that led there. */
    private @Nullable SessionState ended;

    private List<Step> endedSteps = List.of();

    Trace(PlayerId player) {
      this.player = player;
    }

    @Override
    public void add(SessionState before, LogEntry entry, SessionState state) {
      boolean wasOn = before.status() == Status.PLAYING;
      if (wasOn) {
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

    Ghost ghostOf(String name, Attempt attempt) {
      int count = endedSteps.size();
      int stride = count / Ghost.MOST_STEPS + 1;
      List<List<Long>> progress =
          IntStream.range(0, count)
              .filter(i -> (count - 1 - i) % stride == 0)
              .mapToObj(endedSteps::get)
              .map(
                  it -> List.of(Math.max(0, it.millis() - attempt.lateMillis()), (long) it.count()))
              .toList();
      return new Ghost(name, progress, attempt.result());
    }
  }
}
