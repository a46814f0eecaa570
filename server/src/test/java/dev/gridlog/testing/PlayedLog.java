package dev.gridlog.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.codec.FirstEvent;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.codec.Secrets;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Form;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.SeatCommand;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.state.seats.UserText;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.text.TypedLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/**
 * One log in memory, which commands are decided on as a session would, with no store, thread or
 * real clock. {@link Scenario} and {@link GameContract} both play on it.
 */
public final class PlayedLog {
  /** The time of the first event, in epoch milliseconds. */
  public static final long START = 100_000;

  /** An event, with the states on either side of it. */
  record Step(SessionState before, LogEntry entry, SessionState after) {}

  private final Games games;
  private final GameType type;
  private final List<LogEntry> entries = new ArrayList<>();
  private SessionState state;
  private long now = START;
  private long hostAwayMillis;
  private Consumer<Step> listener = step -> {};

  /** Creates a game, with nobody seated. */
  PlayedLog(Games games, String game, Map<String, ?> options, long seed) {
    this.games = games;
    this.type = games.named(game);
    ObjectNode fields = (ObjectNode) Wire.tree(options);
    Boolean sealed = fields.remove("sealed") == null ? null : true;
    Object created =
        type.options().read(fields).create(new Random(seed)).events(TimeLimit.NONE).get(0);
    FirstEvent first = new FirstEvent(created, new FirstEvent.Settings(sealed, null, null, null));
    entries.add(type.codec().encode(new Stamp(1, now, null), first.toStore(), null));
    state = SessionState.foldWithHistory(type, null, entries.get(0));
  }

  /** A copy that goes on by itself, with no listener. */
  PlayedLog(PlayedLog original) {
    games = original.games;
    type = original.type;
    entries.addAll(original.entries);
    state = original.state;
    now = original.now;
  }

  void onEachEvent(Consumer<Step> next) {
    listener = next;
  }

  /** Takes the vacant seat of this name, or a new one. */
  void join(String typedName) {
    String name = UserText.optionalName(typedName);
    String tokenHash = Secrets.hashOf("token of " + name);
    if (state.hasCopiedCountdown()) {
      append(null, new SeatEvent.CountdownStopped());
    }
    send(state.seats().seatFor(name), new SeatCommand.TakeSeat(name, tokenHash));
  }

  /** Reads a typed line, such as {@code set r2c3 7}, into its command record. */
  Object parse(String line) {
    TypedLine typed = new TypedLine(line, games);
    Form<?> form = type.formOf(typed.type());
    return form.read(typed.fieldsFor(form));
  }

  Object parse(Request request) {
    return type.formOf(request.type()).read(request.fields());
  }

  Decision<?> decide(PlayerId by, Object command) {
    assertThat(command instanceof SeatCommand.TakeSeat || state.seats().isSeated(by))
        .as("%s is seated", by)
        .isTrue();
    Decision<?> decision = state.decide(command, state.contextFor(by, now, hostAwayMillis, false));
    if (decision.slowInput() != null) {
      assertThat(command.getClass().getAnnotation(CommandType.class).slow())
          .as("%s works slowly, so its @CommandType says slow", command)
          .isTrue();
    }
    return decision;
  }

  /** Appends what a command leads to, or throws a {@link Refusal}. */
  void send(PlayerId by, Object command) {
    decide(by, command).events(TimeLimit.NONE).forEach(event -> append(by, event));
    pass(0);
  }

  /** Moves the clock on. The server's own events come exactly when they are due. */
  void pass(long millis) {
    long end = now + millis;
    while (state.isDue(end)) {
      Long due = state.dueAt();
      now = Math.max(now, due);
      state.decideDue().events(TimeLimit.NONE).forEach(event -> append(null, event));
      assertThat(state.dueAt()).as("dueAt after the events that were due").isNotEqualTo(due);
    }
    now = end;
  }

  /** Goes on as an import or a fork does. */
  void reopen() {
    append(null, new SeatEvent.Reopened());
  }

  void hostIsAwayFor(long millis) {
    hostAwayMillis = millis;
  }

  private void append(PlayerId by, Object event) {
    append(type.codec().encode(new Stamp(state.seq() + 1, now, by), event, null));
  }

  void append(LogEntry entry) {
    Step step = new Step(state, entry, state.evolve(entry));
    entries.add(entry);
    state = step.after();
    now = entry.stamp().at();
    listener.accept(step);
  }

  public SessionState state() {
    return state;
  }

  long now() {
    return now;
  }

  List<LogEntry> entries() {
    return Collections.unmodifiableList(entries);
  }

  /** The event's line in a save file, which leaves out what is private. */
  static ObjectNode savedForm(LogEntry entry) {
    StoredEvent stored = entry.stored();
    ObjectNode line = Wire.decodeObject(stored.data().getBytes(UTF_8));
    line.put("seq", stored.seq()).put("at", stored.at()).put("type", stored.type());
    return stored.player() == null ? line : line.put("by", stored.player());
  }

  /** JSON as a client reads it, where an int and a long of one value are equal. */
  static ObjectNode received(JsonNode sent) {
    return Wire.decodeObject(Wire.line(sent).getBytes(UTF_8));
  }
}
