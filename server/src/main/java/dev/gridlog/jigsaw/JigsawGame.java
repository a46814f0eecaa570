package dev.gridlog.jigsaw;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;

import dev.gridlog.game.Board;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fields;
import dev.gridlog.game.Game;
import dev.gridlog.game.Narration;
import dev.gridlog.game.Size;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;

/** A jigsaw whose edges are numbers, put together by everyone at once. */
public final class JigsawGame implements Game {
  private static final int MIN_SIDE = 2;
  private static final int MAX_SIDE = 25;

  @Override
  public String name() {
    return "jigsaw";
  }

  @Override
  public List<CommandForm> commands() {
    return JigsawBoard.COMMANDS;
  }

  @Override
  public List<Class<?>> storedTypes() {
    return List.of(JigsawEvent.class, Placement.class);
  }

  @Override
  public Decision create(Fields options, RandomGenerator random) {
    options.allowing("the jigsaw's options", List.of("pieces", "size", "seed"));
    Random chance = new Random(options.seed(random));
    List<PuzzlePiece> pieces =
        options.has("pieces")
            ? PieceReader.read(options.text("pieces"))
            : Cutter.cut(
                Size.parse(options.has("size") ? options.text("size") : "6x8", MIN_SIDE, MAX_SIDE),
                chance);
    Event created = new JigsawEvent.Created(pieces.stream().map(PuzzlePiece::sides).toList());
    vet(created);
    return Decision.of(created);
  }

  @Override
  public void vet(Event first) {
    if (!(first instanceof JigsawEvent.Created created) || created.pieces().size() < 2) {
      throw new Refusal(BAD_PUZZLE, "a game begins with two pieces or more");
    }
    Assembly assembly;
    try {
      assembly = Assembly.of(piecesOf(created));
    } catch (IllegalArgumentException e) {
      throw new Refusal(BAD_PUZZLE, String.valueOf(e.getMessage()));
    }
    if (Math.max(assembly.rows(), assembly.columns()) > MAX_SIDE) {
      throw new Refusal(
          BAD_PUZZLE,
          "these pieces make %dx%d, and a game has %d a side at most"
              .formatted(assembly.rows(), assembly.columns(), MAX_SIDE));
    }
  }

  @Override
  public Board open(Event first) {
    return new JigsawBoard(piecesOf((JigsawEvent.Created) first));
  }

  private static List<PuzzlePiece> piecesOf(JigsawEvent.Created created) {
    return created.pieces().stream().map(PuzzlePiece::new).toList();
  }

  @Override
  public Narration narration() {
    return new JigsawNarration();
  }
}
