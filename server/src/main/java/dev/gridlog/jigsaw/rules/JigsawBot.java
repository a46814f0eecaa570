package dev.gridlog.jigsaw.rules;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.Bot;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.jigsaw.PieceNames;
import dev.gridlog.jigsaw.PuzzlePiece;
import dev.gridlog.jigsaw.state.Placement;
import dev.gridlog.jigsaw.state.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A partner that fits one piece at a time, next to what is there, and leaves the last to the
 * people.
 */
final class JigsawBot implements Bot {
  /** Where a piece belongs, and the command that puts it there, unless it is not free to move. */
  private record Home(Cell cell, boolean isFilled, @Nullable JigsawCommand command) {}

  @Override
  public Optional<Move> next(Sight sight, RandomGenerator random, TimeLimit limit) {
    JsonNode pieces = sight.board().path("pieces");
    List<Home> homes = sight.board().has("mode") ? onTable(pieces) : inSlots(pieces);
    if (!sight.isBehindThePeople(pieces)
        || homes.stream().filter(it -> !it.isFilled()).count() <= 1) {
      return Optional.empty();
    }
    List<Cell> filled = homes.stream().filter(Home::isFilled).map(Home::cell).toList();
    List<Home> free = new ArrayList<>(homes.stream().filter(it -> it.command() != null).toList());
    Collections.shuffle(free, new Random(random.nextLong()));
    return free.stream()
        .min(Comparator.comparingInt(it -> distance(it.cell(), filled)))
        .map(
            it ->
                Move.after(sight.skill().pick(20, 12, 7, 4), requireNonNull(it.command()), random));
  }

  /** From the nearest of these cells, or with none, from the corner. */
  private static int distance(Cell cell, List<Cell> filled) {
    return filled.stream()
        .mapToInt(it -> Math.abs(it.row() - cell.row()) + Math.abs(it.column() - cell.column()))
        .min()
        .orElse(cell.row() + cell.column());
  }

  /** A group that people have made is theirs to move. */
  private static List<Home> onTable(JsonNode pieces) {
    Set<String> heads = new HashSet<>(pieces.findValuesAsText("on"));
    List<Home> homes = new ArrayList<>();
    pieces.forEachEntry(
        (name, piece) -> {
          Cell cell = Cell.parse(piece.path("home").asText());
          boolean isLoose = !piece.has("on") && !heads.contains(name);
          homes.add(
              new Home(
                  cell,
                  isInFrame(piece, pieces),
                  isLoose
                      ? new JigsawCommand.Move(
                          name,
                          cell.column() - 1,
                          cell.row() - 1,
                          piece.has("turn") ? 0 : null,
                          null)
                      : null));
        });
    return homes;
  }

  private static boolean isInFrame(JsonNode piece, JsonNode pieces) {
    JsonNode at = piece;
    while (pieces.has(at.path("on").asText())) {
      at = pieces.path(at.path("on").asText());
    }
    return at.has("on");
  }

  private static List<Home> inSlots(JsonNode pieces) {
    Set<String> taken = new HashSet<>(pieces.findValuesAsText("cell"));
    Solution solution =
        Solution.of(
            IntStream.range(0, pieces.size())
                .mapToObj(index -> pieces.path(PieceNames.of(index)).path("sides"))
                .map(sides -> new PuzzlePiece(sides.valueStream().map(JsonNode::asInt).toList()))
                .toList());
    List<Home> homes = new ArrayList<>();
    for (Placement home : solution.homes()) {
      Cell cell = requireNonNull(home.cell());
      boolean isFilled = taken.contains(cell.toString());
      boolean isFree = !isFilled && !pieces.path(home.piece()).has("cell");
      JigsawCommand place =
          new JigsawCommand.Place(home.piece(), cell, requireNonNull(home.turn()));
      homes.add(new Home(cell, isFilled, isFree ? place : null));
    }
    return homes;
  }
}
