package dev.gridlog.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.GameState;
import dev.gridlog.game.Options;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.SnapshotForm;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.text.GameText;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.game.undo.Write;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.View;
import dev.gridlog.game.view.Viewer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The contract passes a sound game, and each of its checks fails a game with that fault. */
class GameContractTest extends GameContract {
  private static final String[] LINES = {"pick {1,2,3}", "pick {4,5,6}", "knock"};

  enum Fault {
    NONE,
    SHOWS_TOO_LITTLE_OF_A_CHANGE,
    SHOWS_NO_CHANGE_TO_THE_OWNER,
    SHOWS_NO_CHANGE_TO_A_REPLAY,
    CHANGES_THE_EARLIER_STATE,
    COUNTS_OUTSIDE_THE_STATE,
    IGNORES_AN_UNDO_TO_EMPTY,
    GIVES_THE_WRONG_COMMAND,
    SHOWS_PICKS_TO_ALL,
    SHOWS_PICKS_TO_THE_NEXT_PLAYER,
    SHOWS_A_SUM_AFTER_A_KNOCK,
    LETS_A_REPLAY_SHOW_PICKS,
    LEAVES_KNOCKS_OUT_OF_A_SNAPSHOT,
    HAS_A_WRONG_EXAMPLE
  }

  GameContractTest() {
    super(new Picks(Fault.NONE), Map.of(), LINES);
  }

  @Override
  protected Secret secret() {
    return new Secret(Set.of("picked"), Set.of("pickers"));
  }

  private GameContract contractOf(Fault fault, Secret secret, String... lines) {
    return new GameContract(new Picks(fault), Map.of(), lines) {
      @Override
      protected Secret secret() {
        return secret;
      }
    };
  }

  private GameContract contractOf(Fault fault) {
    return contractOf(fault, secret(), LINES);
  }

