package dev.gridlog.kakuro;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Kakuro's state in ASCII. */
final class KakuroDrawing {
  private static final int CELL_WIDTH = 5;
  private static final String MARGIN = "    ";

  static final String LEGEND =
      "4\\3 is a sum of 4 down and 3 across, . is empty, [5] is given, 5! clashes.";

  private KakuroDrawing() {}

  /** The rows in grid notation; none while the puzzle is kept from the viewer. */
  static List<String> gridOf(JsonNode state) {
    return state.at("/board/grid").valueStream().map(JsonNode::asText).toList();
  }

  /** One grid, or in a race whose sheets may be seen, one for each racer. */
  static List<String> of(JsonNode state) {
    List<String> grid = gridOf(state);
    if (grid.isEmpty()) {
      return List.of("The puzzle is hidden until the race starts.");
    }
    List<String> lines = new ArrayList<>();
    for (JsonNode player : state.path("players")) {
      if (player.has("cells")) {
        lines.add(player.path("name").asText() + ":");
        lines.addAll(draw(grid, player.get("cells")));
      }
    }
    if (lines.isEmpty()) {
      lines.addAll(draw(grid, state.at("/board/cells")));
    }
    lines.addAll(listed("Pencilled", "marks", state.at("/board/cells")));
    lines.addAll(listed("Candidates", "candidates", state.at("/board/cells")));
    return lines;
  }

  private static List<String> draw(List<String> grid, JsonNode cells) {
    int columns = grid.get(0).split(" ", -1).length;
    String rule = MARGIN + ("+" + "-".repeat(CELL_WIDTH)).repeat(columns) + "+";
    List<String> lines = new ArrayList<>();
    lines.add(
        IntStream.rangeClosed(1, columns)
            .mapToObj(column -> "   %-3s".formatted("c" + column))
            .collect(Collectors.joining("", MARGIN.substring(1), ""))
            .stripTrailing());
    lines.add(rule);
    for (int row = 1; row <= grid.size(); row++) {
      StringBuilder line = new StringBuilder("%-4s|".formatted("r" + row));
      String[] tokens = grid.get(row - 1).split(" ", -1);
      for (int column = 1; column <= columns; column++) {
        line.append(cell(tokens[column - 1], cells.path(new Cell(row, column).toString())))
            .append('|');
      }
      lines.add(line.toString());
    }
    lines.add(rule);
    return lines;
  }

  private static String cell(String token, JsonNode written) {
    int slash = token.indexOf('\\');
    if (slash >= 0) {
      return "%2s\\%-2s"
          .formatted(token.substring(0, slash), token.substring(slash + 1))
          .replace(' ', '#');
    }
    if (token.equals("#")) {
      return "#".repeat(CELL_WIDTH);
    }
    if (!token.equals(".")) {
      return " [" + token + "] ";
    }
    return "  " + written.path("digit").asText(".") + (written.has("conflict") ? "! " : "  ");
  }

  private static List<String> listed(String title, String part, JsonNode cells) {
    String entries =
        cells
            .propertyStream()
            .filter(cell -> cell.getValue().has(part) && !cell.getValue().has("digit"))
            .map(cell -> cell.getKey() + " " + cell.getValue().get(part))
            .collect(Collectors.joining("  "));
    return entries.isEmpty() ? List.of() : List.of(title + ": " + entries);
  }
}
