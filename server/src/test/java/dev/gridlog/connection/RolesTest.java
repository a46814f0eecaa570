package dev.gridlog.connection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.testing.TestGames;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every command of every game, from everyone who might send it. */
class RolesTest extends WithTestNode {
  /** A well-formed use of each command. A new one fails these tests until it is listed. */
  private static final Map<String, String> EXAMPLES =
      Stream.of(
              "chat hi",
              "pin_note 1 hi",
              "unpin_note 2",
              "rename Zed",
              "leave",
              "claim",
              "lock",
              "kick p3",
              "release p3",
              "promote p3",
              "again 222222222222 333333333333",
              "undo",
              "redo",
              "rewind 1",
              "start",
              "finish",
              "set r2c2 1",
              "clear r2c2",
              "mark r2c2 1",
              "pencil r2c2 1",
              "candidates all",
              "check",
              "hint",
              "step",
              "solve",
              "word emu",
              "pause",
              "appeal mug",
              "accept p3 mug",
              "place k2 r1c2 0",
              "lift k2",
              "team 1",
              "bot",
              "handicap p3 given=1",
              "move k2 0 0",
              "gather",
              "spread")
          .collect(Collectors.toMap(line -> line.split(" ", -1)[0], line -> line));

  private static final Set<String> FOR_THE_HOST =
      Set.of(
          "claim",
          "lock",
          "kick",
          "release",
          "promote",
          "again",
          "rewind",
          "start",
          "finish",
          "pause",
          "accept",
          "bot",
          "handicap");

  private TestClient host;
  private List<String> commands;

  private void open(String game) {
    host = server.connect().enter("create %s", game);
    server.join(host, "Bob");
    server.join(host, "Cat");

    commands =
        List.copyOf(new TreeSet<>(TestGames.ALL.named(game.split(" ", -1)[0]).commands().keySet()));
    assertThat(EXAMPLES.keySet()).containsAll(commands);
  }

  private void assertAllRefused(TestClient sender, Collection<String> types, String code) {
    int before = server.log(host).size();
    for (String type : types) {
      assertThat(sender.refused(EXAMPLES.get(type))).as(type).isEqualTo(code);
    }
    assertThat(server.log(host)).hasSize(before);
  }

  static List<String> games() {
    return List.of("kakuro 6x6", "kakuro 6x6 mode=race", "boggle mmgeuskde", "jigsaw 2x2");
  }

  @ParameterizedTest
  @MethodSource("games")
  void spectatorsAndStrangersCanDoNothing(String game) {
    open(game);
    TestClient withWatchId = server.watch(host);

    assertAllRefused(withWatchId, commands, "forbidden");
    assertAllRefused(server.connect().enter("watch %s", host.session()), commands, "forbidden");
    assertAllRefused(server.connect(), commands, "not_joined");
    String join = "{'type':'join','session':%s,'token':'%s'}";
    assertThat(withWatchId.refused(join, host.welcome.get("watch"), host.token()))
        .isEqualTo("forbidden");
    assertThat(withWatchId.seen.toString()).doesNotContain(host.session());
  }

  @ParameterizedTest
  @MethodSource("games")
  void aLostSeatCanDoNothing(String game) {
    open(game);
    for (String how : List.of("kick", "release", "leave")) {
      TestClient guest = server.join(host, how);
      if (how.equals("leave")) {
        guest.does(how);
      } else {
        host.does("%s %s", how, guest.welcome.get("player").asText());
      }
      assertAllRefused(guest, commands, "not_joined");
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void aGuestIsForbiddenWhatIsTheHostsAndNothingElse(String game) {
    open(game);
    TestClient guest = server.join(host, "Dan");
    int before = server.log(host).size();
    for (String type : commands) {
      if (FOR_THE_HOST.contains(type)) {
        assertThat(guest.refused(EXAMPLES.get(type))).as(type).isIn("forbidden", "wrong_phase");
      }
    }
    assertThat(server.log(host)).hasSize(before);

    if (host.state.get("status").asText().equals("waiting")) {
      host.does("start");
      assertAllRefused(guest, List.of("finish"), "forbidden");
    }
    Set<String> offInARace =
        game.contains("race") ? Set.of("candidates", "check", "hint", "step", "solve") : Set.of();
    for (String type : commands) {
      if (!FOR_THE_HOST.contains(type) && !type.equals("leave")) {
        String code = guest.ask(EXAMPLES.get(type)).path("code").asText();
        assertThat(code.equals("forbidden")).as(type).isEqualTo(offInARace.contains(type));
      }
    }
  }
}
