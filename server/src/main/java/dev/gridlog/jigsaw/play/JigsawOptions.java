package dev.gridlog.jigsaw.play;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.Decision;
import dev.gridlog.game.Options;
import dev.gridlog.game.Size;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.OverriddenBy;
import dev.gridlog.game.command.Typed;
import dev.gridlog.jigsaw.Assembly;
import dev.gridlog.jigsaw.PieceGenerator;
import dev.gridlog.jigsaw.PieceReader;
import dev.gridlog.jigsaw.PuzzlePiece;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Given {@code pieces} override {@code size} and {@code seed}. */
@CommandType(
    name = "create",
    example = "jigsaw 3x4",
    help = "start a jigsaw of so many rows by columns")
record JigsawOptions(
    @Nullable String pieces,
    @Typed(bareWord = "\\d+x\\d+") @OverriddenBy("pieces") @Nullable String size,
    @Nullable Long seed)
    implements Options<JigsawEvent> {
  private static final int MIN_SIDE = 2;
  private static final int MAX_SIDE = 25;

  @Override
  public Decision<JigsawEvent> create(RandomGenerator random) {
    List<PuzzlePiece> all =
        pieces != null
            ? PieceReader.read(pieces)
            : PieceGenerator.cut(
                Size.parse(requireNonNullElse(size, "6x8"), MIN_SIDE, MAX_SIDE),
                new Random(seed != null ? seed : random.nextLong()));
    if (all.size() < 2) {
      throw new Refusal(BAD_PUZZLE, "a game begins with two pieces or more");
    }
    try {
      Assembly solved = Assembly.of(all);
      if (Math.max(solved.rows(), solved.columns()) > MAX_SIDE) {
        throw new Refusal(
            BAD_PUZZLE,
            "these pieces make %dx%d, and a game has %d a side at most"
                .formatted(solved.rows(), solved.columns(), MAX_SIDE));
      }
    } catch (Assembly.Unsolvable e) {
      throw e.refusal();
    }
    return Decision.of(new JigsawEvent.Created(all.stream().map(PuzzlePiece::sides).toList()));
  }
}
