package dev.gridlog.boggle.rules;

import dev.gridlog.boggle.state.BoggleEvent;
import dev.gridlog.boggle.state.BoggleState;
import dev.gridlog.game.Review;
import dev.gridlog.game.TimeLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reviews the rounds that have ended. One that is under way is still the players' secret. */
final class BoggleReview implements Review<BoggleState> {
  private final List<RoundReview> rounds = new ArrayList<>();
  private @Nullable RoundReview current;

  @Override
  public void add(Step<BoggleState> step) {
    if (step.event() instanceof BoggleEvent.RoundStarted) {
      current = new RoundReview(step);
      rounds.add(current);
    } else if (current != null) {
      current.add(step);
    }
  }

  @Override
  public Object write(TimeLimit limit) {
    return Map.of(
        "rounds",
        rounds.stream().filter(RoundReview::hasEnded).map(it -> it.write(limit)).toList());
  }
}
