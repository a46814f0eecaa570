package dev.gridlog.kakuro.rules;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Review;
import dev.gridlog.game.Status;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.review.Move;
import dev.gridlog.kakuro.review.PlayedGame;
import dev.gridlog.kakuro.state.CellWrite;
import dev.gridlog.kakuro.state.Coop;
import dev.gridlog.kakuro.state.Help;
import dev.gridlog.kakuro.state.KakuroEvent;
import dev.gridlog.kakuro.state.KakuroState;
import dev.gridlog.kakuro.state.Mode;
import dev.gridlog.kakuro.state.Race;
import dev.gridlog.kakuro.state.Sheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns a log's events into the moves of a {@link PlayedGame}. */
final class KakuroReview implements Review<KakuroState> {
  private final PlayedGame game;
  private KakuroState state;
  private long seq = 1;
  private long millis;

  KakuroReview(KakuroState first) {
    state = first;
    game = new PlayedGame(first.setup().puzzle());
  }

  @Override
  public void add(Step<KakuroState> step) {
    state = step.after();
    millis = step.millis();
    seq = step.before().status() == Status.PLAYING ? step.stamp().seq() : seq;
    PlayerId by = step.stamp().by();
    if (state instanceof Race race && step.event() instanceof KakuroEvent.RaceStarted) {
      race.racers().forEach((player, it) -> game.begin(player, it.lateMillis()));
    } else if (by != null && state.status() != Status.WAITING) {
      game.begin(by, millis);
    }
    if (by == null) {
      return;
    }
    if (step.event() instanceof UndoEvent undo) {
      add(step, by, undo.parts().stream().map(CellWrite.class::cast).toList());
    } else if (step.event() instanceof KakuroEvent own) {
      add(step, by, Stream.ofNullable(CellWrite.of(own, by)).toList());
    }
  }

  private void add(Step<KakuroState> step, PlayerId by, List<CellWrite> writes) {
    if (writes.isEmpty()) {
      return;
    }
    Cell cell = writes.get(0).cell();
    long thought = game.think(by, millis, writes.size() == 1 ? cell : null);
    Sheet before = step.before().sheetOf(by);
    Map<Cell, Integer> digits = new LinkedHashMap<>();
    for (CellWrite write : writes) {
      if (write instanceof CellWrite.Digit it && it.value() != before.digit(it.cell())) {
        digits.put(it.cell(), it.value());
      }
    }
    Move.Source source =
        step.event() instanceof UndoEvent ? Move.Source.HISTORY : Move.Source.PLAYER;
    Technique taught = null;
    if (step.event() instanceof KakuroEvent.DigitDeduced it) {
      source = Move.Source.SOLVER;
      taught = it.hint().technique();
    } else if (source == Move.Source.PLAYER
        && step.before() instanceof Coop it
        && it.hint() != null
        && it.hint().cell().equals(cell)
        && before.digit(cell) == 0) {
      source = Move.Source.HINT;
      taught = it.hint().technique();
    }
    if (!digits.isEmpty()) {
      game.add(
          state instanceof Race ? by : Mode.COOP,
          before::whiteDigits,
          new Move(step.stamp().seq(), millis, thought, by, source, digits, taught));
    }
  }

  @Override
  public Object write(TimeLimit limit) {
    Decision.requirePhase(
        state.status() != Status.PLAYING || state.setup().help() != Help.NONE,
        phrase("this game has no help, so its review waits until it is over"));
    return game.write(state.setup().grid(), seq, millis, state.status() == Status.FINISHED, limit);
  }
}
