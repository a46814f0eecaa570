package dev.gridlog.kakuro.rules;

import static dev.gridlog.game.Decision.requirePhase;
import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Square;
import dev.gridlog.kakuro.rules.KakuroCommand.*;
import dev.gridlog.kakuro.state.KakuroEvent;
import dev.gridlog.kakuro.state.KakuroEvent.*;
import dev.gridlog.kakuro.state.KakuroState;
import dev.gridlog.kakuro.state.Race;
import dev.gridlog.kakuro.state.Sheet;
import dev.gridlog.protocol.Refusal;

/**
 * Who may write what, and when. The other commands go to {@link HelpRules} and {@link RaceRules}.
 */
final class KakuroRules {
  private KakuroRules() {}

  static Decision<KakuroEvent> decide(KakuroState state, KakuroCommand command, Context context) {
    if (command instanceof Move move) {
      return move(state, move, context);
    } else if (command instanceof Start start) {
      return RaceRules.start(state, requireNonNullElse(start.countdown(), 0), context);
    } else if (command instanceof Finish) {
      return RaceRules.finish(state);
    } else if (command instanceof Candidates candidates) {
      return HelpRules.candidates(state, candidates);
    } else if (command instanceof Hint) {
      return HelpRules.hint(state);
    }
    return HelpRules.steps(state, command instanceof Solve);
  }

  private static Decision<KakuroEvent> move(KakuroState state, Move move, Context context) {
    requireInPlay(state, context.by());
    Sheet sheet = state.sheetOf(context.by());
    if (state instanceof Race race) {
      requirePhase(
          context.at() >= race.startOf(context.by()),
          phrase("a rival has a head start, which is not over yet"));
    }
    Cell cell = writable(sheet.puzzle(), move.cell());
    if (state instanceof Race && sheet.isDeduced(cell)) {
      throw given(cell);
    }
    requireUnsolved(sheet);
    if (move instanceof SetDigit set) {
      return Decision.unless(sheet.digit(cell) == set.digit(), new DigitSet(cell, set.digit()));
    } else if (move instanceof Mark mark) {
      return marks(sheet, cell, Digits.of(mark.digits()));
    } else if (move instanceof Pencil pencil) {
      Digits digits = Digits.of(pencil.digits());
      Digits old = sheet.marks(cell);
      return marks(
          sheet, cell, Boolean.TRUE.equals(pencil.erase()) ? old.minus(digits) : old.plus(digits));
    }
    return Decision.unless(sheet.digit(cell) == 0, new DigitCleared(cell));
  }

  private static Decision<KakuroEvent> marks(Sheet sheet, Cell cell, Digits digits) {
    return Decision.unless(sheet.marks(cell).equals(digits), new MarksSet(cell, digits));
  }

  static void allow(KakuroState state, UndoCommand command, Context context) {
    if (command instanceof UndoCommand.Rewind rewind) {
      HelpRules.allowRewind(state, rewind.seq(), context);
    } else {
      requireInPlay(state, context.by());
    }
  }

  private static void requireInPlay(KakuroState state, PlayerId player) {
    if (state instanceof Race race) {
      RaceRules.requireRunning(race);
      requirePhase(
          !race.racer(player).hasFinished(),
          phrase("you have finished; the others are still racing"));
    }
  }

  static void requireUnsolved(Sheet sheet) {
    requirePhase(!sheet.isSolved(), phrase("the puzzle is solved; undo a move to reopen it"));
  }

  static Cell writable(Puzzle puzzle, Cell cell) {
    requireWhite(puzzle, cell);
    if (puzzle.given(cell) != 0) {
      throw given(cell);
    }
    return cell;
  }

  private static Refusal given(Cell cell) {
    return new Refusal(
        BAD_CELL, phrase("{cell} holds a given digit, which cannot be changed", cell));
  }

  static void requireWhite(Puzzle puzzle, Cell cell) {
    Square square = puzzle.at(cell);
    if (square == null) {
      Cell corner = new Cell(puzzle.rows(), puzzle.columns());
      throw new Refusal(
          BAD_CELL,
          phrase("{cell} is outside the grid, which runs from r1c1 to {corner}", cell, corner));
    } else if (square instanceof Square.Black) {
      throw new Refusal(
          BAD_CELL,
          square.equals(Square.BLOCK)
              ? phrase("{cell} is black, not a white cell", cell)
              : phrase("{cell} is a clue, not a white cell", cell));
    }
  }
}
