package dev.gridlog.testing;

import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_REDO;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_UNDO;
import static dev.gridlog.testing.Views.nameOf;
import static dev.gridlog.testing.Views.viewWithout;
import static dev.gridlog.testing.Views.viewersOf;
import static dev.gridlog.testing.Views.viewsOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.archive.save.SaveReader;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Status;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.game.view.Patches;
import dev.gridlog.game.view.Viewer;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.StateSnapshot;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.testing.PlayedLog.Step;
import dev.gridlog.text.TypedLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/**
 * What every game must hold. A game's test extends this with its plug-in, its options and some
 * typed lines.
 *
 * <p>Each check plays the same seeded games, as {@link RandomPlay} describes. A failure names its
 * seed and lists the events before it.
 */
public abstract class GameContract {
  private static final int GAMES = 20;

  /**
   * The moves that players hide from each other while the game {@link GameState#holdsSecrets}.
   *
   * @param events their types. A player's undos and redos are hidden with them
   * @param publicFields the names of the fields that they may change for others, such as a count
   */
  public record Secret(Set<String> events, Set<String> publicFields) {
    public static final Secret NONE = new Secret(Set.of(), Set.of());
  }

  private final Games games;
  private final GameType type;
  private final Map<String, ?> options;
  private final List<String> lines;

  /**
   * Takes what the games are played with.
   *
   * @param options those of a {@code create}. On a small board, random play gets to the end
   * @param lines typed lines, where <code>{a,b}</code> stands for one of a and b
   */
  protected GameContract(GamePlugin plugin, Map<String, ?> options, String... lines) {
    this.games = new Games(List.of(plugin));
    this.type = games.named(plugin.game().name());
    this.options = options;
    this.lines = List.of(lines);
  }

  protected Secret secret() {
    return Secret.NONE;
  }

  /** The names of the fields that a move changes and its undo does not restore, such as a hint. */
  protected Set<String> fieldsNotUndone() {
    return Set.of();
  }

  /** The names of the fields that hold the puzzle, if it is played only after a start. */
  protected Set<String> puzzleFields() {
    return Set.of();
  }

  /** The types of the game's events that cannot happen with these options. */
  protected Set<String> eventsOfOtherModes() {
    return Set.of();
  }

  @Test
  public final void theLinesLeadToEveryKindOfEvent() {
    Set<String> unseen = new TreeSet<>();
    for (Class<?> event : Form.recordsOf(type.game().types().events())) {
      unseen.add(event.getAnnotation(JsonTypeName.class).value());
    }
    playEach(play -> play.toTheEnd().entries().forEach(it -> unseen.remove(it.stored().type())));
    assertThat(unseen)
        .as("the events that the lines never led to")
        .containsExactlyInAnyOrderElementsOf(eventsOfOtherModes());
  }

  @Test
  public final void everyExampleParses() {
    PlayedLog log = new PlayedLog(games, type.name(), options, 0);
    for (Form<?> form : type.commands().values()) {
      String line = form.name() + " " + form.about().example();
      assertThatCode(() -> log.parse(line)).as("the example %s", line).doesNotThrowAnyException();
    }
    String create = "create " + type.options().about().example();
    assertThatCode(
            () -> {
              ObjectNode fields = new TypedLine(create, games).fieldsFor(type.options());
              type.options().read((ObjectNode) fields.required("options")).create(new Random(0));
            })
        .as("the example %s", create)
        .doesNotThrowAnyException();
  }

  @Test
  public final void patchesEqualAFreshView() {
    playEach(play -> play.checkingEachEvent(GameContract::requirePatchesToAddUp));
  }

  private static void requirePatchesToAddUp(Step step) {
    Patches patches =
        Patches.of(step.before().changeTo(step.after(), step.entry()), everyone -> true);
    for (Viewer viewer : viewersOf(step.after())) {
      JsonNode patched =
          MergePatch.apply(
              step.before().view(viewer), Json.withNoNameTwice(patches.seenBy(viewer)));
      assertThat(PlayedLog.received(patched))
          .as("the patched state of %s", nameOf(viewer))
          .isEqualTo(PlayedLog.received(step.after().view(viewer)));
    }
  }

