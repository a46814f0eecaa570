package dev.gridlog.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.command.Form;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Json;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.Schema;
import dev.gridlog.testing.TestGames;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.text.TypedLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import net.jqwik.api.statistics.Statistics;

/** Under any play, each viewer's patches add up to a fresh view, and so does the reloaded log. */
class RandomPlayTest {
  private static final int PLAYERS = 3;
  private static final List<String> CELLS = List.of("r2c2", "r2c3", "r3c2", "r3c3");
  private static final List<Integer> ANSWER = List.of(1, 2, 3, 1);

  private static Path folder;
  private static TestNode server;

  record Step(int player, String request) {}

  @BeforeContainer
  static void open() throws IOException {
    folder = Files.createTempDirectory("gridlog-");
    server = new TestNode(folder);
  }

  @AfterContainer
  static void close() throws IOException {
    server.close();
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  @Property(tries = 80)
  void kakuro(@ForAll("kakuroPlay") List<Step> steps) {
    TestClient host = server.create(Puzzles.TINY);
    playAndCompare(host, steps);
    compareReplayAndSave(server.watch(host), host);
    Statistics.label("was finished at some point")
        .collect(host.seen.toString().contains("finished"))
        .coverage(share -> share.check(true).count(times -> times > 0));
  }

  @Property(tries = 50)
  void race(@ForAll("kakuroPlay") List<Step> steps) {
    TestClient host = server.createRace();
    host.does("start");
    playAndCompare(host, steps);
    server.resume(host).ask("finish");
    compareReplayAndSave(server.watch(host), host);
  }

  /** The replay's patches add up to its state at each seq, and the save loads to the same game. */
  private static void compareReplayAndSave(TestClient spectator, TestClient host) {
    TestClient viewer = server.connect();
    String save = server.export(host);
    long last = save.lines().count() - 1;
    viewer.ask("replay %s 0", host.session());
    for (long seq = 1; seq <= last; seq++) {
      assertThat(viewer.until(seq))
          .isEqualTo(Json.json(Wire.line(server.stateAt(host.session(), seq).join())).get("state"));
    }
    String copy = server.load(save.getBytes(UTF_8)).join().session();
    assertThat(server.connect().enter("watch %s", copy).state.get("board"))
        .isEqualTo(spectator.state.get("board"));
  }

  @Property(tries = 50)
  void jigsaw(@ForAll("jigsawPlay") List<Step> steps) {
    TestClient host = server.createJigsaw();
    playAndCompare(host, steps);
    compareReplayAndSave(server.watch(host), host);
  }

  /** Each player keeps to a word of their own, so any other in their frames has leaked. */
  @Property(tries = 50)
  void boggleHidesEachPlayersWords(@ForAll("bogglePlay") List<Step> steps) {
    List<String> own = List.of("gummed", "sedum", "smug");
    TestClient host = server.connect().enter("create boggle mmgeuskde seconds=0");
    host.does("start");
    List<TestClient> viewers =
        playAndCompare(
            host,
            steps.stream()
                .map(
                    step ->
                        new Step(
                            step.player(), step.request().replace("MINE", own.get(step.player()))))
                .toList());
    for (int viewer = 0; viewer < viewers.size(); viewer++) {
      String mine = viewer < PLAYERS ? own.get(viewer) : "";
      assertThat(viewers.get(viewer).seen.toString())
          .doesNotContain(own.stream().filter(word -> !word.equals(mine)).toList());
    }
    assertThat(server.export(host)).doesNotContain(own);
    server.resume(host).does("finish");
    compareReplayAndSave(server.watch(host), host);
  }

  @Provide
  Arbitrary<List<Step>> jigsawPlay() {
    return play(
        Arbitraries.oneOf(
                Combinators.combine(
                        Arbitraries.integers().between(2, 5),
                        Arbitraries.integers().between(2, 5),
                        Arbitraries.of(0, 0, 2))
                    .as("place k%d r1c%d %d"::formatted),
                Arbitraries.of(
                    "lift k2", "lift k3", "undo", "undo", "redo", "step", "solve", "rewind 4"))
            .map(RandomPlayTest::asJson));
  }

  @Provide
  Arbitrary<List<Step>> bogglePlay() {
    return play(
        Arbitraries.of(
                "word MINE",
                "word MINE",
                "word emu",
                "word kue",
                "undo",
                "redo",
                "pause",
                "pause off")
            .map(RandomPlayTest::asJson));
  }

  private static String asJson(String line) {
    TypedLine typed = new TypedLine(line, TestGames.ALL);
    Form<?> form =
        TestGames.ALL.all().stream()
            .map(game -> game.commands().get(typed.type()))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();
    return Wire.line(typed.fieldsFor(form).put("type", typed.type()));
  }

  @Property(tries = 50)
  void aGameWithSecrets(@ForAll("auctionPlay") List<Step> steps) {
    playAndCompare(server.connect().enter("{'type':'create','game':'auction'}"), steps);
  }

  /** Returns the players, then a spectator. */
  private static List<TestClient> playAndCompare(TestClient host, List<Step> steps) {
    List<TestClient> players = new ArrayList<>(List.of(host));
    while (players.size() < PLAYERS) {
      players.add(server.join(host, "Guest"));
    }
    TestClient spectator = server.watch(host);
    List<TestClient> early = players.stream().map(player -> server.resume(player)).toList();

    for (Step step : steps) {
      if (!host.state.get("game").asText().equals("auction")) {
        assertThat(Schema.isRequest(Json.json(step.request()))).as(step.request()).isTrue();
      }
      JsonNode reply = players.get(step.player()).ask("%s", step.request());
      assertThat(reply.path("code").asText()).isNotIn("server_error", "unavailable", "bad_request");
      players.forEach(player -> assertThat(player.synced().toString()).doesNotContain("null"));
      spectator.synced();
    }

    server.restart();
    assertThat(server.watch(host).state).isEqualTo(spectator.state);
    for (int i = 0; i < PLAYERS; i++) {
      TestClient reloaded = server.resume(early.get(i));
      assertThat(reloaded.synced()).isEqualTo(players.get(i).state);
    }
    return Stream.concat(players.stream(), Stream.of(spectator)).toList();
  }

  @Provide
  Arbitrary<List<Step>> kakuroPlay() {
    Arbitrary<String> cell = Arbitraries.of(CELLS);
    Arbitrary<Integer> digit = Arbitraries.integers().between(1, 4);
    return play(
        Arbitraries.frequencyOf(
            Tuple.of(8, cell.map(it -> set(it, ANSWER.get(CELLS.indexOf(it))))),
            Tuple.of(3, Combinators.combine(cell, digit).as(RandomPlayTest::set)),
            Tuple.of(1, cell.map("{'type':'clear','cell':'%s'}"::formatted)),
            Tuple.of(
                2,
                Combinators.combine(cell, digit.list().ofMaxSize(3))
                    .as("{'type':'mark','cell':'%s','digits':%s}"::formatted)),
            Tuple.of(6, Arbitraries.of("{'type':'undo'}", "{'type':'redo'}")),
            Tuple.of(
                4,
                Arbitraries.of(
                        "check",
                        "hint",
                        "step",
                        "solve",
                        "rewind 4",
                        "candidates r2c2",
                        "candidates all",
                        "candidates all show=off")
                    .map(RandomPlayTest::asJson)),
            Tuple.of(2, talk())));
  }

  @Provide
  Arbitrary<List<Step>> auctionPlay() {
    return play(
        Arbitraries.oneOf(
            Arbitraries.integers().between(1, 9).map("{'type':'bid','amount':%d}"::formatted),
            Arbitraries.just("{'type':'appraise'}"),
            talk()));
  }

  private static String set(String cell, int digit) {
    return "{'type':'set','cell':'%s','digit':%d}".formatted(cell, digit);
  }

  private static Arbitrary<String> talk() {
    return Arbitraries.of("Ann", "Guest", "größer 🙂", "constructor")
        .flatMap(
            text ->
                Arbitraries.of(
                    "{'type':'chat','text':'" + text + "'}",
                    "{'type':'rename','name':'" + text + "'}"));
  }

  private static Arbitrary<List<Step>> play(Arbitrary<String> requests) {
    return Combinators.combine(Arbitraries.integers().between(0, PLAYERS - 1), requests)
        .as(Step::new)
        .list()
        .ofMinSize(10)
        .ofMaxSize(60);
  }
}
