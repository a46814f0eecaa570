package dev.gridlog.jigsaw.play;

import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.DOES_NOT_FIT;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.game.text.Quote;
import dev.gridlog.jigsaw.play.JigsawEvent.Hinted;
import dev.gridlog.jigsaw.play.JigsawEvent.PieceDeduced;
import dev.gridlog.jigsaw.play.JigsawEvent.PieceLifted;
import dev.gridlog.jigsaw.play.JigsawEvent.PiecePlaced;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import java.util.List;

/** The rules of slots, where a piece can only be put where it fits. */
record SlotRules(Board board) {
  Decision<JigsawEvent> decide(JigsawCommand command, Context context) {
    if (command instanceof JigsawCommand.Place it) {
      return move(new PiecePlaced(it.piece(), it.cell(), it.turn()), context);
    } else if (command instanceof JigsawCommand.Lift lift) {
      return move(new PieceLifted(lift.piece()), context);
    } else if (command instanceof JigsawCommand.Hint) {
      return Decision.computed(
          Hinted.class,
          limit -> List.of(board.solution().hintFor(board)),
          hint -> List.of(hint.piece(), hint.other()).forEach(this::requirePiece));
    } else if (command instanceof JigsawCommand.Step) {
      return steps(1, context);
    } else if (command instanceof JigsawCommand.Solve) {
      return steps(Integer.MAX_VALUE, context).slowly(board.placements());
    }
    throw new Refusal(
        BAD_REQUEST, phrase("this jigsaw has slots, where pieces are put down with place"));
  }

  private Decision.Computed<JigsawEvent> steps(int most, Context context) {
    return Decision.computed(
        PieceDeduced.class,
        limit -> board.solution().stepsFrom(board, most),
        step -> requireLegal(placementBy(step, context)));
  }

  private Decision<JigsawEvent> move(JigsawEvent event, Context context) {
    Placement move = placementBy(event, context);
    requireLegal(move);
    return Decision.unless(move.isLike(board.placementOf(move.piece())), event);
  }

  private static Placement placementBy(JigsawEvent event, Context context) {
    return (Placement) event.writes(context.by()).get(0);
  }

  private void requirePiece(String piece) {
    if (!board.pieces().containsKey(piece)) {
      throw new Refusal(
          BAD_REQUEST,
          phrase(
              "piece must be from k1 to k{count}, not {typed}",
              board.pieces().size(),
              Quote.of(piece)));
    }
  }

  private void requireLegal(Placement move) {
    Size size = board.solution().size();
    requirePiece(move.piece());
    if (move.piece().equals(board.solution().corner().piece())) {
      throw new Refusal(BAD_REQUEST, phrase("the piece k1 is fixed in the top left corner"));
    } else if (move.cell() != null && !size.contains(move.cell())) {
      throw new Refusal(
          BAD_CELL,
          phrase(
              "{cell} is outside the puzzle, which runs from r1c1 to {corner}",
              move.cell(),
              new Cell(size.rows(), size.columns())));
    } else if (move.cell() != null && (move.turn() == null || move.turn() < 0 || move.turn() > 3)) {
      throw new Refusal(BAD_REQUEST, phrase("turn must be from 0 to 3"));
    }
    Phrase misfit = board.misfit(move);
    if (misfit != null) {
      throw new Refusal(DOES_NOT_FIT, phrase("the piece does not fit: {cause}", misfit));
    }
  }
}
