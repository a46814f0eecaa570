package dev.gridlog.jigsaw.play;

import static dev.gridlog.game.Decision.requirePhase;
import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.DOES_NOT_FIT;

import dev.gridlog.game.Cell;
import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Quote;
import dev.gridlog.game.Size;
import dev.gridlog.game.SnapshotForm;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.game.view.Patch;
import dev.gridlog.jigsaw.PuzzlePiece;
import dev.gridlog.jigsaw.play.JigsawEvent.*;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A jigsaw that everyone works on at once. A piece can only be put where it fits. */
final class JigsawGame implements UndoableGame<Board, JigsawCommand, JigsawEvent, Placement> {
  @Override
  public String name() {
    return "jigsaw";
  }

  @Override
  public String title() {
    return "the jigsaw";
  }

  @Override
  public Types<JigsawCommand, JigsawEvent> types() {
    return new Types<>(JigsawOptions.class, JigsawCommand.class, JigsawEvent.class);
  }

  @Override
  public Class<Placement> writes() {
    return Placement.class;
  }

  @Override
  public Board start(JigsawEvent created) {
    return Board.of(((Created) created).pieces().stream().map(PuzzlePiece::new).toList());
  }

  @Override
  public Decision<JigsawEvent> decide(Board board, JigsawCommand command, Context context) {
    requirePhase(
        board.status() == Status.PLAYING, "the puzzle is complete; undo a move to reopen it");
    if (command instanceof JigsawCommand.Place place) {
      return move(board, new PiecePlaced(place.piece(), place.cell(), place.turn()), context.by());
    } else if (command instanceof JigsawCommand.Lift lift) {
      return move(board, new PieceLifted(lift.piece()), context.by());
    }
    boolean toTheEnd = command instanceof JigsawCommand.Solve;
    Decision.Computed<JigsawEvent> steps =
        Decision.computed(
            PieceDeduced.class,
            limit -> board.solution().stepsFrom(board, toTheEnd ? Integer.MAX_VALUE : 1),
            step -> requireLegal(board, writeOf(step, context.by())));
    return toTheEnd ? steps.slowly(board.placements()) : steps;
  }

  @Override
  public SnapshotForm<Board, ?> snapshots() {
    return new SnapshotForm<>(1, Board.Snapshot.class, Board::toSnapshot, Board::restore);
  }

  private Decision<JigsawEvent> move(Board board, JigsawEvent event, PlayerId by) {
    Placement move = writeOf(event, by);
    requireLegal(board, move);
    return Decision.unless(move.isLike(board.placementOf(move.piece())), event);
  }

  private static void requireLegal(Board board, Placement move) {
    Size size = board.solution().size();
    if (!board.pieces().containsKey(move.piece())) {
      throw new Refusal(
          BAD_REQUEST,
          "piece must be from k1 to k%d, not %s"
              .formatted(board.pieces().size(), Quote.of(move.piece())));
    } else if (move.piece().equals(board.solution().corner().piece())) {
      throw new Refusal(BAD_REQUEST, "the piece k1 is fixed in the top left corner");
    } else if (move.cell() != null && !size.contains(move.cell())) {
      throw new Refusal(
          BAD_CELL,
          "%s is outside the puzzle, which runs from r1c1 to %s"
              .formatted(move.cell(), new Cell(size.rows(), size.columns())));
    } else if (move.cell() != null && (move.turn() == null || move.turn() < 0 || move.turn() > 3)) {
      throw new Refusal(BAD_REQUEST, "turn must be from 0 to 3");
    }
    String misfit = board.misfit(move);
    if (misfit != null) {
      throw new Refusal(DOES_NOT_FIT, "the piece does not fit: " + misfit);
    }
  }

  @Override
  public Board evolve(Board board, JigsawEvent event, Stamp stamp) {
    Board.Hint hint =
        event instanceof PieceDeduced step
            ? new Board.Hint(step.piece(), step.cell(), step.text())
            : null;
    return board.write(List.of(writeOf(event, stamp.player())), hint);
  }

  @Override
  public Placement writeOf(JigsawEvent event, PlayerId by) {
    if (event instanceof PiecePlaced placed) {
      return new Placement(placed.piece(), placed.cell(), placed.turn(), by, null);
    } else if (event instanceof PieceDeduced step) {
      return step.cell() == null
          ? Placement.inTray(step.piece())
          : new Placement(step.piece(), step.cell(), step.turn(), by, true);
    }
    return Placement.inTray(((PieceLifted) event).piece());
  }

  @Override
  public Board write(Board board, List<Placement> writes, Stamp stamp) {
    return board.write(writes, null);
  }

  @Override
  public void patchWrites(
      Board before, Board after, List<Placement> writes, Stamp stamp, Patch patch) {
    before.patchTo(after, writes, patch);
  }

  @Override
  public List<Placement> thatFit(Board board, UndoCommand command, List<Placement> writes) {
    return board.thatFit(writes);
  }

  @Override
  public boolean continuesMove(JigsawEvent event) {
    return event instanceof PieceDeduced step && step.continued() != null;
  }

  @Override
  public JigsawOptions optionsOf(JigsawEvent created) {
    // As a file, but for the reader's passing over an empty line.
    Stream<String> lines =
        ((Created) created)
            .pieces().stream().map(sides -> sides.isEmpty() ? "0" : sides.toString());
    return new JigsawOptions(lines.collect(Collectors.joining("\n")), null, null);
  }

  @Override
  public JigsawCommand commandOf(JigsawEvent event, Stamp stamp) {
    if (event instanceof PiecePlaced placed) {
      return new JigsawCommand.Place(placed.piece(), placed.cell(), placed.turn());
    }
    return event instanceof PieceLifted lifted
        ? new JigsawCommand.Lift(lifted.piece())
        : new JigsawCommand.Step();
  }
}
