package dev.gridlog.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.codec.EventCodec;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.Decision;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.view.Viewer;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.Games;
import dev.gridlog.state.Recheck;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.StoredEvent;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Lets a rule's test read like play: given a game, after some moves, when a command, then.
 *
 * <p>Every event also goes through {@link Recheck} in its saved form, so whatever a test plays must
 * load again. A refusal fails the test unless {@link #thenRefused} comes next. Expected values are
 * JSON in single quotes, and null for what is absent.
 */
public final class Scenario {
  /** Seated at seq 2, as founder and host. */
  public static final Player ann = new Player("Ann", new PlayerId(1));

  /** Seated at seq 3. */
  public static final Player bob = new Player("Bob", new PlayerId(2));

  /** Not seated until she {@link Player#joins}. */
  public static final Player cat = new Player("Cat", new PlayerId(3));

  /** Something that happens to a game. */
  @FunctionalInterface
  public interface Act {
    void on(PlayedLog log);
  }

  public record Player(String name, PlayerId id) {
    /** A typed line, such as {@code word emu}. */
    public Act types(String line) {
      return log -> log.send(id, log.parse(line));
    }

    public Act sends(Request request) {
      return log -> log.send(id, log.parse(request));
    }

    public Act joins() {
      return someoneJoinsAs(name);
    }

    public Act undoes() {
      return types("undo");
    }

    public Act redoes() {
      return types("redo");
    }

    public Act sets(String cell, Object digit) {
      return sends(Request.of("set").with("cell", cell).with("digit", digit));
    }

    public Act clears(String cell) {
      return sends(Request.of("clear").with("cell", cell));
    }

    public Act marks(String cell, Integer... digits) {
      return sends(Request.of("mark").with("cell", cell).with("digits", List.of(digits)));
    }
  }

  public static Act someoneJoinsAs(String name) {
    return log -> log.join(name);
  }

  public static Act millisPass(long millis) {
    return log -> log.pass(millis);
  }

  public static Act theHostIsAwayFor(long millis) {
    return log -> log.hostIsAwayFor(millis);
  }

  /** As by an import or a fork: every seat is vacant, and the clocks stop. */
  public static Act theGameIsCopied() {
    return PlayedLog::reopen;
  }

  private final PlayedLog log;
  private SessionState loaded;
  private int eventsBefore;
  private Refusal refusal;

  private Scenario(Games games, String game, Map<String, ?> options) {
    log = new PlayedLog(games, game, options, 1);
    load(log.entries().get(0));
    log.onEachEvent(step -> load(step.entry()));
  }

  /** A new game with nobody seated. Options that are wrong throw their {@link Refusal}. */
  public static Scenario givenEmpty(GamePlugin plugin, Map<String, ?> options) {
    return new Scenario(new Games(List.of(plugin)), plugin.game().name(), options);
  }

  /** A new game with Ann and Bob seated. */
  public static Scenario given(GamePlugin plugin, Map<String, ?> options) {
    return givenEmpty(plugin, options).after(ann.joins(), bob.joins());
  }

  /** Likewise, for one of the {@link TestGames}. */
  public static Scenario given(String game, Map<String, ?> options) {
    return new Scenario(TestGames.ALL, game, options).after(ann.joins(), bob.joins());
  }

  public static Scenario givenKakuro(String puzzle) {
    return given("kakuro", Map.of("puzzle", puzzle));
  }

  private void load(LogEntry played) {
    try {
      loaded = Recheck.fold(log.state().type(), loaded, read(PlayedLog.savedForm(played)));
    } catch (Refusal e) {
      throw new AssertionError("play made an event that no save may hold: " + played.stored(), e);
    }
  }

  private LogEntry read(ObjectNode line) {
    EventCodec codec = log.state().type().codec();
    PlayerId by = line.has("by") ? PlayerId.parse(line.get("by").asText()) : null;
    Stamp stamp = new Stamp(line.get("seq").asLong(), line.get("at").asLong(), by);
    String type = line.get("type").asText();
    return codec.encode(stamp, codec.decodeUntrusted(type, line.without(EventCodec.STAMP)), null);
  }

  /** All of these must be accepted. */
  public Scenario after(Act... acts) {
    for (Act act : acts) {
      when(act).thenAccepted();
    }
    return this;
  }

  public Scenario when(Act act) {
    thenAccepted();
    eventsBefore = log.entries().size();
    try {
      act.on(log);
    } catch (Refusal e) {
      refusal = e;
    }
    return this;
  }

  /** The next line of a save file, without its seq, and by default at the present time. */
  public Scenario whenASaveHolds(String event) {
    ObjectNode line = Json.json(event).put("seq", state().seq() + 1);
    line.put("at", line.path("at").asLong(log.now()));
    return when(
        unused -> {
          LogEntry entry = read(line);
          Recheck.fold(loaded.type(), loaded, entry);
          log.append(entry);
        });
  }

  public Scenario thenAccepted() {
    if (refusal != null) {
      throw new AssertionError("refused as " + refusal.code() + ": " + refusal.getMessage());
    }
    return this;
  }

  public Scenario thenRefused(ErrorCode code) {
    assertThat(refusal).as("a refusal").isNotNull();
    assertThat(refusal.code()).as(refusal.getMessage()).isEqualTo(code);
    refusal = null;
    return this;
  }

  public Scenario thenRefused(ErrorCode code, String message) {
    assertThat(refusal).as("a refusal").hasMessage(message);
    return thenRefused(code);
  }

  public Scenario thenNothingIsAppended() {
    return thenAppended();
  }

  /** The events of the latest act. Each is its type, and after a space, perhaps all its fields. */
  public Scenario thenAppended(String... events) {
    thenAccepted();
    List<StoredEvent> appended =
        log.entries().stream().skip(eventsBefore).map(LogEntry::stored).toList();
    assertThat(appended.stream().map(StoredEvent::type))
        .containsExactlyElementsOf(Stream.of(events).map(it -> it.split(" ", 2)[0]).toList());
    for (int i = 0; i < events.length; i++) {
      String[] parts = events[i].split(" ", 2);
      if (parts.length == 2) {
        assertThat(Wire.decodeObject(appended.get(i).data().getBytes(UTF_8)))
            .isEqualTo(Json.json(parts[1]));
      }
    }
    return this;
  }

  public Scenario thenStatusIs(Status status) {
    assertThat(state().status()).isEqualTo(status);
    return this;
  }

  /** What a spectator sees at a JSON pointer, such as {@code /players/p1/name}. */
  public Scenario thenStateHas(String pointer, String json) {
    return thenSeenBy(null, pointer, json);
  }

  public Scenario thenBoardHas(String field, String json) {
    return thenStateHas("/board/" + field, json);
  }

  public Scenario thenSeenBy(Viewer viewer, String pointer, String json) {
    JsonNode found = view(viewer).at(pointer);
    assertThat(found.isMissingNode() ? null : found)
        .as(pointer)
        .isEqualTo(json == null ? null : Json.json("{'value':" + json + "}").get("value"));
    return this;
  }

  public Scenario then(Consumer<Scenario> check) {
    check.accept(thenAccepted());
    return this;
  }

  /** The state as a viewer gets it, or with null, as a spectator does. */
  public JsonNode view(Viewer viewer) {
    return PlayedLog.received(state().view(viewer));
  }

  public SessionState state() {
    thenAccepted();
    return log.state();
  }

  /** What a typed line would lead to. Nothing is appended. */
  public Decision<?> decisionOn(Player player, String line) {
    return log.decide(player.id(), log.parse(line));
  }
}
