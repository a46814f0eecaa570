package dev.gridlog.boggle.solver;

import dev.gridlog.boggle.lists.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A rectangle of tiles. A tile holds lower-case letters, or none if it is a blank. */
public record Grid(int rows, int columns, List<String> tiles) {
  public static final int LONGEST_TILE = 2;

  /** Far more than any real word needs. A made-up one on a made-up grid could need years. */
  private static final int STEPS_TO_SPELL = 500_000;

  public static Grid of(List<List<String>> rows) {
    List<String> tiles = new ArrayList<>(rows.size() * rows.get(0).size());
    rows.forEach(tiles::addAll);
    return new Grid(rows.size(), rows.get(0).size(), Collections.unmodifiableList(tiles));
  }

  public List<List<String>> toRows() {
    return IntStream.range(0, rows)
        .mapToObj(row -> tiles.subList(row * columns, (row + 1) * columns))
        .toList();
  }

  /** On one line, as a grid is typed, with gaps only if a tile has two letters. */
  public String toText() {
    return joinedBy(tiles.stream().anyMatch(tile -> tile.length() > 1) ? " " : "");
  }

  /**
   * Text that reads back as this grid. A single row ends with a slash, or it could be read as a
   * square.
   */
  public String toExactText() {
    return joinedBy(" ") + (rows == 1 && columns > 1 ? "/" : "");
  }

  private String joinedBy(String gap) {
    return toRows().stream()
        .map(row -> row.stream().map(tile -> tile.isEmpty() ? "." : tile))
        .map(row -> row.collect(Collectors.joining(gap)))
        .collect(Collectors.joining("/"));
  }

  /** The neighbour in one of eight directions, or -1 past the edge. Cells are in reading order. */
  int neighbour(int cell, int direction) {
    int step = direction < 4 ? direction : direction + 1;
    int row = cell / columns + step / 3 - 1;
    int column = cell % columns + step % 3 - 1;
    return row < 0 || row >= rows || column < 0 || column >= columns ? -1 : row * columns + column;
  }

  /** Whether a path of tiles spells the word, as far as a few milliseconds can tell. */
  public boolean spells(String word) {
    return word.length() <= LONGEST_TILE * tiles.size()
        && word.matches("[a-z" + Language.OTHER_LETTERS + "]+")
        && LargeSearch.search(Lexicon.of(List.of(word)), this, STEPS_TO_SPELL).length > 0;
  }
}
