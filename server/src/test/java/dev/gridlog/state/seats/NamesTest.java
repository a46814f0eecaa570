package dev.gridlog.state.seats;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.someoneJoinsAs;

import dev.gridlog.kakuro.KakuroPlugin;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.Scenario;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
  private static Scenario after(String name) {
    return Scenario.givenEmpty(new KakuroPlugin(), Map.of("puzzle", Puzzles.TINY))
        .after(someoneJoinsAs(name));
  }

  @ParameterizedTest
  @CsvSource({
    "Ann, Ann\u200B, Ann 2",
    "Ann, A\u200Dnn, A\u200Dnn 2",
    "Ann, \uFF21nn, \uFF21nn 2",
    "Jos\u00E9, Jose\u0301, Jos\u00E9 2",
    "Ann, \u202EboB, boB",
    "Ann, \u3164, Player 2",
    "Ann, \u2800\uFE0F, Player 2",
    "Ann, Anne, Anne",
    "Ann, \uD83D\uDC69\u200D\uD83D\uDE80, \uD83D\uDC69\u200D\uD83D\uDE80"
  })
  void aNameIsWhatCanBeSeenOfIt(String first, String second, String seated) {
    after(first)
        .when(someoneJoinsAs(second))
        .thenStateHas("/players/p2", "{'name':'" + seated + "'}");
  }

  @Test
  void aBlankLookingRenameIsRefused() {
    after("Ann").when(ann.types("rename \u3164")).thenRefused(BAD_REQUEST);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Ann\u200B", "\u3164", "\u202EboB"})
  void aSaveKeepsTheNamesThatAnEarlierVersionTook(String name) {
    after("Ann")
        .whenASaveHolds("{'type':'player_joined','by':'p2','host':false,'name':'" + name + "'}")
        .thenAccepted();
  }
}
