package dev.gridlog.kakuro;

import dev.gridlog.testing.GameContract;
import java.util.Map;
import java.util.Set;

class RaceContractTest extends GameContract {
  RaceContractTest() {
    super(
        new KakuroPlugin(),
        // Two empty cells, so that some races end with everyone's last digit.
        Map.of("puzzle", "# 4\\ 3\\\n\\3 1 2\n\\4 . .", "mode", "race"),
        "start {0,0,2}",
        "{bot,handicap p1 given=1,handicap p2 headStart=1,handicap p2 given=1,handicap p1}",
        "set {r3c2 3,r3c3 1}",
        "set {r3c2 3,r3c3 1}",
        "set {r3c2 3,r3c3 1,r3c2 2,r3c3 9}",
        "{clear r3c2,mark r3c3 1 2,pencil r3c3 1 erase,finish}");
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

  @Override
  protected Set<String> puzzleFields() {
    return Set.of("grid");
  }
}
