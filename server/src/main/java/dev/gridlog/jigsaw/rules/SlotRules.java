package dev.gridlog.jigsaw.rules;

import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.DOES_NOT_FIT;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;

import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.jigsaw.PieceNames;
import dev.gridlog.jigsaw.state.JigsawEvent;
import dev.gridlog.jigsaw.state.JigsawEvent.Hinted;
import dev.gridlog.jigsaw.state.JigsawEvent.PieceDeduced;
import dev.gridlog.jigsaw.state.JigsawEvent.PieceLifted;
import dev.gridlog.jigsaw.state.JigsawEvent.PiecePlaced;
import dev.gridlog.jigsaw.state.Placement;
import dev.gridlog.jigsaw.state.SlotBoard;
import dev.gridlog.jigsaw.text.Wording;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.List;

/** The rules of slots, where a piece can only be put where it fits. */
record SlotRules(SlotBoard board) {
  Decision<JigsawEvent> decide(JigsawCommand command, Context context) {
    if (command instanceof JigsawCommand.Place it) {
      return move(new PiecePlaced(it.piece(), it.cell(), it.turn()), context);
    } else if (command instanceof JigsawCommand.Lift lift) {
      return move(new PieceLifted(lift.piece()), context);
    } else if (command instanceof JigsawCommand.Hint) {
      return Decision.computed(
          Hinted.class,
          limit -> List.of(hint()),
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
        limit -> deduce(most),
        step -> requireLegal(placementBy(step, context)));
  }

  /** Clears away what lies in the wrong place, then fills the gaps in reading order. */
  private List<PieceDeduced> deduce(int most) {
    List<Placement> open =
        board.solution().homes().stream()
            .filter(home -> !home.isLike(board.placementOf(home.piece())))
            .toList();
    List<PieceDeduced> steps = new ArrayList<>();
    for (Placement home : open) {
      Cell wrong = board.placementOf(home.piece()).cell();
      if (wrong != null && steps.size() < most) {
        add(steps, Placement.inTray(home.piece()), Wording.lift(wrong));
      }
    }
    open.stream()
        .limit(most - steps.size())
        .forEach(home -> add(steps, home, Wording.step(requireNonNull(home.cell()), board.size())));
    return steps;
  }

  private static void add(List<PieceDeduced> steps, Placement move, Phrase why) {
    Boolean continued = steps.isEmpty() ? null : true;
    steps.add(
        new PieceDeduced(
            move.piece(),
            move.cell(),
            move.turn(),
            continued,
            why.toString(),
            why.key(),
            why.values()));
  }

  /** The first piece that is not in its place, and the one before it or above it, which is. */
  private Hinted hint() {
    List<Placement> homes = board.solution().homes();
    int columns = board.size().columns();
    int place = 1;
    while (homes.get(place).isLike(board.placementOf(homes.get(place).piece()))) {
      place++;
    }
    Placement home = homes.get(place);
    Placement other = homes.get(place - (place % columns == 0 ? columns : 1));
    return Hinted.of(
        home.piece(), other.piece(), Wording.pair(requireNonNull(home.cell()), board.size()));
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
      throw PieceNames.unknown(piece, board.pieces().size());
    }
  }

  private void requireLegal(Placement move) {
    Size size = board.size();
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