  @Test
  public final void evolveLeavesTheEarlierStateUnchanged() {
    playEach(
        play -> {
          List<Step> steps = new ArrayList<>();
          List<Map<String, JsonNode>> seen = new ArrayList<>(List.of(viewsOf(play.log.state())));
          play.checkingEachEvent(
              step -> {
                steps.add(step);
                seen.add(viewsOf(step.after()));
              });
          for (int i = 0; i < steps.size(); i++) {
            SessionState earlier = steps.get(i).before();
            assertThat(viewsOf(earlier))
                .as("the state at seq %d, after later events", earlier.seq())
                .isEqualTo(seen.get(i));
            // This finds a change that no view shows by itself.
            assertThat(viewsOf(earlier.evolve(steps.get(i).entry())))
                .as("the state at seq %d, evolved a second time", earlier.seq())
                .isEqualTo(seen.get(i + 1));
          }
        });
  }

  @Test
  public final void aSnapshotGoesOnAsTheSameGame() {
    if (type.game().snapshots() == null) {
      return;
    }
    playEach(
        play -> {
          SessionState first = SessionState.fold(type, null, play.log.entries().get(0));
          AtomicReference<SessionState> restored = new AtomicReference<>(first);
          play.checkingEachEvent(
              step -> {
                byte[] snapshot = StateSnapshot.encode(restored.get().evolve(step.entry()));
                restored.set(StateSnapshot.decode(first, snapshot));
                assertThat(viewsOf(restored.get()))
                    .as("the state from a snapshot")
                    .isEqualTo(viewsOf(step.after()));
                assertThat(restored.get().dueAt()).isEqualTo(step.after().dueAt());
                assertThat(snapshot)
                    .asString(UTF_8)
                    .as("a snapshot, however its state was reached")
                    .isEqualTo(new String(StateSnapshot.encode(step.after()), UTF_8));
              });
        });
  }

  @Test
  public final void undoRestores() {
    if (type.game() instanceof UndoableGame<?, ?, ?, ?> game) {
      AtomicInteger undone = new AtomicInteger();
      playEach(
          play ->
              play.checkingEachTurn(
                  first -> {
                    if (isMove(game, first.entry()) && undoesAndRedoes(first, play.log)) {
                      undone.incrementAndGet();
                    }
                  }));
      assertThat(undone).as("the moves that could be undone").hasPositiveValue();
    }
  }

  private static <E> boolean isMove(UndoableGame<?, ?, E, ?> game, LogEntry entry) {
    Class<E> events = game.types().events();
    PlayerId by = entry.stamp().by();
    return entry.event() instanceof UndoEvent.Rewound
        || (by != null
            && events.isInstance(entry.event())
            && !game.writesOf(events.cast(entry.event()), by).isEmpty());
  }

  /** False if the game allows no undo now, as for a racer who has just finished. */
  private boolean undoesAndRedoes(Step first, PlayedLog played) {
    PlayedLog log = new PlayedLog(played);
    PlayerId by = first.entry().stamp().player();
    if (!isAllowed(log, by, new UndoCommand.Undo())) {
      return false;
    }
    requireRestored(log.state(), first.before(), "undo");
    if (isAllowed(log, by, new UndoCommand.Redo())) {
      requireRestored(log.state(), played.state(), "undo and redo");
    }
    return true;
  }

  private static boolean isAllowed(PlayedLog log, PlayerId by, UndoCommand command) {
    try {
      log.send(by, command);
      return true;
    } catch (Refusal e) {
      assertThat(e.code())
          .as("%s, straight away", command)
          .isNotIn(NOTHING_TO_UNDO, NOTHING_TO_REDO);
      return false;
    }
  }

  private void requireRestored(SessionState actual, SessionState expected, String commands) {
    Set<String> ignored = new HashSet<>(fieldsNotUndone());
    ignored.add("playedMillis");
    for (Viewer viewer : viewersOf(actual)) {
      assertThat(viewWithout(ignored, actual, viewer))
          .as("the state of %s after %s", nameOf(viewer), commands)
          .isEqualTo(viewWithout(ignored, expected, viewer));
    }
  }

  @Test
  public final void aSaveLoadsAsTheSameGame() {
    playEach(
        play -> {
          List<SessionState> states = new ArrayList<>(List.of(play.log.state()));
          play.checkingEachEvent(step -> states.add(step.after()));
          SaveReader reader = new SaveReader(games, play.log.now());
          String header = "{\"format\":\"gridlog\",\"version\":1,\"game\":\"%s\",\"events\":%d}";
          reader.read(List.of(header.formatted(type.name(), states.size())), TimeLimit.NONE);
          for (int i = 0; i < states.size(); i++) {
            LogEntry entry = play.log.entries().get(i);
            assertThat(type.codec().decode(entry.stored()).event())
                .as("event %d, read back from a store", i + 1)
                .isEqualTo(entry.event());
            assertThat(reader.read(List.of(Wire.line(PlayedLog.savedForm(entry))), TimeLimit.NONE))
                .as("event %d, read back from a save", i + 1)
                .containsExactly(entry.stored().withoutSecrets());
            assertThat(viewsOf(reader.state()))
                .as("the loaded state at seq %d", i + 1)
                .isEqualTo(viewsOf(states.get(i)));
          }
          reader.end();
        });
  }

