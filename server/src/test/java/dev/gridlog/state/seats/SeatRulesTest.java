package dev.gridlog.state.seats;

import static dev.gridlog.game.view.Viewer.REPLAY;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.testing.Puzzles.TINY;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.bob;
import static dev.gridlog.testing.Scenario.cat;
import static dev.gridlog.testing.Scenario.givenEmpty;
import static dev.gridlog.testing.Scenario.givenKakuro;
import static dev.gridlog.testing.Scenario.someoneJoinsAs;
import static dev.gridlog.testing.Scenario.theGameIsCopied;
import static dev.gridlog.testing.Scenario.theHostIsAwayFor;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.kakuro.KakuroPlugin;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Request;
import dev.gridlog.testing.Scenario;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeatRulesTest {
  private static final String SESSION = "abcdefghjkmn";
  private static final String WATCH = "23456789pqrs";

  private static Scenario givenAnnAndBob() {
    return givenKakuro(TINY);
  }

  private static Scenario.Act bobSays(String text) {
    return bob.sends(Request.of("chat").with("text", text));
  }

  private static Scenario.Act bobIsNamed(String name) {
    return bob.sends(Request.of("rename").with("name", name));
  }

  @Test
  void theFirstToSitDownIsFounderAndHost() {
    givenEmpty(new KakuroPlugin(), Map.of("puzzle", TINY))
        .thenStateHas("/host", null)
        .thenStateHas("/players", "{}")
        .when(ann.joins())
        .thenAppended("player_joined {'name':'Ann','host':true}")
        .when(bob.joins())
        .thenAppended("player_joined {'name':'Bob','host':false}")
        .thenStateHas("/host", "'p1'")
        .thenStateHas("/founder", "'p1'");
  }

  @Test
  void aNameIsTidiedAndGetsANumberIfItIsInUse() {
    givenAnnAndBob()
        .after(
            someoneJoinsAs("ANN"),
            someoneJoinsAs("ann"),
            someoneJoinsAs(" \u200B"),
            someoneJoinsAs(null),
            someoneJoinsAs(" Jo \t Ann "))
        .thenStateHas("/players/p3/name", "'ANN 2'")
        .thenStateHas("/players/p4/name", "'ann 3'")
        .thenStateHas("/players/p5/name", "'Player 5'")
        .thenStateHas("/players/p6/name", "'Player 6'")
        .thenStateHas("/players/p7/name", "'Jo Ann'");
  }

  @Test
  void aLongNameIsCutToMakeRoomForItsNumber() {
    String name = "😀".repeat(37) + " ab";
    givenAnnAndBob()
        .after(someoneJoinsAs(name), someoneJoinsAs(name))
        .thenStateHas("/players/p4/name", "'" + "😀".repeat(37) + "  2'");
  }

  @Test
  void aRenameFollowsTheSameRules() {
    givenAnnAndBob()
        .when(bobIsNamed("Bob"))
        .thenNothingIsAppended()
        .when(bobIsNamed("BOB"))
        .thenAppended("player_renamed {'name':'BOB'}")
        .after(bobIsNamed("Ann"))
        .thenStateHas("/players/p2/name", "'Ann 2'")
        .when(bobIsNamed(" "))
        .thenRefused(BAD_REQUEST, "name must not be blank")
        .when(bobIsNamed("a\u001Bb"))
        .thenRefused(BAD_REQUEST, "name must not hold control characters")
        .when(bobIsNamed("a".repeat(41)))
        .thenRefused(TOO_LARGE, "name holds 40 characters at most, not 41");
  }

  @Test
  void thereAreOnlySoManySeats() {
    Scenario game = givenAnnAndBob();
    for (int seat = 3; seat <= Limits.PLAYERS; seat++) {
      game.after(someoneJoinsAs(null));
    }
    game.when(cat.joins())
        .thenRefused(SESSION_FULL)
        .after(bob.types("leave"), cat.joins())
        .thenStateHas("/players/p33/name", "'Cat'");
  }

  @Test
  void aSeatThatIsGivenUpKeepsItsNameAndIsNotTakenAgain() {
    givenAnnAndBob()
        .when(bob.types("leave"))
        .thenAppended("player_left {}")
        .after(bob.joins())
        .thenStateHas("/host", "'p1'")
        .thenStateHas(
            "/players",
            "{'p1':{'name':'Ann'},'p2':{'name':'Bob','left':true},'p3':{'name':'Bob'}}");
  }

  @Test
  void whenTheHostLeavesTheLongestSeatedTakesOver() {
    givenAnnAndBob().after(cat.joins(), ann.types("leave")).thenStateHas("/host", "'p2'");
    givenAnnAndBob()
        .after(cat.joins(), ann.types("release p2"), ann.types("leave"))
        .thenStateHas("/host", "'p3'")
        .after(cat.types("leave"))
        .thenStateHas("/host", null)
        .after(bob.joins())
        .thenStateHas("/host", "'p2'")
        .thenStateHas("/founder", "'p1'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lock", "kick p1", "release p1", "promote p2", "again a b"})
  void aGuestMayNotHost(String line) {
    givenAnnAndBob()
        .when(bob.types(line))
        .thenRefused(FORBIDDEN, "only the host may " + line.split(" ", 2)[0]);
  }

  @Test
  void aLockKeepsOutAllButThoseWhoseSeatWaits() {
    givenAnnAndBob()
        .when(ann.types("lock off"))
        .thenNothingIsAppended()
        .after(ann.types("lock"))
        .thenStateHas("/locked", "true")
        .when(cat.joins())
        .thenRefused(FORBIDDEN)
        .after(ann.types("release p2"))
        .when(someoneJoinsAs("bob"))
        .thenAppended("seat_taken {'host':false}")
        .after(ann.types("lock off"), cat.joins())
        .thenStateHas("/locked", null);
  }

  @Test
  void aKickEndsTheSeatAndLeavesTheMoves() {
    givenAnnAndBob()
        .after(bob.sets("r2c2", 1), ann.types("kick p2"))
        .thenStateHas("/players/p2", "{'name':'Bob','left':true}")
        .thenBoardHas("cells/r2c2/by", "'p2'")
        .when(ann.types("kick p2"))
        .thenRefused(BAD_REQUEST, "player must have a seat, and p2 has none");
  }

  @Test
  void aReleaseEndsTheTokenAndKeepsTheSeat() {
    Scenario game = givenAnnAndBob();
    assertThat(game.state().seats().withToken("token of Bob")).contains(bob.id());

    game.after(ann.types("release p2"))
        .thenStateHas("/players/p2", "{'name':'Bob','vacant':true}")
        .when(ann.types("release p2"))
        .thenNothingIsAppended();
    assertThat(game.state().seats().withToken("token of Bob")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"kick", "release"})
  void neitherTheFounderNorTheHostCanBeRemoved(String command) {
    givenAnnAndBob()
        .after(ann.types("promote p2"))
        .when(bob.types(command + " p1"))
        .thenRefused(FORBIDDEN, "nobody can take the founder's seat away")
        .when(bob.types(command + " p2"))
        .thenRefused(BAD_REQUEST, "player must be someone else; to give up your own seat, leave");
  }

  @Test
  void theRoleIsPassedOnlyToSomeoneSeated() {
    givenAnnAndBob()
        .when(ann.types("promote p1"))
        .thenNothingIsAppended()
        .after(ann.types("release p2"))
        .when(ann.types("promote p2"))
        .thenRefused(BAD_REQUEST, "player must be seated, and p2 is not");
  }

  @Test
  void theFounderMayClaimAtOnceAndOthersAfterAMinute() {
    givenAnnAndBob()
        .after(theHostIsAwayFor(59_999))
        .when(bob.types("claim"))
        .thenRefused(FORBIDDEN)
        .after(theHostIsAwayFor(60_000), bob.types("claim"), theHostIsAwayFor(0))
        .thenStateHas("/host", "'p2'")
        .when(bob.types("claim"))
        .thenNothingIsAppended()
        .after(ann.types("claim"))
        .thenStateHas("/host", "'p1'");
  }

  @Test
  void againTellsPlayersTheNextSessionAndSpectatorsOnlyItsWatchId() {
    givenAnnAndBob()
        .when(ann.types("again short " + WATCH))
        .thenRefused(BAD_REQUEST, "session must be an id of the next game, as its welcome gave it")
        .when(ann.types("again " + SESSION + " " + SESSION))
        .thenRefused(BAD_REQUEST, "watch must be the next game's watch id, not its session id")
        .when(ann.types("again ABCD-efgh-jkmn " + WATCH))
        .thenAppended("table_moved {}")
        .when(ann.types("again " + SESSION + " " + WATCH))
        .thenNothingIsAppended()
        .thenSeenBy(bob.id(), "/next/session", "'" + SESSION + "'")
        .thenStateHas("/next", "{'watch':'" + WATCH + "'}")
        .thenSeenBy(REPLAY, "/next/session", null);
  }

  @Test
  void aCopyBelongsToWhoeverSitsDownFirst() {
    givenAnnAndBob()
        .after(ann.types("lock"), theGameIsCopied())
        .thenStateHas("/players/p1", "{'name':'Ann','vacant':true}")
        .thenStateHas("/host", null)
        .thenStateHas("/locked", null)
        .after(bob.joins(), ann.joins())
        .thenStateHas("/host", "'p2'")
        .thenStateHas("/founder", "'p2'");
  }

  @Test
  void chatIsKeptAsTypedWithinItsLimits() {
    givenAnnAndBob()
        .after(bobSays(" <b>hi</b> "), bobSays("😀".repeat(500)))
        .thenStateHas("/chat/4", "{'by':'p2','text':' <b>hi</b> '}")
        .when(bobSays("a".repeat(501)))
        .thenRefused(TOO_LARGE)
        .when(bobSays(" \n"))
        .thenRefused(BAD_REQUEST, "text must not be blank")
        .when(bobSays("a\uD83D"))
        .thenRefused(BAD_REQUEST, "text holds half of a character (a lone surrogate)");
  }

  @Test
  void onlyTheLatestLinesOfChatStayInTheState() {
    Scenario game = givenAnnAndBob();
    for (int line = 0; line <= Limits.CHAT_LINES_KEPT; line++) {
      game.after(bobSays("line " + line));
    }
    game.thenStateHas("/chat/4", null).thenStateHas("/chat/5/text", "'line 1'");
  }
}