  private static void assertFails(Runnable check, String message) {
    assertThatThrownBy(check::run).isInstanceOf(AssertionError.class).hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({
    "SHOWS_TOO_LITTLE_OF_A_CHANGE, the patched state of",
    "SHOWS_NO_CHANGE_TO_THE_OWNER, the patched state of p",
    "SHOWS_NO_CHANGE_TO_A_REPLAY, the patched state of a replay"
  })
  void findsAPatchThatFallsShort(Fault fault, String message) {
    assertFails(contractOf(fault)::patchesEqualAFreshView, message);
  }

  @ParameterizedTest
  @CsvSource({
    "CHANGES_THE_EARLIER_STATE, after later events",
    "COUNTS_OUTSIDE_THE_STATE, evolved a second time"
  })
  void findsAnEvolveThatIsNotPure(Fault fault, String message) {
    assertFails(contractOf(fault)::evolveLeavesTheEarlierStateUnchanged, message);
  }

  @Test
  void findsASnapshotThatFallsShort() {
    assertFails(
        contractOf(Fault.LEAVES_KNOCKS_OUT_OF_A_SNAPSHOT)::aSnapshotGoesOnAsTheSameGame,
        "the state from a snapshot");
  }

  @Test
  void findsAnUndoThatDoesNotRestore() {
    assertFails(contractOf(Fault.IGNORES_AN_UNDO_TO_EMPTY)::undoRestores, "after undo");
    assertFails(contractOf(Fault.NONE, secret(), "knock")::undoRestores, "could be undone");
  }

  @ParameterizedTest
  @CsvSource({
    "GIVES_THE_WRONG_COMMAND, this picked cannot have happened",
    "COUNTS_OUTSIDE_THE_STATE, the loaded state"
  })
  void findsASaveThatDoesNotLoad(Fault fault, String message) {
    assertFails(contractOf(fault)::aSaveLoadsAsTheSameGame, message);
  }

  @ParameterizedTest
  @CsvSource({
    "SHOWS_PICKS_TO_ALL, sees of the secret moves",
    "SHOWS_PICKS_TO_THE_NEXT_PLAYER, sees of the secret moves",
    "SHOWS_A_SUM_AFTER_A_KNOCK, sees of the secret moves",
    "LETS_A_REPLAY_SHOW_PICKS, holdsSecrets is false"
  })
  void findsASecretThatIsShown(Fault fault, String message) {
    assertFails(contractOf(fault)::noViewerSeesAnothersSecret, message);
  }

  @Test
  void findsASecretThatIsNotPutToTheTest() {
    assertFails(contractOf(Fault.NONE, Secret.NONE, LINES)::noViewerSeesAnothersSecret, "secret()");
    assertFails(
        contractOf(Fault.NONE, secret(), "knock")::noViewerSeesAnothersSecret, "made in secret");
  }

  @Test
  void findsAnExampleThatDoesNotParse() {
    assertFails(contractOf(Fault.HAS_A_WRONG_EXAMPLE)::everyExampleParses, "the example pick ten");
  }

  @Test
  void findsAnEventThatTheLinesNeverLeadTo() {
    assertFails(
        contractOf(Fault.NONE, secret(), "pick 1")::theLinesLeadToEveryKindOfEvent, "knocked");
  }

  @CommandType(name = "create", example = "picks", help = "start")
  record Setup() implements Options<Event> {
    @Override
    public Decision<Event> create(RandomGenerator random) {
      return Decision.of(new Created());
    }
  }

  sealed interface Command {}

  @CommandType(name = "pick", example = "1", help = "choose a number in secret")
  record Pick(int number) implements Command {}

  @CommandType(name = "knock", help = "knock for all to hear")
  record Knock() implements Command {}

  @CommandType(name = "pick", example = "ten", help = "choose a number in secret")
  record PickInWords(int number) {}

  sealed interface Event {}

  @JsonTypeName("created")
  record Created() implements Event {}

  @JsonTypeName("picked")
  record Picked(int number) implements Event {}

  @JsonTypeName("knocked")
  record Knocked() implements Event {}

  /** A player's number, or 0 for none. */
  @JsonTypeName("number")
  record Choice(int number) implements Write {
    @Override
    public Write erased() {
      return new Choice(0);
    }
  }

  record State(Fault fault, Map<PlayerId, Integer> picks, int knocks) implements GameState<State> {
    @Override
    public Status status() {
      return Status.PLAYING;
    }

    @Override
    public boolean holdsSecrets() {
      return fault != Fault.LETS_A_REPLAY_SHOW_PICKS;
    }

    @Override
    public void show(View view) {
      showAllBut(Fault.NONE, view);
    }

    private void showAllBut(Fault omission, View view) {
      View board = view.in("board").put("pickers", picks.size());
      if (omission != Fault.SHOWS_TOO_LITTLE_OF_A_CHANGE) {
        board.put("knocks", knocks);
      }
      if (omission != Fault.SHOWS_NO_CHANGE_TO_A_REPLAY) {
        board.onlyFor(Viewer.REPLAY, all -> picks.forEach(all::put));
      }
      if (omission != Fault.SHOWS_NO_CHANGE_TO_THE_OWNER) {
        picks.forEach((by, pick) -> board.onlyFor(by, own -> own.put("mine", pick)));
      }
      if (fault == Fault.SHOWS_PICKS_TO_ALL) {
        picks.forEach(board::put);
      } else if (fault == Fault.SHOWS_PICKS_TO_THE_NEXT_PLAYER) {
        picks.forEach(
            (by, pick) -> board.onlyFor(new PlayerId(by.number() + 1), next -> next.put(by, pick)));
      } else if (fault == Fault.SHOWS_A_SUM_AFTER_A_KNOCK && knocks > 0) {
        board.put("sum", picks.values().stream().mapToInt(pick -> pick).sum());
      }
    }
  }

  /** Each player picks a number in secret, and anyone may knock. */
  private static final class Picks
      implements GamePlugin, UndoableGame<State, Object, Event, Choice> {
    private final Fault fault;
    private int allKnocks;

    Picks(Fault fault) {
      this.fault = fault;
    }

    @Override
    public String name() {
      return "picks";
    }

    @Override
    @SuppressWarnings("unchecked") // One class stands for two games with different commands.
    public Types<Object, Event> types() {
      Class<?> commands = fault == Fault.HAS_A_WRONG_EXAMPLE ? PickInWords.class : Command.class;
      return new Types<>(Setup.class, (Class<Object>) commands, Event.class);
    }

    @Override
    public State start(Event created) {
      return new State(fault, new TreeMap<>(), 0);
    }

    @Override
    public Decision<Event> decide(State state, Object command, Context context) {
      return Decision.of(command instanceof Pick pick ? new Picked(pick.number()) : new Knocked());
    }

    @Override
    public State evolve(State state, Event event, Stamp stamp) {
      if (event instanceof Picked picked) {
        return write(state, List.of(new Choice(picked.number())), stamp);
      }
      allKnocks++;
      return new State(
          fault,
          state.picks(),
          fault == Fault.COUNTS_OUTSIDE_THE_STATE ? allKnocks : state.knocks() + 1);
    }

    @Override
    public State write(State state, List<Choice> writes, Stamp stamp) {
      Map<PlayerId, Integer> picks =
          fault == Fault.CHANGES_THE_EARLIER_STATE ? state.picks() : new TreeMap<>(state.picks());
      int number = writes.get(0).number();
      if (number != 0) {
        picks.put(stamp.player(), number);
      } else if (fault != Fault.IGNORES_AN_UNDO_TO_EMPTY) {
        picks.remove(stamp.player());
      }
      return new State(fault, picks, state.knocks());
    }

    @Override
    public void patch(State before, State after, Event cause, Stamp stamp, Patch patch) {
      patch.between(view -> before.showAllBut(fault, view), view -> after.showAllBut(fault, view));
    }

    @Override
    public SnapshotForm<State, ?> snapshots() {
      return new SnapshotForm<>(
          1,
          State.class,
          state ->
              new State(
                  fault,
                  state.picks(),
                  fault == Fault.LEAVES_KNOCKS_OUT_OF_A_SNAPSHOT ? 0 : state.knocks()),
          (first, it) -> new State(fault, new TreeMap<>(it.picks()), it.knocks()));
    }

    @Override
    public Object commandOf(Event event, Stamp stamp) {
      return event instanceof Picked picked
          ? new Pick(fault == Fault.GIVES_THE_WRONG_COMMAND ? 1 : picked.number())
          : new Knock();
    }

    @Override
    public Setup optionsOf(Event created) {
      return new Setup();
    }

    @Override
    public Class<Choice> writes() {
      return Choice.class;
    }

    @Override
    public Choice writeOf(Event event, PlayerId by) {
      return event instanceof Picked picked ? new Choice(picked.number()) : null;
    }

    @Override
    public Object boardOf(State state, PlayerId player) {
      return player;
    }

    @Override
    public Game<?, ?, ?> game() {
      return this;
    }

    @Override
    public GameText text() {
      throw new UnsupportedOperationException();
    }
  }
}
