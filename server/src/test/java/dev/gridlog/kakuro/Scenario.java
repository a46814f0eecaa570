package dev.gridlog.kakuro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.jigsaw.play.Board;
import dev.gridlog.kakuro.rules.KakuroGame;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

/** Lets a rule's test read like play: given a puzzle, after some moves, when a command, then. */
final class Scenario {
  static final Player ann = new Player(new PlayerId(1));
  static final Player bob = new Player(new PlayerId(2));

  record Act(PlayerId by, Request request) {}

  record Player(PlayerId id) {
    Act sets(String cell, Object digit) {
      return sends(Request.of("set").with("cell", cell).with("digit", digit));
    }

    Act clears(String cell) {
      return sends(Request.of("clear").with("cell", cell));
    }

    Act marks(String cell, Integer... digits) {
      return sends(Request.of("mark").with("cell", cell).with("digits", List.of(digits)));
    }

    Act asks(String command) {
      return sends(Request.of(command));
    }

    Act undoes() {
      return sends(Request.of("undo"));
    }

    Act redoes() {
      return sends(Request.of("redo"));
    }

    Act sends(Request request) {
      return new Act(id, request);
    }
  }

  private final Board board;
  private long seq = 1;
  private List<Event> decided = List.of();
  private Refusal refusal;

  private Scenario(Board board) {
    this.board = board;
  }

  static Scenario givenKakuro(String puzzle) {
    return givenKakuro(puzzle, Map.of());
  }

  static Scenario givenKakuro(String puzzle, Map<String, String> others) {
    KakuroGame game = new KakuroGame();
    Fields options = new Fields(((ObjectNode) Wire.tree(others)).put("puzzle", puzzle));
    return new Scenario(game.open(eventsOf(game.create(options, new Random(1))).get(0)));
  }

  private static List<Event> eventsOf(Decision decision) {
    return decision instanceof Decision.Slow<?> slow
        ? slow.run(() -> {})
        : ((Decision.Events) decision).events();
  }

  Scenario after(Act... acts) {
    for (Act act : acts) {
      Fields fields = new Fields(act.request().fields());
      boolean byHost = act.by().equals(ann.id());
      decided =
          eventsOf(
              board.decide(new Command(act.request().type(), fields, act.by(), byHost, seq, seq)));
      decided.forEach(
          event -> board.apply(event, new Stamp(++seq, seq, act.by()), Changes.IGNORED));
    }
    return this;
  }

  Scenario when(Act act) {
    refusal = null;
    try {
      return after(act);
    } catch (Refusal e) {
      refusal = e;
      return this;
    }
  }

  Scenario thenRefused(ErrorCode code) {
    assertThat(refusal).as("a refusal").isNotNull();
    assertThat(refusal.code()).isEqualTo(code);
    return this;
  }

  Scenario thenRefused(ErrorCode code, String message) {
    assertThat(refusal).hasMessage(message);
    return thenRefused(code);
  }

  Scenario thenNothingIsAppended() {
    assertThat(refusal).isNull();
    assertThat(decided).isEmpty();
    return this;
  }

  /** Written like {@code "r2c2=1 r2c3=2"}. */
  Scenario thenDigitsAre(String expected) {
    assertThat(refusal).isNull();
    assertThat(digits()).isEqualTo(expected);
    return this;
  }

  Scenario thenConflictsAre(String... expected) {
    assertThat(cells().keySet().stream().filter(cell -> cells().get(cell).has("conflict")))
        .containsExactly(expected);
    return this;
  }

  Scenario thenCellIs(String cell, String json) {
    assertThat(cells().get(cell)).isEqualTo(json == null ? null : Json.json(json));
    return this;
  }

  Scenario thenBoardHas(String field, String json) {
    assertThat(board(field)).isEqualTo(json == null ? null : Json.json(json));
    return this;
  }

  /** A field of the state's board, as a client reads it. */
  JsonNode board(String field) {
    return board.facts().stream()
        .filter(fact -> fact.path().equals(List.of("board", field)))
        .map(fact -> fact.value().get())
        .filter(Objects::nonNull)
        .map(value -> Wire.decodeObject(Wire.line(value).getBytes(UTF_8)))
        .findAny()
        .orElse(null);
  }

  Scenario thenStatusIs(Status status) {
    assertThat(board.status()).isEqualTo(status);
    return this;
  }

  String digits() {
    return cells().entrySet().stream()
        .filter(cell -> cell.getValue().has("digit"))
        .map(cell -> cell.getKey() + "=" + cell.getValue().get("digit"))
        .collect(Collectors.joining(" "));
  }

  Map<String, JsonNode> cells() {
    Map<String, JsonNode> cells = new TreeMap<>();
    for (Fact fact : board.facts()) {
      Object value = fact.value().get();
      if (value != null && fact.path().size() == 3 && fact.path().get(1).equals("cells")) {
        cells.put(fact.path().get(2), Wire.tree(value));
      }
    }
    return cells;
  }
}
