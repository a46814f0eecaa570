package dev.gridlog.jigsaw.table;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.jigsaw.PieceNames;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What never changes about a table's pieces, which are numbered from 0 here. Immutable. */
public final class Pieces {
  private final Setup setup;
  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> byName = new HashMap<>();
  private final List<List<Integer>> neighbours = new ArrayList<>();

  Pieces(Setup setup) {
    this.setup = setup;
    Map<Cell, Integer> byHome = new HashMap<>();
    for (Setup.Piece piece : setup.pieces()) {
      int number = names.size();
      names.add(PieceNames.of(number));
      byName.put(names.get(number), number);
      byHome.put(piece.home(), number);
    }
    for (Setup.Piece piece : setup.pieces()) {
      int row = piece.home().row();
      int column = piece.home().column();
      neighbours.add(
          Stream.of(
                  Cell.of(row - 1, column),
                  Cell.of(row, column + 1),
                  Cell.of(row + 1, column),
                  Cell.of(row, column - 1))
              .map(byHome::get)
              .filter(Objects::nonNull)
              .toList());
    }
  }

  public Setup setup() {
    return setup;
  }

  public int count() {
    return names.size();
  }

  public List<String> names() {
    return names;
  }

  public boolean has(String name) {
    return byName.containsKey(name);
  }

  /** Throws a {@link Refusal} if there is no such piece. */
  int numberOf(String name) {
    Integer number = byName.get(name);
    if (number == null) {
      throw PieceNames.unknown(name, count());
    }
    return number;
  }

  String nameOf(int piece) {
    return names.get(piece);
  }

  public Cell homeOf(String piece) {
    return homeOf(numberOf(piece));
  }

  Cell homeOf(int piece) {
    return setup.pieces().get(piece).home();
  }

  List<Integer> neighboursOf(int piece) {
    return neighbours.get(piece);
  }

  boolean isEdge(int piece) {
    return neighboursOf(piece).size() < 4;
  }

  Pose inFrame(int piece) {
    return new Pose(homeOf(piece).column() - 1, homeOf(piece).row() - 1, 0);
  }

  /** Where a piece is if it is in one group with another, whose pose is known. */
  Pose poseOf(int piece, int other, Pose ofOther) {
    Cell from = homeOf(other);
    return ofOther.beside(homeOf(piece).column() - from.column(), homeOf(piece).row() - from.row());
  }
}
