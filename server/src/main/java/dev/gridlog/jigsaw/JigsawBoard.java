package dev.gridlog.jigsaw;

import static dev.gridlog.jigsaw.PuzzlePiece.LEFT;
import static dev.gridlog.jigsaw.PuzzlePiece.TOP;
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

  private static final String CORNER = "k1";

  private record PieceView(
      List<Integer> sides,
      @Nullable Cell cell,
      @Nullable Integer turn,
      @Nullable PlayerId by,
      @Nullable Boolean deduced) {}

  private record Hint(String piece, @Nullable Cell cell, String text) {}

  private final Map<String, PuzzlePiece> pieces = new LinkedHashMap<>();

  /** Where each piece belongs, in reading order. */
  private final List<Placement> solution = new ArrayList<>();

  private final Size size;
  private final Mat mat;
  private final History history = new History();
  private final Fact hintFact = Fact.at(List.of("board", "hint"), () -> this.hint);
  private @Nullable Hint hint;
  private @Nullable Stamp latestStep;

  JigsawBoard(List<PuzzlePiece> given) {
    given.forEach(piece -> pieces.put("k" + (pieces.size() + 1), piece));
    Assembly assembly = Assembly.of(given);
    size = new Size(assembly.rows(), assembly.columns());
    for (int place = 0; place < given.size(); place++) {
      Cell cell = new Cell(place / size.columns() + 1, place % size.columns() + 1);
      solution.add(
          new Placement(
              "k" + (assembly.pieceAt(place) + 1), cell, assembly.turnAt(place), null, null));
    }
    mat = new Mat(pieces, size);
    mat.write(solution.subList(0, 1));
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
      case "undo" -> Decision.of(history.decideUndo(command.by(), mat::thatFit));
      case "redo" -> Decision.of(history.decideRedo(command.by(), mat::thatFit));
      default -> rewind(command);
    };
  }

  private Decision rewind(Command command) {
    command.requireHost();
    History.Rewound event = history.decideRewind(command.fields().seq("seq"), command.head());
    return event.parts().isEmpty() ? Decision.NOTHING : Decision.of(event);
  }

  private Decision move(JigsawEvent.Move event, PlayerId by) {
    Placement move = event.write(by);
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
    if (move.piece().equals(CORNER)) {
      throw new Refusal(BAD_REQUEST, "the piece k1 is fixed in the top left corner");
    }
    if (move.cell() != null && !mat.contains(move.cell())) {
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

  /** Clears away what lies in the wrong place, then fills the gaps in reading order. */
  private List<Event> remainingSteps() {
    requireUnfinished();
    List<Placement> open =
        solution.stream().filter(home -> !home.isLike(mat.placementOf(home.piece()))).toList();
    List<Event> steps = new ArrayList<>();
    for (Placement home : open) {
      Cell wrong = mat.placementOf(home.piece()).cell();
      if (wrong != null) {
        String text =
            "The piece in "
                + wrong
                + " cannot join up with the corner from there, so it goes back to the tray.";
        steps.add(
            new JigsawEvent.PieceDeduced(
                home.piece(), null, null, steps.isEmpty() ? null : true, text));
      }
    }
    for (Placement home : open) {
      Cell cell = Objects.requireNonNull(home.cell());
      boolean startsRow = cell.column() == 1;
      String text =
          "The piece %s %s ends in the edge %d, and only one other piece has it."
              .formatted(
                  startsRow ? "above" : "to the left of",
                  cell,
                  mat.edge(home, startsRow ? TOP : LEFT));
      steps.add(
          new JigsawEvent.PieceDeduced(
              home.piece(), cell, home.turn(), steps.isEmpty() ? null : true, text));
    }
    return steps;
  }

  @Override
  public void vet(Event event, Stamp stamp, boolean byHost) {
    PlayerId by = stamp.requirePlayer();
    if (event instanceof JigsawEvent.Move move) {
      requireLegal(move.write(by));
    } else if (event instanceof History.Restoration it
        && (byHost || !(it instanceof History.Rewound))) {
      history.vet(it, stamp, mat::thatFit);
    } else {
      throw new Refusal(FORBIDDEN, "that player could not do it");
    }
    if (event instanceof JigsawEvent.PieceDeduced step && step.continued() != null) {
      stamp.requireContinues(latestStep);
    }
  }

  @Override
  public void apply(Event event, Stamp stamp, Changes changes) {
    changes.expect(hintFact);
    hint = null;
    List<Placement> moves;
    if (event instanceof History.Restoration restoration) {
      history.apply(restoration, stamp);
      moves = restoration.parts().stream().map(Placement.class::cast).toList();
    } else {
      moves = List.of(((JigsawEvent.Move) event).write(stamp.player()));
      if (event instanceof JigsawEvent.PieceDeduced step && step.continued() != null) {
        history.extend(stamp, moves);
      } else {
        history.record(stamp, moves);
      }
    }
    if (event instanceof JigsawEvent.PieceDeduced step) {
      hint = new Hint(step.piece(), step.cell(), step.text());
      latestStep = stamp;
    }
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
    return mat.contains(cell);
  }

  @Override
  public boolean allowsHolding(String thing) {
    return pieces.containsKey(thing);
  }
}
