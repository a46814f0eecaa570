package dev.gridlog.codec;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.game.contest.Attempt;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player of an earlier game, whose attempt this one is played against.
 *
 * @param progress pairs of the milliseconds played and the count from then on
 * @param result left out of a state until the game is over
 */
public record Ghost(String name, List<List<Long>> progress, Attempt.@Nullable Result result) {
  /** One that changed its progress more often is shown in coarser steps. */
  public static final int MOST_STEPS = 2_000;

  public Ghost {
    // A save may lack any part, which is reported afterwards.
    if (progress != null
        && (progress.size() > MOST_STEPS
            || progress.stream().anyMatch(it -> it == null || it.size() != 2))) {
      throw new Refusal(
          BAD_REQUEST, "a ghost's progress must be up to " + MOST_STEPS + " pairs of numbers");
    }
  }

  public Ghost withoutResult() {
    return new Ghost(name, progress, null);
  }
}
