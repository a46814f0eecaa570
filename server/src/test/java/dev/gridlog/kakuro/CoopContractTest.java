package dev.gridlog.kakuro;

import dev.gridlog.testing.GameContract;
import java.util.Map;
import java.util.Set;

class CoopContractTest extends GameContract {
  CoopContractTest() {
    super(
        new KakuroPlugin(),
        Map.of("puzzle", "# 10\\ 3\\ 4\\\n\\7 . . 1\n\\10 . . ."),
        "set r{2,3}c{2,3,4} {1,2,3,4,6,9}",
        "set {r2c2 4,r2c3 2,r3c2 6,r3c3 1,r3c4 3}",
        "clear r{2,3}c{2,3,4}",
        "mark r{2,3}c{2,3,4} {,1,1 2}",
        "candidates {r2c2,r3c3,all} show={on,off}",
        "{check,hint,step,step,solve}");
  }

  @Override
  protected Set<String> fieldsNotUndone() {
    return Set.of("check", "hint");
  }

  @Override
  protected Set<String> eventsOfOtherModes() {
    return Set.of("countdown_started", "race_started", "race_ended");
  }
}
