package dev.gridlog.jigsaw.rules;

import static dev.gridlog.game.Decision.requirePhase;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.gridlog.game.Bot;
import dev.gridlog.game.Context;
import dev.gridlog.game.DailyPuzzles;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Review;
import dev.gridlog.game.SnapshotForm;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.contest.HelpUsed;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.game.view.Patch;
import dev.gridlog.jigsaw.PuzzlePiece;
import dev.gridlog.jigsaw.state.JigsawEvent;
import dev.gridlog.jigsaw.state.JigsawEvent.Created;
import dev.gridlog.jigsaw.state.JigsawEvent.GroupDeduced;
import dev.gridlog.jigsaw.state.JigsawEvent.Hinted;
import dev.gridlog.jigsaw.state.JigsawEvent.PieceDeduced;
import dev.gridlog.jigsaw.state.JigsawEvent.PieceLifted;
import dev.gridlog.jigsaw.state.JigsawEvent.PieceMoved;
import dev.gridlog.jigsaw.state.JigsawEvent.PiecePlaced;
import dev.gridlog.jigsaw.state.JigsawEvent.PiecesArranged;
import dev.gridlog.jigsaw.state.JigsawState;
import dev.gridlog.jigsaw.state.JigsawWrite;
import dev.gridlog.jigsaw.state.SlotBoard;
import dev.gridlog.jigsaw.state.TableBoard;
import dev.gridlog.protocol.Wire;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A jigsaw that everyone works on at once, by the {@link SlotRules} or the {@link TableRules}. */
public final class JigsawGame
    implements UndoableGame<JigsawState, JigsawCommand, JigsawEvent, JigsawWrite> {
  private static final Bot BOT = new JigsawBot();

  @Override
  public Bot bot() {
    return BOT;
  }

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
  public Class<JigsawWrite> writes() {
    return JigsawWrite.class;
  }

  @Override
  public JigsawState start(JigsawEvent first) {
    Created created = (Created) first;
    return created.table() != null
        ? TableBoard.of(requireNonNull(created.picture()), created.table())
        : SlotBoard.of(
            created.picture(),
            requireNonNull(created.pieces()).stream().map(PuzzlePiece::new).toList());
  }

  @Override
  public Decision<JigsawEvent> decide(JigsawState jigsaw, JigsawCommand command, Context context) {
    requirePhase(
        jigsaw.status() == Status.PLAYING,
        phrase("the puzzle is complete; undo a move to reopen it"));
    return jigsaw instanceof TableBoard board
        ? new TableRules(board.table()).decide(command, context)
        : new SlotRules((SlotBoard) jigsaw).decide(command, context);
  }

  @Override
  public SnapshotForm<JigsawState, ?> snapshots() {
    return new SnapshotForm<>(
        2, JigsawState.Snapshot.class, JigsawState::toSnapshot, JigsawState::restore);
  }

  @Override
  public JigsawState evolve(JigsawState jigsaw, JigsawEvent event, Stamp stamp) {
    return jigsaw.write(event.writes(stamp.player()), hintIn(event), stamp.seq());
  }

  private static JigsawState.@Nullable Hint hintIn(JigsawEvent event) {
    if (event instanceof PieceDeduced step) {
      return new JigsawState.Hint(
          step.piece(), null, step.cell(), step.text(), step.key(), step.values());
    } else if (event instanceof GroupDeduced step) {
      return new JigsawState.Hint(step.piece(), null, null, step.text(), step.key(), step.values());
    }
    return event instanceof Hinted it
        ? new JigsawState.Hint(it.piece(), it.other(), null, it.text(), it.key(), it.values())
        : null;
  }

  @Override
  public List<JigsawWrite> writesOf(JigsawEvent event, PlayerId by) {
    return event.writes(by);
  }

  @Override
  public JigsawState write(JigsawState jigsaw, List<JigsawWrite> writes, Stamp stamp) {
    return jigsaw.write(writes, null, stamp.seq());
  }

  @Override
  public void patchWrites(
      JigsawState before, JigsawState after, List<JigsawWrite> writes, Stamp stamp, Patch patch) {
    before.patchTo(after, writes, patch);
  }

  @Override
  public List<JigsawWrite> thatFit(
      JigsawState jigsaw, UndoCommand command, List<JigsawWrite> writes) {
    return jigsaw.thatFit(writes);
  }

  @Override
  public boolean continuesMove(JigsawEvent event) {
    return (event instanceof PieceDeduced step && step.continued() != null)
        || (event instanceof GroupDeduced lock && lock.continued() != null);
  }

  @Override
  public JigsawOptions optionsOf(JigsawEvent created) {
    return JigsawOptions.of((Created) created);
  }

  @Override
  public JigsawCommand commandOf(JigsawEvent event, Stamp stamp) {
    if (event instanceof PiecePlaced placed) {
      return new JigsawCommand.Place(placed.piece(), placed.cell(), placed.turn());
    } else if (event instanceof PieceLifted lifted) {
      return new JigsawCommand.Lift(lifted.piece());
    } else if (event instanceof PieceMoved it) {
      ArrayNode with = it.with() == null ? null : (ArrayNode) Wire.tree(it.with());
      return new JigsawCommand.Move(it.piece(), it.to().x(), it.to().y(), it.to().turn(), with);
    } else if (event instanceof PiecesArranged) {
      return new JigsawCommand.Spread();
    }
    return event instanceof Hinted ? new JigsawCommand.Hint() : new JigsawCommand.Step();
  }

  @Override
  public Review<JigsawState> review(JigsawState first) {
    return new JigsawReview(first);
  }

  @Override
  public DailyPuzzles<JigsawEvent> dailyPuzzles() {
    return new DailyJigsaw();
  }

  @Override
  public HelpUsed helpIn(JigsawEvent event) {
    if (event instanceof PieceDeduced || event instanceof GroupDeduced) {
      return HelpUsed.SOLVER;
    }
    return event instanceof Hinted ? HelpUsed.HINTS : HelpUsed.NONE;
  }
}