  /**
   * For each player, follows the game as it would be without their secret moves. Nobody else may be
   * able to tell the two apart, but by the public fields.
   */
  @Test
  public final void noViewerSeesAnothersSecret() {
    Set<String> hidden = new TreeSet<>();
    playEach(
        play -> {
          Map<PlayerId, SessionState> without = new HashMap<>();
          play.checkingEachEvent(step -> requireSecretsKept(step, without, hidden));
        });
    assertThat(hidden).as("the moves that were made in secret").containsAll(secret().events());
  }

  /** Every route shows either a viewer's state or the log up to its horizon. */
  @Test
  public final void aSealedPuzzleReachesNobodyBeforeTheStart() {
    playEach(
        play -> {
          AtomicBoolean started = new AtomicBoolean();
          play.checkingEachEvent(
              step -> {
                SessionState state = step.after();
                started.compareAndSet(false, state.status() != Status.WAITING);
                if (state.settings().seals() && !started.get()) {
                  requirePuzzleHidden(state, play.log.entries().get(0));
                } else {
                  assertThat(state.horizon()).isBetween(1L, state.seq());
                }
              });
        });
  }

  private void requirePuzzleHidden(SessionState state, LogEntry created) {
    for (String field : puzzleFields()) {
      for (Viewer viewer : viewersOf(state)) {
        if (!Viewer.REPLAY.equals(viewer)) {
          assertThat(state.view(viewer).findValue(field))
              .as("the %s that %s sees before the start", field, nameOf(viewer))
              .isNull();
        }
      }
      if (PlayedLog.savedForm(created).has(field)
          || state.view(Viewer.REPLAY).findValue(field) != null) {
        assertThatThrownBy(
                state::horizon, "a replay or a save shows the %s before the start", field)
            .isInstanceOf(Refusal.class);
      }
    }
  }

  private void requireSecretsKept(
      Step step, Map<PlayerId, SessionState> without, Set<String> hidden) {
    SessionState real = step.after();
    LogEntry entry = step.entry();
    boolean isSecret = secret().events().contains(entry.stored().type());
    if (real.board().isSealed() || real.horizon() == real.seq()) {
      boolean endsTheRound = real.status() != Status.PLAYING;
      assertThat(isSecret && real.seats().inUse().size() > 1 && !endsTheRound)
          .as("a replay may show this secret move, since holdsSecrets is false")
          .isFalse();
      without.clear();
      return;
    }
    assertThat(secret().events()).as("secret(), of a game that holdsSecrets").isNotEmpty();
    PlayerId mover = isSecret || entry.event() instanceof UndoEvent ? entry.stamp().by() : null;
    if (isSecret) {
      hidden.add(entry.stored().type());
    }
    if (mover != null) {
      without.putIfAbsent(mover, step.before());
    }
    // In place of the move comes an event that changes nothing, so that the clocks agree.
    LogEntry idle =
        type.codec()
            .encode(entry.stamp(), new SeatEvent.LockSet(real.seats().roles().locked()), null);
    without.replaceAll((owner, state) -> state.evolve(owner.equals(mover) ? idle : entry));
    without.forEach(
        (owner, state) -> {
          for (Viewer viewer : viewersOf(real)) {
            if (!owner.equals(viewer) && !Viewer.REPLAY.equals(viewer)) {
              assertThat(viewWithout(secret().publicFields(), real, viewer))
                  .as("what %s sees of the secret moves of %s", nameOf(viewer), owner)
                  .isEqualTo(viewWithout(secret().publicFields(), state, viewer));
            }
          }
        });
  }

  private void playEach(Consumer<RandomPlay> check) {
    for (int seed = 1; seed <= GAMES; seed++) {
      RandomPlay play = new RandomPlay(games, type.name(), options, lines, seed);
      try {
        check.accept(play);
      } catch (AssertionError | RuntimeException e) {
        StringBuilder message = new StringBuilder(e.getMessage() + "\nwith seed " + seed + ", in:");
        play.log.entries().forEach(it -> message.append('\n').append(PlayedLog.savedForm(it)));
        throw new AssertionError(message.toString(), e);
      }
    }
  }
}
