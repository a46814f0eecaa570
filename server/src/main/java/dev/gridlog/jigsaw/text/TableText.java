package dev.gridlog.jigsaw.text;

import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.text.GameText;
import dev.gridlog.jigsaw.table.Spot;
import dev.gridlog.protocol.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A jigsaw on a table, in words. */
final class TableText implements GameText.Translated {
  static boolean isFor(JsonNode state) {
    return state.at("/board/mode").asText().equals("table");
  }

  @Override
  public List<String> draw(JsonNode state) {
    JsonNode board = state.path("board");
    List<String> lines = new ArrayList<>();
    lines.add("The frame has %s rows of %s.".formatted(board.path("rows"), board.path("cols")));
    board
        .path("pieces")
        .forEachEntry(
            (key, piece) ->
                lines.add(
                    "  %-6s%-8s%s".formatted(key, piece.path("home").asText(), where(piece))));
    return lines;
  }

  private static String where(JsonNode piece) {
    if (piece.has("on")) {
      return isLocked(piece) ? "in the frame" : "joined to " + piece.path("on").asText();
    }
    int turn = piece.path("turn").asInt();
    return "at %s %s%s"
        .formatted(piece.path("x"), piece.path("y"), turn == 0 ? "" : ", turned " + turn);
  }

  private static boolean isLocked(JsonNode piece) {
    return piece.path("on").asText().equals(Spot.FRAME);
  }

  @Override
  public Optional<String> legend(JsonNode state) {
    return Optional.of(
        "A line is a piece, its cell, and where it is. The one for r2c3 goes at 2 1.");
  }

  /** It names no piece, as a player at a screen knows them only by sight. */
  @Override
  public Phrase captionPhrase(Moment moment) {
    JsonNode moved = moment.patch().at("/board/pieces");
    long joined = moved.valueStream().filter(piece -> piece.hasNonNull("on")).count();
    return switch (moment.event()) {
      case "group_deduced" -> phrase("had the solver fit a piece");
      case "pieces_arranged" -> phrase("laid out the loose pieces");
      case "piece_moved" -> {
        if (moved.valueStream().anyMatch(TableText::isLocked)) {
          yield phrase("fitted a piece into the frame");
        } else if (joined > 0) {
          yield phrase("joined {count} pieces", joined + 1);
        }
        yield moved.size() > 1
            ? phrase("moved {count} pieces", moved.size())
            : phrase("moved a piece");
      }
      default -> moment.undoPhrase().orElse(phrase("made a move"));
    };
  }

  /** The cell that the piece belongs in. */
  @Override
  public Optional<Subject> subject(Moment moment) {
    JsonNode moved = moment.patch().at("/board/pieces");
    return moved.size() != 1
        ? Optional.empty()
        : Optional.of(
            new Subject(
                moment.after().at("/board/pieces/" + moved.fieldNames().next() + "/home").asText(),
                null));
  }
}
