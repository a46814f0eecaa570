package dev.gridlog.boggle;

import dev.gridlog.testing.GameContract;
import dev.gridlog.testing.TestGames;
import java.util.Map;
import java.util.Set;

class TeamsContractTest extends GameContract {
  TeamsContractTest() {
    super(
        TestGames.BOGGLE,
        Map.of("grid", "mmgeuskde", "seconds", 8, "rounds", 2, "seed", 1, "teams", 2),
        "{start 0,start 2,finish,pause,pause off,pause off}",
        "{start 0,pause,pause off,pause off}",
        "word {emu,duke,gummed,sedum,smug,uke}",
        "word {emu,duke,gummed,sedum,smug,uke}",
        "{appeal,accept} {uke,mug}",
        "team {1,2}",
        "{bot,handicap p1 multiplier=1.5,handicap p2 minLength=2 multiplier=3,handicap p1}");
  }

  /** Teammates see each other's words. {@link WaysToPlayTest} holds that rivals do not. */
  @Override
  protected Secret secret() {
    return new Secret(Set.of("word_found"), Set.of("found", "words"));
  }
}
