package dev.gridlog.jigsaw.rules;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.Decision;
import dev.gridlog.game.Options;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.OverriddenBy;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.command.Typed;
import dev.gridlog.game.grid.Size;
import dev.gridlog.game.text.Quote;
import dev.gridlog.jigsaw.Assembly;
import dev.gridlog.jigsaw.PieceGenerator;
import dev.gridlog.jigsaw.PieceReader;
import dev.gridlog.jigsaw.PuzzlePiece;
import dev.gridlog.jigsaw.state.JigsawEvent;
import dev.gridlog.jigsaw.state.JigsawEvent.Created;
import dev.gridlog.jigsaw.state.Mode;
import dev.gridlog.jigsaw.table.Setup;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Given {@code pieces} override {@code count}, and that overrides {@code size}. */
@CommandType(
    name = "create",
    example = "jigsaw 3x4",
    help = "start a jigsaw of so many rows by columns; or with table 24, on a free table")
public record JigsawOptions(
    @Nullable String pieces,
    @Typed(bareWord = "\\d+x\\d+") @OverriddenBy("pieces") @Nullable String size,
    @Nullable Long seed,
    @Nullable Mode mode,
    @Typed(bareWord = "\\d+") @OverriddenBy("pieces") @Range(min = 4, max = Setup.MOST_PIECES)
        @Nullable Integer count,
    @Nullable String picture,
    @Nullable Boolean rotation)
    implements Options<JigsawEvent> {

  private static final int LONGEST_SIDE_OF_SLOTS = 25;
  private static final int LONGEST_SIDE_OF_TABLE = 60;
  private static final int USUAL_COUNT = 48;

  /** Options that could have led to an event of a save file. */
  static JigsawOptions of(Created saved) {
    Setup table = saved.table();
    if (saved.pieces() != null && table == null) {
      // As a file, but for the reader's passing over an empty line.
      String lines =
          saved.pieces().stream()
              .map(sides -> sides.isEmpty() ? "0" : sides.toString())
              .collect(Collectors.joining("\n"));
      return new JigsawOptions(lines, null, null, null, null, saved.picture(), null);
    } else if (saved.pieces() != null || table == null || saved.picture() == null) {
      throw new Refusal(BAD_REQUEST, phrase("it must have pieces, or else a table and a picture"));
    }
    JigsawOptions options =
        new JigsawOptions(
            null, table.size().toString(), null, Mode.TABLE, null, saved.picture(), null);
    // This refuses a size that is not allowed.
    var unused = options.gridFor(Gallery.SHAPE);
    table.requireWhole();
    return options;
  }

  @Override
  public @Nullable String upload() {
    return Options.isUpload(picture) ? picture : null;
  }

  @Override
  public Decision<JigsawEvent> create(RandomGenerator random) {
    return createWithUpload(random, Gallery.SHAPE);
  }

  @Override
  public Decision<JigsawEvent> createWithUpload(RandomGenerator random, Size pixels) {
    if (picture != null && upload() == null && !Gallery.NAMES.contains(picture)) {
      throw new Refusal(
          BAD_REQUEST,
          phrase(
              "picture must be the id of an upload, or one of {names}, not {typed}",
              Gallery.NAMES,
              Quote.of(picture)));
    } else if (pieces != null && mode == Mode.TABLE) {
      throw new Refusal(BAD_REQUEST, phrase("pieces with numbered edges are for the mode slots"));
    } else if (pieces != null) {
      return inSlots(PieceReader.read(pieces));
    }
    long chosen = seed != null ? seed : random.nextLong();
    if (mode != Mode.TABLE) {
      return inSlots(PieceGenerator.cut(gridFor(pixels), new Random(chosen)));
    }

    String shown = requireNonNullElse(picture, Gallery.pictureFor(chosen));
    Setup table =
        Setup.scattered(gridFor(pixels), Boolean.TRUE.equals(rotation), new Random(chosen));
    return Decision.of(new Created(null, shown, table));
  }

  /** The rows and columns for a picture of this shape. */
  public Size gridFor(Size pixels) {
    int longestSide = mode == Mode.TABLE ? LONGEST_SIDE_OF_TABLE : LONGEST_SIDE_OF_SLOTS;
    int most = Math.min(Setup.MOST_PIECES, longestSide * longestSide);
    Size grid;
    if (count == null && (size != null || (picture == null && mode != Mode.TABLE))) {
      grid = Size.parse(requireNonNullElse(size, "6x8"), PictureGrid.LEAST_SIDE, longestSide);
    } else {
      grid = PictureGrid.nearest(requireNonNullElse(count, USUAL_COUNT), pixels, longestSide, most);
    }
    if (requireNonNullElse(count, grid.rows() * grid.columns()) > most) {
      throw new Refusal(
          BAD_REQUEST,
          mode == Mode.TABLE
              ? phrase("a jigsaw on a table has {most} pieces at most", most)
              : phrase("a jigsaw in slots has {most} pieces at most", most));
    }
    return grid;
  }

  private Decision<JigsawEvent> inSlots(List<PuzzlePiece> all) {
    if (all.size() < 2) {
      throw new Refusal(BAD_PUZZLE, phrase("a game begins with two pieces or more"));
    }
    try {
      Assembly solved = Assembly.of(all);
      if (Math.max(solved.rows(), solved.columns()) > LONGEST_SIDE_OF_SLOTS) {
        throw new Refusal(
            BAD_PUZZLE,
            phrase(
                "these pieces make {rows}x{columns}, and a game has {most} a side at most",
                solved.rows(),
                solved.columns(),
                LONGEST_SIDE_OF_SLOTS));
      }
    } catch (Assembly.Unsolvable e) {
      throw e.refusal();
    }
    return Decision.of(new Created(all.stream().map(PuzzlePiece::sides).toList(), picture, null));
  }
}
