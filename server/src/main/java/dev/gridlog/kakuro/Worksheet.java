package dev.gridlog.kakuro;

import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;

import dev.gridlog.game.Cell;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Command;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fields;
import dev.gridlog.game.History;
import dev.gridlog.game.Move;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Write;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Square;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.function.Consumer;

/** The moves on one sheet, with their undo. A wrong digit is allowed. */
final class Worksheet {
  static final List<CommandForm> COMMANDS =
      List.of(
          CommandForm.of("set", "cell", "digit"),
          CommandForm.of("clear", "cell"),
          CommandForm.of("mark", "cell", "digits"));

  private final Puzzle puzzle;
  private final Sheet sheet;
  private final SheetView view;
  private final History history = new History();

  Worksheet(Puzzle puzzle, List<SheetView.Window> windows) {
    this.puzzle = puzzle;
    this.sheet = new Sheet(puzzle);
    this.view = new SheetView(puzzle, sheet, windows);
  }

  Decision decide(Command command) {
    return switch (command.type()) {
      case "set" -> set(command.fields());
      case "clear" -> clear(command.fields());
      case "mark" -> mark(command.fields());
      case "redo" -> redo(command);
      default -> history.decide(command);
    };
  }

  private Decision set(Fields fields) {
    int digit = fields.integer("digit", 1, 9);
    Cell cell = writable(fields.cell("cell"));
    return move(new KakuroEvent.DigitSet(cell, digit), sheet.digit(cell) != digit);
  }

  private Decision clear(Fields fields) {
    Cell cell = writable(fields.cell("cell"));
    return move(new KakuroEvent.DigitCleared(cell), sheet.digit(cell) != 0);
  }

  private Decision mark(Fields fields) {
    Digits digits = Digits.of(fields.integers("digits", 1, 9));
    Cell cell = writable(fields.cell("cell"));
    return move(new KakuroEvent.MarksSet(cell, digits), !sheet.marks(cell).equals(digits));
  }

  /** Having nothing to redo is the better reason to give, so it is looked for first. */
  private Decision redo(Command command) {
    Decision redone = history.decide(command);
    requireUnsolved();
    return redone;
  }

  private Decision move(Event event, boolean changesSomething) {
    requireUnsolved();
    return changesSomething ? Decision.of(event) : Decision.NOTHING;
  }

  void requireUnsolved() {
    if (sheet.isSolved()) {
      throw new Refusal(WRONG_PHASE, "the puzzle is solved; undo a move to reopen it");
    }
  }

  /** Returns the cell, or refuses one that a player cannot write in. */
  Cell writable(Cell cell) {
    requireWhite(cell);
    if (puzzle.given(cell) != 0) {
      throw new Refusal(BAD_CELL, cell + " holds a given digit, which cannot be changed");
    }
    return cell;
  }

  void requireWhite(Cell cell) {
    Square square = puzzle.at(cell);
    if (square == null) {
      Cell corner = new Cell(puzzle.rows(), puzzle.columns());
      throw new Refusal(BAD_CELL, cell + " is outside the grid, which runs from r1c1 to " + corner);
    }
    if (square instanceof Square.Black) {
      String kind = square.equals(Square.BLOCK) ? "black" : "a clue";
      throw new Refusal(BAD_CELL, cell + " is " + kind + ", not a white cell");
    }
  }

  /** See {@link Board#vet}. */
  void vet(Event event, Stamp stamp) {
    if (event instanceof Move move) {
      requireUnsolved();
      CellWrite write = (CellWrite) move.write(stamp.player());
      writable(write.cell());
      if (write instanceof CellWrite.Digit it && it.digit() != null && Masks.of(it.value()) == 0) {
        throw new Refusal(BAD_REQUEST, "digit must be from 1 to 9");
      }
    } else if (!(event instanceof History.Restoration)) {
      throw new Refusal(WRONG_PHASE, "it has no place in this kind of game");
    }
    history.vet(event, stamp);
  }

  /** Takes in a move or a restoration. {@code observer} hears each write before it is made. */
  void apply(Event event, Stamp stamp, Changes changes, Consumer<CellWrite> observer) {
    for (Write each : history.apply(event, stamp)) {
      CellWrite write = (CellWrite) each;
      observer.accept(write);
      view.expect(write, changes);
      sheet.write(write);
    }
  }

  Sheet sheet() {
    return sheet;
  }

  SheetView view() {
    return view;
  }
}
