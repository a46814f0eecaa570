package dev.gridlog.game.grid;

import static dev.gridlog.protocol.ErrorCode.BAD_CELL;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A place on a board, named {@code r2c3}: the row, then the column, both from 1. */
public record Cell(int row, int column) {
  private static final Pattern NAME = Pattern.compile("[rR](\\d{1,9})[cC](\\d{1,9})");

  /** Every game in memory names the same few cells, so they share them. */
  private static final int SHARED_SIDE = 64;

  private static final List<Cell> SHARED =
      IntStream.range(0, SHARED_SIDE * SHARED_SIDE)
          .mapToObj(i -> new Cell(i / SHARED_SIDE, i % SHARED_SIDE))
          .toList();

  public static Cell of(int row, int column) {
    boolean isShared = Math.min(row, column) >= 0 && Math.max(row, column) < SHARED_SIDE;
    return isShared ? SHARED.get(row * SHARED_SIDE + column) : new Cell(row, column);
  }

  /** Reads a cell's name, or throws a {@link Refusal}. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Cell parse(String name) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      throw new Refusal(
          BAD_CELL, "cell must name a row and a column, like \"r2c3\", not " + Quote.of(name));
    }
    return of(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  @JsonValue
  @Override
  public String toString() {
    return "r" + row + "c" + column;
  }
}
