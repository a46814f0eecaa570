package dev.gridlog.kakuro;

import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;

import dev.gridlog.game.Board;
import dev.gridlog.game.Cell;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Command;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fact;
import dev.gridlog.game.Fields;
import dev.gridlog.game.History;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.kakuro.KakuroEvent.DigitCleared;
import dev.gridlog.kakuro.KakuroEvent.DigitSet;
import dev.gridlog.kakuro.KakuroEvent.MarksSet;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Square;
import dev.gridlog.protocol.Refusal;
import java.util.List;

/** The rules of co-operative Kakuro: everyone writes on one sheet, and a wrong digit is allowed. */
final class KakuroBoard implements Board {
  private final Puzzle puzzle;
  private final Sheet sheet;
  private final KakuroView view;
  private final History history = new History();

  KakuroBoard(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.sheet = new Sheet(puzzle);
    this.view = new KakuroView(puzzle, sheet);
  }

  @Override
  public Decision decide(Command command) {
    return switch (command.type()) {
      case "set" -> set(command.fields());
      case "clear" -> clear(command.fields());
      case "mark" -> mark(command.fields());
      case "undo" -> Decision.of(history.decideUndo(command.by(), write -> true));
      case "redo" -> move(history.decideRedo(command.by(), write -> true), true);
      default -> throw new IllegalArgumentException("not a Kakuro command: " + command.type());
    };
  }

  private Decision set(Fields fields) {
    int digit = fields.integer("digit", 1, 9);
    Cell cell = writableCell(fields);
    return move(new DigitSet(cell, digit), sheet.digit(cell) != digit);
  }

  private Decision clear(Fields fields) {
    Cell cell = writableCell(fields);
    return move(new DigitCleared(cell), sheet.digit(cell) != 0);
  }

  private Decision mark(Fields fields) {
    Digits digits = Digits.of(fields.integers("digits", 1, 9));
    Cell cell = writableCell(fields);
    return move(new MarksSet(cell, digits), !sheet.marks(cell).equals(digits));
  }

  private Decision move(Event event, boolean changesSomething) {
    if (sheet.isSolved()) {
      throw new Refusal(WRONG_PHASE, "the puzzle is solved; undo a move to reopen it");
    }
    return changesSomething ? Decision.of(event) : Decision.NOTHING;
  }

  private Cell writableCell(Fields fields) {
    Cell cell = fields.cell("cell");
    Square square = puzzle.at(cell);
    if (square == null) {
      Cell corner = new Cell(puzzle.rows(), puzzle.columns());
      throw new Refusal(BAD_CELL, cell + " is outside the grid, which runs from r1c1 to " + corner);
    }
    if (square instanceof Square.Black) {
      String kind = square.equals(Square.BLOCK) ? "black" : "a clue";
      throw new Refusal(BAD_CELL, cell + " is " + kind + ", not a white cell");
    }
    if (puzzle.given(cell) != 0) {
      throw new Refusal(BAD_CELL, cell + " holds a given digit, which cannot be changed");
    }
    return cell;
  }

  @Override
  public void apply(Event event, Stamp stamp, Changes changes) {
    if (event instanceof History.Restoration restoration) {
      history.apply(restoration, stamp);
      restoration.parts().forEach(part -> write((CellWrite) part, changes));
    } else {
      CellWrite write = ((KakuroEvent.Move) event).write(stamp.player());
      history.record(stamp, List.of(write));
      write(write, changes);
    }
  }

  private void write(CellWrite write, Changes changes) {
    view.expect(write, changes);
    sheet.write(write);
  }

  @Override
  public List<Fact> facts() {
    return view.facts();
  }

  @Override
  public Status status() {
    return sheet.isSolved() ? Status.FINISHED : Status.PLAYING;
  }

  @Override
  public boolean contains(Cell cell) {
    return puzzle.contains(cell);
  }
}
