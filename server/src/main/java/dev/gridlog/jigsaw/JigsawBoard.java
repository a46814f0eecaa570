package dev.gridlog.jigsaw;

import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.DOES_NOT_FIT;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;

import dev.gridlog.game.Board;
import dev.gridlog.game.Cell;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Command;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fact;
import dev.gridlog.game.Fields;
import dev.gridlog.game.History;
import dev.gridlog.game.Move;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Quote;
import dev.gridlog.game.Size;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A jigsaw that everyone works on together. A piece can only be put where it fits. */
final class JigsawBoard implements Board {
  static final List<CommandForm> COMMANDS =
      List.of(
          CommandForm.of("place", "piece", "cell", "turn"),
          CommandForm.of("lift", "piece"),
          CommandForm.of("step"),
          CommandForm.of("solve"));

  private record PieceView(
      List<Integer> sides,
      @Nullable Cell cell,
      @Nullable Integer turn,
      @Nullable PlayerId by,
      @Nullable Boolean deduced) {}

  private record Hint(String piece, @Nullable Cell cell, String text) {}

  private final Map<String, PuzzlePiece> pieces = new LinkedHashMap<>();
  private final Solution solution;
  private final Size size;
  private final Mat mat;
  private final History history;
  private final Fact hintFact = Fact.at(List.of("board", "hint"), () -> this.hint);
  private @Nullable Hint hint;

  JigsawBoard(List<PuzzlePiece> given) {
    given.forEach(piece -> pieces.put(Placement.nameOf(pieces.size()), piece));
    solution = new Solution(Assembly.of(given));
    size = solution.size();
    mat = new Mat(pieces, size);
    mat.write(List.of(solution.corner()));
    history = new History(mat::thatFit);
  }

  @Override
  public Decision decide(Command command) {
    Fields fields = command.fields();
    return switch (command.type()) {
      case "place" ->
          move(
              new JigsawEvent.PiecePlaced(
                  fields.text("piece"), fields.cell("cell"), fields.integer("turn", 0, 3)),
              command.by());
      case "lift" -> move(new JigsawEvent.PieceLifted(fields.text("piece")), command.by());
      case "step" -> new Decision.Events(remainingSteps().subList(0, 1));
      case "solve" -> new Decision.Events(remainingSteps());
      case "rewind" -> {
        command.requireHost();
        yield history.decide(command);
      }
      default -> history.decide(command);
    };
  }

  private Decision move(Move event, PlayerId by) {
    Placement move = (Placement) event.write(by);
    requireLegal(move);
    return move.isLike(mat.placementOf(move.piece())) ? Decision.NOTHING : Decision.of(event);
  }

  private void requireLegal(Placement move) {
    requireUnfinished();
    if (!pieces.containsKey(move.piece())) {
      throw new Refusal(
          BAD_REQUEST,
          "piece must be from k1 to k%d, not %s".formatted(pieces.size(), Quote.of(move.piece())));
    }
    if (move.piece().equals(solution.corner().piece())) {
      throw new Refusal(BAD_REQUEST, "the piece k1 is fixed in the top left corner");
    }
    if (move.cell() != null && !size.contains(move.cell())) {
      throw new Refusal(
          BAD_CELL,
          "%s is outside the puzzle, which runs from r1c1 to %s"
              .formatted(move.cell(), new Cell(size.rows(), size.columns())));
    }
    if (move.cell() != null && (move.turn() == null || move.turn() < 0 || move.turn() > 3)) {
      throw new Refusal(BAD_REQUEST, "turn must be from 0 to 3");
    }
    Optional<String> misfit = mat.misfit(move);
    if (misfit.isPresent()) {
      throw new Refusal(DOES_NOT_FIT, "the piece does not fit: " + misfit.get());
    }
  }

  private void requireUnfinished() {
    if (mat.isComplete()) {
      throw new Refusal(WRONG_PHASE, "the puzzle is complete; undo a move to reopen it");
    }
  }

  private List<Event> remainingSteps() {
    requireUnfinished();
    return solution.stepsFrom(mat);
  }

  @Override
  public void vet(Event event, Stamp stamp, boolean byHost) {
    PlayerId by = stamp.requirePlayer();
    if (event instanceof Move move) {
      requireLegal((Placement) move.write(by));
    } else if (!(event instanceof History.Restoration)
        || (event instanceof History.Rewound && !byHost)) {
      throw new Refusal(FORBIDDEN, "that player could not do it");
    }
    history.vet(event, stamp);
  }

  @Override
  public void apply(Event event, Stamp stamp, Changes changes) {
    changes.expect(hintFact);
    hint =
        event instanceof JigsawEvent.PieceDeduced step
            ? new Hint(step.piece(), step.cell(), step.text())
            : null;
    List<Placement> moves =
        history.apply(event, stamp).stream().map(Placement.class::cast).toList();
    moves.forEach(move -> changes.expect(fact(move.piece())));
    mat.write(moves);
  }

  @Override
  public List<Fact> facts() {
    List<Fact> facts =
        new ArrayList<>(
            List.of(
                Fact.at(List.of("board", "rows"), size::rows),
                Fact.at(List.of("board", "cols"), size::columns),
                hintFact));
    pieces.keySet().forEach(piece -> facts.add(fact(piece)));
    return facts;
  }

  private Fact fact(String piece) {
    List<Integer> sides = Objects.requireNonNull(pieces.get(piece)).sides();
    return Fact.at(
        List.of("board", "pieces", piece),
        () -> {
          Placement at = mat.placementOf(piece);
          return new PieceView(sides, at.cell(), at.turn(), at.by(), at.deduced());
        });
  }

  @Override
  public Status status() {
    return mat.isComplete() ? Status.FINISHED : Status.PLAYING;
  }

  @Override
  public boolean allowsCursorAt(Cell cell) {
    return size.contains(cell);
  }

  @Override
  public boolean allowsHolding(String thing) {
    return pieces.containsKey(thing);
  }
}
