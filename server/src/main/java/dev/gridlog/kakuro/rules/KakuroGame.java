package dev.gridlog.kakuro.rules;

import dev.gridlog.game.Bot;
import dev.gridlog.game.Context;
import dev.gridlog.game.DailyPuzzles;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Review;
import dev.gridlog.game.SnapshotForm;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.contest.HelpUsed;
import dev.gridlog.game.undo.Change;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.game.view.Patch;
import dev.gridlog.kakuro.state.CellWrite;
import dev.gridlog.kakuro.state.Coop;
import dev.gridlog.kakuro.state.KakuroEvent;
import dev.gridlog.kakuro.state.KakuroEvent.*;
import dev.gridlog.kakuro.state.KakuroState;
import dev.gridlog.kakuro.state.Mode;
import dev.gridlog.kakuro.state.Race;
import dev.gridlog.kakuro.state.Setup;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Kakuro, solved together on one grid or raced on a grid each. {@link KakuroRules} decides. */
public final class KakuroGame
    implements UndoableGame<KakuroState, KakuroCommand, KakuroEvent, CellWrite> {
  private static final Bot BOT = new KakuroBot();

  @Override
  public String name() {
    return "kakuro";
  }

  @Override
  public Types<KakuroCommand, KakuroEvent> types() {
    return new Types<>(KakuroOptions.class, KakuroCommand.class, KakuroEvent.class);
  }

  @Override
  public Bot bot() {
    return BOT;
  }

  @Override
  public Class<CellWrite> writes() {
    return CellWrite.class;
  }

  @Override
  public KakuroState start(KakuroEvent created) {
    Setup setup = Setup.of((Created) created);
    return setup.mode() == Mode.RACE ? Race.waiting(setup) : Coop.blank(setup);
  }

  @Override
  public Decision<KakuroEvent> decide(KakuroState state, KakuroCommand command, Context context) {
    return KakuroRules.decide(state, command, context);
  }

  /** Only {@code check} reads the history. */
  @Override
  public Decision<KakuroEvent> decide(
      KakuroState state,
      KakuroCommand check,
      Context context,
      Supplier<List<Change<CellWrite>>> past) {
    return HelpRules.check(state, context, past);
  }

  @Override
  public SnapshotForm<KakuroState, ?> snapshots() {
    return new SnapshotForm<>(
        3, KakuroState.Snapshot.class, KakuroState::toSnapshot, KakuroState::restore);
  }

  @Override
  public KakuroState evolve(KakuroState state, KakuroEvent event, Stamp stamp) {
    CellWrite write = stamp.by() == null ? null : writeOf(event, stamp.player());
    return (write == null ? state : state.write(List.of(write), stamp)).after(event, stamp);
  }

  @Override
  public Decision<KakuroEvent> decideDue(KakuroState state) {
    return Decision.of(new RaceStarted(null));
  }

  @Override
  public @Nullable CellWrite writeOf(KakuroEvent event, PlayerId by) {
    return CellWrite.of(event, by);
  }

  @Override
  public KakuroState write(KakuroState state, List<CellWrite> writes, Stamp stamp) {
    return state.write(writes, stamp);
  }

  @Override
  public void patchWrites(
      KakuroState before, KakuroState after, List<CellWrite> writes, Stamp stamp, Patch patch) {
    before.patchTo(after, writes, stamp.player(), patch);
  }

  @Override
  public void allow(KakuroState state, UndoCommand command, Context context) {
    KakuroRules.allow(state, command, context);
  }

  /** Refused here and not earlier, since having nothing to redo is the better reason to give. */
  @Override
  public List<CellWrite> thatFit(KakuroState state, UndoCommand command, List<CellWrite> writes) {
    if (command instanceof UndoCommand.Redo && state instanceof Coop coop) {
      KakuroRules.requireUnsolved(coop.sheet());
    }
    return writes;
  }

  @Override
  public boolean continuesMove(KakuroEvent event) {
    return event instanceof DigitDeduced step && step.continued() != null;
  }

  @Override
  public Object boardOf(KakuroState state, PlayerId player) {
    return state instanceof Race ? player : Mode.COOP;
  }

  @Override
  public KakuroOptions optionsOf(KakuroEvent created) {
    return new KakuroOptions(
        String.join("\n", Setup.of((Created) created).grid()), null, null, null, null, null);
  }

  @Override
  public KakuroCommand commandOf(KakuroEvent event, Stamp stamp) {
    if (event instanceof DigitSet set) {
      return new KakuroCommand.SetDigit(set.cell(), set.digit());
    } else if (event instanceof DigitCleared cleared) {
      return new KakuroCommand.Clear(cleared.cell());
    } else if (event instanceof MarksSet marks) {
      return new KakuroCommand.Mark(marks.cell(), marks.digits().ascending());
    } else if (event instanceof CandidatesShown shown) {
      return new KakuroCommand.Candidates(shown.cell(), shown.cell() == null, true);
    } else if (event instanceof CandidatesHidden hidden) {
      return new KakuroCommand.Candidates(hidden.cell(), hidden.cell() == null, false);
    } else if (event instanceof Checked) {
      return new KakuroCommand.Check();
    } else if (event instanceof Hinted) {
      return new KakuroCommand.Hint();
    } else if (event instanceof DigitDeduced) {
      return new KakuroCommand.Step();
    } else if (event instanceof CountdownStarted countdown) {
      // Working out a handicap's digits takes some of the countdown.
      int seconds = stamp.secondsUntil(countdown.startsAt());
      return new KakuroCommand.Start(countdown.given() == null ? seconds : Math.max(1, seconds));
    }
    return event instanceof RaceStarted ? new KakuroCommand.Start(0) : new KakuroCommand.Finish();
  }

  @Override
  public Review<KakuroState> review(KakuroState first) {
    return new KakuroReview(first);
  }

  @Override
  public DailyPuzzles<KakuroEvent> dailyPuzzles() {
    return new DailyKakuro();
  }

  @Override
  public HelpUsed helpIn(KakuroEvent event) {
    if (event instanceof DigitDeduced) {
      return HelpUsed.SOLVER;
    }
    return event instanceof Hinted || event instanceof Checked ? HelpUsed.HINTS : HelpUsed.NONE;
  }
}
