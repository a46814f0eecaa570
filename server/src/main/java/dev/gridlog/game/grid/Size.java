package dev.gridlog.game.grid;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A board's rows and columns, written {@code 13x13}. */
public record Size(int rows, int columns) {
  private static final Pattern TEXT = Pattern.compile("\\s*(\\d{1,4})\\s*[xX×]\\s*(\\d{1,4})\\s*");

  /** Reads a size whose sides are within bounds, or throws a {@link Refusal}. */
  public static Size parse(String text, int minSide, int maxSide) {
    Matcher parts = TEXT.matcher(text);
    if (parts.matches()) {
      Size size = new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
      if (Math.min(size.rows, size.columns) >= minSide
          && Math.max(size.rows, size.columns) <= maxSide) {
        return size;
      }
    }
    throw new Refusal(
        BAD_REQUEST,
        phrase(
            "size must be rows by columns, from {least}x{least} to {most}x{most}, not {typed}",
            minSide,
            maxSide,
            Quote.of(text)));
  }

  public boolean contains(Cell cell) {
    return cell.row() >= 1 && cell.row() <= rows && cell.column() >= 1 && cell.column() <= columns;
  }

  /** Every cell, in reading order. */
  public List<Cell> cells() {
    return IntStream.range(0, rows * columns)
        .mapToObj(i -> Cell.of(i / columns + 1, i % columns + 1))
        .toList();
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
