package dev.gridlog.kakuro.teacher;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.protocol.Phrase;

/** What a lesson calls cells: r2c3, or for the one that it is about, "this cell". */
record CellNames(Network network, int thisCell) {
  static CellNames allByPlace(Network network) {
    return new CellNames(network, -1);
  }

  Object of(int cell) {
    return cell == thisCell ? phrase("this cell // as a sentence's subject") : network.cell(cell);
  }

  /** One phrase, since the preposition changes the words after it in some languages. */
  Phrase in(int cell) {
    return cell == thisCell ? phrase("in this cell") : phrase("in {cell}", network.cell(cell));
  }
}
