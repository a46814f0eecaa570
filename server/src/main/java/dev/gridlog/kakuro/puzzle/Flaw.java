package dev.gridlog.kakuro.puzzle;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;

import dev.gridlog.game.Cell;
import dev.gridlog.protocol.Refusal;

/** The refusals of a malformed puzzle, which all say where before they say what. */
public final class Flaw {
  private Flaw() {}

  public static Refusal at(Cell cell, String cause) {
    return ofWhole("row " + cell.row() + ", column " + cell.column() + ": " + cause);
  }

  public static Refusal ofWhole(String cause) {
    return new Refusal(BAD_PUZZLE, cause);
  }
}
