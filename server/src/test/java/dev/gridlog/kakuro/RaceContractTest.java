package dev.gridlog.kakuro;

import dev.gridlog.testing.GameContract;
import dev.gridlog.testing.Puzzles;
import java.util.Map;
import java.util.Set;

class RaceContractTest extends GameContract {
  RaceContractTest() {
    super(
        new KakuroPlugin(),
        Map.of("puzzle", Puzzles.TINY, "mode", "race"),
        "{start 0,start 0,start 2,start 2,start 2,finish}",
        "set {r2c2 1,r2c3 2,r3c2 3,r3c3 1}",
        "set {r2c2 1,r2c3 2,r3c2 3,r3c3 1}",
        "set {r2c2 1,r2c3 2,r3c2 3,r3c3 1,r2c2 2,r3c3 9}",
        "{clear r2c2,mark r2c3 1 2,mark r2c3}");
  }

  @Override
  protected Secret secret() {
    return new Secret(
        Set.of("digit_set", "digit_cleared", "marks_set"), Set.of("filled", "rank", "millis"));
  }

  @Override
  protected Set<String> eventsOfOtherModes() {
    return Set.of("digit_deduced", "candidates_shown", "candidates_hidden", "checked", "hinted");
  }
}
