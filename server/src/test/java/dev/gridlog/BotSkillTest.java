package dev.gridlog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.boggle.BogglePlugin;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.Skill;
import dev.gridlog.kakuro.KakuroPlugin;
import dev.gridlog.testing.BotMatch;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotSkillTest {
  private static final int GAMES = 200;
  private static final GamePlugin BOGGLE = new BogglePlugin();

  private static void assertBeats(
      Skill skill, Skill below, GamePlugin plugin, Function<Integer, Map<String, ?>> options) {
    long wins =
        IntStream.range(0, GAMES)
            .filter(seed -> BotMatch.beats(plugin, options.apply(seed), skill, below, seed))
            .count();
    System.out.printf(
        "%s: %s beats %s in %d of %d%n", plugin.game().name(), skill, below, wins, GAMES);

    assertThat(wins).isGreaterThanOrEqualTo(GAMES * 80 / 100);
  }

  @ParameterizedTest
  @CsvSource({"CASUAL, BEGINNER", "STRONG, CASUAL", "CHAMPION, STRONG"})
  void inBoggle(Skill skill, Skill below) {
    assertBeats(skill, below, BOGGLE, seed -> Map.of("seed", seed));
  }

  @ParameterizedTest
  @CsvSource({"CASUAL, BEGINNER", "STRONG, CASUAL", "CHAMPION, STRONG"})
  void inARace(Skill skill, Skill below) {
    assertBeats(
        skill,
        below,
        new KakuroPlugin(),
        seed -> Map.of("seed", seed, "size", "6x6", "mode", "race"));
  }
}
