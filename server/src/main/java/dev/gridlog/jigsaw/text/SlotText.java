package dev.gridlog.jigsaw.text;

import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.text.GameText;
import dev.gridlog.jigsaw.PuzzlePiece;
import dev.gridlog.protocol.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A jigsaw in slots, in words. */
final class SlotText implements GameText.Translated {
  @Override
  public List<String> draw(JsonNode state) {
    JsonNode board = state.path("board");
    Map<String, String> keys = new HashMap<>();
    board.path("pieces").forEachEntry((key, piece) -> keys.put(piece.path("cell").asText(), key));
    List<String> lines = new ArrayList<>();
    lines.add(row("", board.path("cols").asInt(), column -> "c" + column));
    for (int row = 1; row <= board.path("rows").asInt(); row++) {
      String name = "r" + row;
      lines.add(
          row(
              name,
              board.path("cols").asInt(),
              column -> keys.getOrDefault(name + "c" + column, ".")));
    }
    lines.add("Edges, clockwise from the top:");
    board
        .path("pieces")
        .forEachEntry(
            (key, piece) ->
                lines.add(
                    "  %-5s%-8s%s"
                        .formatted(key, piece.path("cell").asText("tray"), edges(piece))));
    return lines;
  }

  @Override
  public Optional<String> legend(JsonNode state) {
    return Optional.of("k1 is a piece, . is empty, edges that meet are equal, 0 is the border.");
  }

  private static String row(String name, int columns, IntFunction<String> cell) {
    return Stream.concat(Stream.of(name), IntStream.rangeClosed(1, columns).mapToObj(cell))
        .map("%-5s"::formatted)
        .collect(Collectors.joining())
        .stripTrailing();
  }

  private static PuzzlePiece edges(JsonNode piece) {
    List<Integer> sides =
        new ArrayList<>(piece.path("sides").valueStream().map(JsonNode::asInt).toList());
    Collections.rotate(sides, piece.path("turn").asInt());
    return new PuzzlePiece(sides);
  }

  @Override
  public Phrase captionPhrase(Moment moment) {
    JsonNode moved = moment.patch().at("/board/pieces");
    Optional<Phrase> undone = moment.undoPhrase();
    if (moved.size() != 1 || moment.event().equals("rewound")) {
      Phrase move = undone.orElse(phrase("made a move"));
      return moved.size() == 1 ? move : phrase("{clause} ({count} pieces)", move, moved.size());
    }
    String key = moved.fieldNames().next();
    String cell = cellOf(key, moment.after());
    if (undone.isPresent()) {
      return cell.isEmpty()
          ? phrase("{clause}: {piece} is in the tray", undone.get(), key)
          : phrase("{clause}: {piece} is in {cell}", undone.get(), key, cell);
    }
    String from = cellOf(key, moment.before());
    if (moment.event().equals("piece_deduced")) {
      return cell.isEmpty()
          ? phrase("had the solver lift {piece} from {cell}", key, from)
          : phrase("had the solver place {piece} in {cell}", key, cell);
    }
    return cell.isEmpty()
        ? phrase("lifted {piece} from {cell}", key, from)
        : phrase("placed {piece} in {cell}", key, cell);
  }

  /** Where the piece went, or for one that went to the tray, where it was. */
  @Override
  public Optional<Subject> subject(Moment moment) {
    JsonNode moved = moment.patch().at("/board/pieces");
    if (moved.size() != 1) {
      return Optional.empty();
    }
    String key = moved.fieldNames().next();
    String cell = cellOf(key, moment.after());
    return Optional.of(new Subject(cell.isEmpty() ? cellOf(key, moment.before()) : cell, null));
  }

  private static String cellOf(String piece, JsonNode state) {
    return state.at("/board/pieces").path(piece).path("cell").asText();
  }
}
