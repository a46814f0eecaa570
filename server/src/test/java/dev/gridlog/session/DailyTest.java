package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.archive.upkeep.Verifier;
import dev.gridlog.codec.Secrets;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.Dailies;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoreCopy;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.TestGames;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.testing.node.WithTestNode;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The server's clock begins at 08:00 UTC on Friday 15 January 2027. */
class DailyTest extends WithTestNode {
  private TestClient daily(String day, String more) {
    return server
        .connect()
        .enter(
            "{'type':'create','game':'kakuro','options':{'daily':'%s','size':'6x6'%s}}", day, more);
  }

  private TestClient solvedIn(long millis, String first) {
    TestClient ann = daily("2026-03-14", "");
    ann.does(first);
    server.pass(millis);
    ann.solution().forEach((cell, digit) -> ann.does("set %s %d", cell, digit));
    return ann;
  }

  private JsonNode rankOf(String session) {
    Log log = server.real.catalog().find(session).join().orElseThrow().log();
    return Wire.tree(server.node.ranks().of(server.node.cache().ask(log, it -> it).join()).join());
  }

  @Test
  void theWeekRisesFromEasyToExpert() {
    assertThat(
            IntStream.rangeClosed(9, 15)
                .mapToObj(
                    day ->
                        daily("2026-03-%02d".formatted(day), "").state.at("/board/level").asText()))
        .containsExactly("easy", "easy", "medium", "medium", "hard", "hard", "expert");
  }

  @Test
  void aDayOpensWhenItHasBegunSomewhere() {
    String create = "{'type':'create','game':'boggle','options':{'daily':%s}}";
    Stream.of("'2027-01-16'", "'1999-12-31'", "'2026-02-30'", "'+10000-01-01'", "7")
        .forEach(day -> assertThat(server.connect().refused(create, day)).isEqualTo("bad_request"));

    server.pass(2 * 3_600_000);

    assertThat(server.connect().enter(create, "'2027-01-16'").state.get("daily").asText())
        .isEqualTo("2027-01-16");
  }

  @Test
  void aDaysPuzzleIsTheStoredOneHoweverItIsPlayed() {
    server
        .real
        .dailies()
        .keep(
            new Dailies.Puzzle(
                "kakuro 2026-03-14 " + Secrets.hashOf("\"usual\""),
                Wire.line(Map.of("grid", Puzzles.TINY.lines().toList())),
                null))
        .join();

    for (String more : List.of("", ",'mode':'race'", ",'size':'13x13','level':'hard'")) {
      TestClient ann =
          server
              .connect()
              .enter("{'type':'create','game':'kakuro','options':{'daily':'2026-03-14'%s}}", more);
      assertThat(ann.state.at("/board/grid")).hasSize(3);
    }
    assertThat(daily("2026-03-14", "").state.at("/board/grid")).hasSize(6);
    assertThat(server.real.dailies().after("").join())
        .as("the seed, and the usual puzzle")
        .hasSize(2);
  }

  @Test
  void anotherServerCannotTellADaysPuzzleUnlessItIsACopy() {
    JsonNode board = daily("2027-01-15", "").state.get("board");
    String create = "create kakuro 6x6 daily=on";
    try (TestNode stranger = new TestNode(folder.resolve("other"));
        TestNode copy = new TestNode(folder.resolve("copy"))) {
      new StoreCopy(server.real, copy.real).run(entry -> {});

      assertThat(stranger.connect().enter(create).state.get("board")).isNotEqualTo(board);
      assertThat(copy.connect().enter(create).state.get("board")).isEqualTo(board);
    }
  }

  @Test
  void aDailyBoggleHasOneBoardWhichNothingShowsEarly() {
    TestClient ann = server.connect().enter("create boggle daily=on");
    TestClient bob = server.connect().enter("create boggle daily=on seconds=60");
    assertThat(server.export(ann)).doesNotContain("seed", "\"grid\"");
    ann.does("start");
    bob.does("start");
    ann.does("finish");

    assertThat(ann.state.at("/board/tiles")).hasSize(4).isEqualTo(bob.state.at("/board/tiles"));
    assertThat(rankOf(ann.session()).get("score").asInt(-1)).isZero();
  }

  @Test
  void unaidedGamesRankFirstAndCopiesNotAtAll() {
    TestClient slow = solvedIn(90_000, "chat go");
    TestClient hinted = solvedIn(10_000, "hint");
    TestClient quick = solvedIn(60_000, "chat go");
    TestClient solver = daily("2026-03-14", "");
    solver.does("step");
    solver.does("undo");
    assertThatThrownBy(() -> rankOf(solver.session())).hasMessageContaining("played to its end");
    solver.solution().forEach((cell, digit) -> solver.does("set %s %d", cell, digit));
    Stream.of("check", "bot", "undo").forEach(slow::does);
    TestClient racer = daily("2026-03-14", ",'mode':'race'");
    racer.does("start");
    racer.solution().forEach((cell, digit) -> racer.does("set %s %d", cell, digit));
    daily("2026-03-13", "").does("solve");
    String copy = server.fork(quick.session(), null).join().session();
    server.restart();

    assertThat(rankOf(slow.session()))
        .hasToString(
            json("{'daily':'2026-03-14','millis':90000,'help':'none','rank':2,'of':4,'unaided':2,'best':[{'millis':60000,'help':'none'},{'millis':90000,'help':'none'},{'millis':10000,'help':'hints'},{'millis':0,'help':'solver'}]}")
                .toString());
    assertThatThrownBy(() -> rankOf(copy)).hasMessageContaining("on this server");
    server
        .real
        .catalog()
        .forEach(
            entry -> assertThat(new Verifier(TestGames.ALL, server.real).find(entry)).isNull());
    server.delete(quick.session(), quick.token()).join();
    assertThat(rankOf(hinted.session()).get("rank").asInt()).isEqualTo(2);
  }
}
