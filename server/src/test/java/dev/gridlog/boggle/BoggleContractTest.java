package dev.gridlog.boggle;

import dev.gridlog.testing.GameContract;
import dev.gridlog.testing.TestGames;
import java.util.Map;
import java.util.Set;

class BoggleContractTest extends GameContract {
  BoggleContractTest() {
    super(
        TestGames.BOGGLE,
        Map.of("grid", "mmgeuskde", "seconds", 8, "rounds", 2, "seed", 1),
        "{start 0,start 2,finish,pause,pause off,pause off}",
        "word {emu,duke,gummed,sedum,smug,uke}",
        "word {emu,duke,gummed,sedum,smug,uke}",
        "{appeal,accept} {uke,mug}",
        "accept gum p{1,2,3}");
  }

  @Override
  protected Set<String> eventsOfOtherModes() {
    return Set.of("team_joined");
  }

  @Override
  protected Secret secret() {
    return new Secret(Set.of("word_found"), Set.of("found"));
  }

  @Override
  protected Set<String> puzzleFields() {
    return Set.of("grid", "tiles");
  }
}
