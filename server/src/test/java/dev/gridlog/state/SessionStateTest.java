package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.UNKNOWN_TYPE;
import static dev.gridlog.testing.PlayedLog.START;
import static dev.gridlog.testing.Puzzles.TINY;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.bob;
import static dev.gridlog.testing.Scenario.given;
import static dev.gridlog.testing.Scenario.givenEmpty;
import static dev.gridlog.testing.Scenario.givenKakuro;
import static dev.gridlog.testing.Scenario.millisPass;
import static dev.gridlog.testing.Scenario.theGameIsCopied;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridlog.jigsaw.plugin.JigsawPlugin;
import dev.gridlog.kakuro.KakuroPlugin;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.store.Log;
import dev.gridlog.testing.Scenario;
import dev.gridlog.testing.TestGames;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SessionStateTest {
  private static Consumer<Scenario> horizonIs(long seq) {
    return game -> assertThat(game.state().horizon()).isEqualTo(seq);
  }

  private static Consumer<Scenario> playedIs(long millis, Long at) {
    return game ->
        assertThat(game.state().played()).isEqualTo(new ServerMessage.Played(millis, at));
  }

  @Test
  void aBreakCountsAsFiveMinutesAndAFinishedGameAsNone() {
    givenKakuro(TINY)
        .after(millisPass(2_000), ann.sets("r2c2", 1), millisPass(3_600_000))
        .thenStateHas("/playedMillis", null)
        .then(playedIs(2_000, START + 2_000))
        .after(ann.types("solve"), millisPass(9_000), ann.types("chat done"))
        .thenStateHas("/playedMillis", "302000");
  }

  @Test
  void theWaitOfACopyIsNotPlay() {
    givenKakuro(TINY)
        .after(theGameIsCopied(), millisPass(9_000), theGameIsCopied())
        .then(playedIs(0, null))
        .after(millisPass(9_000), ann.joins())
        .then(playedIs(0, START + 18_000));
  }

  @Test
  void aReplayStopsBeforeARoundUntilItIsOver() {
    given("boggle", Map.of("grid", "mmgeuskde"))
        .after(ann.types("start"), bob.types("word emu"), bob.types("leave"))
        .then(horizonIs(3))
        .after(ann.types("finish"))
        .then(horizonIs(7));
  }

  @Test
  void aPlayerWhoIsAloneHidesNothingUntilAnotherJoins() {
    givenEmpty(TestGames.BOGGLE, Map.of("grid", "mmgeuskde"))
        .after(ann.joins(), ann.types("start"), ann.types("word emu"))
        .then(horizonIs(4))
        .after(bob.joins(), ann.types("word duke"))
        .then(horizonIs(4));
  }

  @Test
  void anUnknownCommandIsToldWhichThereAre() {
    given("jigsaw", Map.of())
        .when(ann.types("set r2c2 1"))
        .thenRefused(
            UNKNOWN_TYPE,
            "type \"set\" is unknown; the commands of jigsaw are: again, bot, chat, claim, gather, handicap, hint, kick, leave,"
                + " lift, lock, move, pin_note, place, promote, redo, release, rename, rewind, solve, spread, step, undo, unpin_note");
  }

  @Test
  void gamesAreFoundByNamesThatDiffer() {
    Games games = new Games(List.of(new KakuroPlugin(), new JigsawPlugin()));

    assertThat(games.all()).map(GameType::name).containsExactly("kakuro", "jigsaw");
    assertThat(games.of(new Log(1, "", "", "jigsaw")).name()).isEqualTo("jigsaw");
    assertThatThrownBy(() -> games.named("go")).hasMessage("game must be one of: kakuro, jigsaw");
    assertThatThrownBy(() -> games.of(new Log(1, "", "", "go")))
        .hasMessage("this server does not have the game \"go\"");
    assertThatThrownBy(() -> new Games(List.of(new KakuroPlugin(), new KakuroPlugin())))
        .hasMessage("two games on the class path are named kakuro");
  }

  @Test
  void aReplayStopsOnlyWhileARaceIsRunning() {
    given("kakuro", Map.of("puzzle", TINY, "mode", "race"))
        .then(horizonIs(3))
        .after(ann.types("start"), bob.sets("r2c2", 1))
        .then(horizonIs(3))
        .after(ann.types("finish"))
        .then(horizonIs(6));
  }
}
