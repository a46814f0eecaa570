package dev.gridlog.kakuro.rules;

import dev.gridlog.game.Cell;
import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.game.view.View;
import dev.gridlog.kakuro.rules.KakuroEvent.CandidatesHidden;
import dev.gridlog.kakuro.rules.KakuroEvent.CandidatesShown;
import dev.gridlog.kakuro.rules.KakuroEvent.Checked;
import dev.gridlog.kakuro.rules.KakuroEvent.CountdownStarted;
import dev.gridlog.kakuro.rules.KakuroEvent.Created;
import dev.gridlog.kakuro.rules.KakuroEvent.DigitCleared;
import dev.gridlog.kakuro.rules.KakuroEvent.DigitDeduced;
import dev.gridlog.kakuro.rules.KakuroEvent.DigitSet;
import dev.gridlog.kakuro.rules.KakuroEvent.Hinted;
import dev.gridlog.kakuro.rules.KakuroEvent.MarksSet;
import dev.gridlog.kakuro.rules.KakuroEvent.RaceStarted;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcollections.ConsPStack;
import org.pcollections.TreePMap;

/** Kakuro, solved together on one grid or raced on a grid each. {@link KakuroRules} decides. */
public final class KakuroGame
    implements UndoableGame<KakuroState, KakuroCommand, KakuroEvent, CellWrite> {
  @Override
  public String name() {
    return "kakuro";
  }

  @Override
  public Types<KakuroCommand, KakuroEvent> types() {
    return new Types<>(KakuroOptions.class, KakuroCommand.class, KakuroEvent.class);
  }

  @Override
  public Class<CellWrite> writes() {
    return CellWrite.class;
  }

  @Override
  public KakuroState start(KakuroEvent created) {
    Setup setup = Setup.of((Created) created);
    return setup.mode() == Mode.RACE
        ? new Race(setup, Status.WAITING, null, null, TreePMap.empty())
        : new Coop(setup, Sheet.blank(setup.puzzle()), false, null, null, ConsPStack.empty());
  }

  @Override
  public Decision<KakuroEvent> decide(KakuroState state, KakuroCommand command, Context context) {
    return KakuroRules.decide(state, command, context);
  }

  @Override
  public KakuroState evolve(KakuroState state, KakuroEvent event, Stamp stamp) {
    CellWrite write = stamp.by() == null ? null : writeOf(event, stamp.player());
    return (write == null ? state : state.write(List.of(write), stamp)).after(event, stamp);
  }

  @Override
  public Status status(KakuroState state) {
    return state.status();
  }

  @Override
  public void show(KakuroState state, View view) {
    Setup setup = state.setup();
    view.in("board")
        .put("grid", setup.grid())
        .put("mode", setup.mode())
        .put("help", setup.help())
        .put("level", setup.level())
        .in("cells");
    state.show(view);
  }

  @Override
  public void showChange(KakuroState state, KakuroEvent cause, Stamp stamp, View view) {
    CellWrite write = stamp.by() == null ? null : writeOf(cause, stamp.player());
    if (write == null) {
      state.show(view);
    } else {
      showWrites(state, List.of(write), stamp, view);
    }
  }

  @Override
  public boolean holdsSecrets(KakuroState state) {
    return state instanceof Race && state.status() == Status.PLAYING;
  }

  /** In a race, where a rival is working gives away where the puzzle opens up. */
  @Override
  public boolean allowsCursor(KakuroState state, @Nullable Cell cell, @Nullable String holding) {
    return holding == null
        && state instanceof Coop
        && cell != null
        && state.setup().puzzle().contains(cell);
  }

  @Override
  public @Nullable Long dueAt(KakuroState state) {
    return state instanceof Race race && race.status() == Status.WAITING ? race.startsAt() : null;
  }

  @Override
  public Decision<KakuroEvent> decideDue(KakuroState state) {
    return Decision.of(new RaceStarted());
  }

  @Override
  public KakuroState seat(KakuroState state, PlayerId player) {
    return state instanceof Race race ? race.seat(player) : state;
  }

  @Override
  public KakuroState unseat(KakuroState state, PlayerId player) {
    return state instanceof Race race ? race.unseat(player) : state;
  }

  @Override
  public KakuroState postpone(KakuroState state, long millis) {
    return state instanceof Race race ? race.postpone(millis) : state;
  }

  @Override
  public @Nullable CellWrite writeOf(KakuroEvent event, PlayerId by) {
    if (event instanceof DigitSet set) {
      return new CellWrite.Digit(set.cell(), set.digit(), by, null);
    } else if (event instanceof DigitDeduced step) {
      return new CellWrite.Digit(step.cell(), step.digit(), by, true);
    } else if (event instanceof DigitCleared cleared) {
      return CellWrite.Digit.none(cleared.cell());
    }
    return event instanceof MarksSet marks
        ? new CellWrite.Marks(marks.cell(), marks.digits())
        : null;
  }

  @Override
  public KakuroState write(KakuroState state, List<CellWrite> writes, Stamp stamp) {
    return state.write(writes, stamp);
  }

  @Override
  public void showWrites(KakuroState state, List<CellWrite> writes, Stamp stamp, View view) {
    state.show(writes, stamp.player(), view);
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
      return new KakuroCommand.Set(set.cell(), set.digit());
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
      return new KakuroCommand.Start(stamp.secondsUntil(countdown.startsAt()));
    }
    return event instanceof RaceStarted ? new KakuroCommand.Start(0) : new KakuroCommand.Finish();
  }
}
