package dev.gridlog.boggle.format;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Tells whether some lines are the rows of one board, a board each, or several boards' rows. */
final class BoardLines {
  private static final int SMALLEST_BOARD = 3 * 3;

  /** Lines of one length past this are the rows of a large grid. */
  private static final int LARGEST_BOX = 6 * 6;

  private record Line(int rows, int tiles) {
    static Line of(String text) {
      List<List<String>> rows = TypedGrid.rows(text);
      return new Line(rows.size(), rows.stream().mapToInt(List::size).sum());
    }

    boolean isBoard() {
      return rows > 1 || (tiles >= SMALLEST_BOARD && TypedGrid.isSquare(tiles));
    }
  }

  private final List<String> withGaps;
  private final List<String> lines;
  private final List<Integer> numbers;
  private final boolean wantsOne;

  /**
   * Takes at least one line that is not empty.
   *
   * @param numbers those above the lines: perhaps a count, and then perhaps a size
   */
  BoardLines(List<String> withGaps, List<Integer> numbers, boolean wantsOne) {
    this.withGaps = withGaps;
    this.lines = withGaps.stream().filter(line -> !line.isEmpty()).toList();
    this.numbers = numbers;
    this.wantsOne = wantsOne;
  }

  List<Grid> boards() {
    if (lines.size() == 1 && numbers.isEmpty()) {
      return each(lines);
    }
    List<Line> shapes = lines.stream().map(Line::of).toList();
    // The median, as a row with a "qu" may be counted either way.
    int width = shapes.stream().map(Line::tiles).sorted().toList().get((lines.size() - 1) / 2);
    if (numbers.size() == 2
        && (lines.size() == 1 || width == 1)
        && (long) width * lines.size() == (long) numbers.get(0) * numbers.get(1)) {
      List<String> tiles =
          TypedGrid.rows(String.join("\n", lines)).stream().flatMap(List::stream).toList();
      if (width > 0 && tiles.size() == width * lines.size()) {
        return List.of(new Grid(numbers.get(0), numbers.get(1), tiles));
      }
    }
    if (width == 1 && !numbers.isEmpty()) {
      return each(List.of(String.join(" ", lines)));
    }
    boolean areRows = shapes.stream().allMatch(new Line(1, width)::equals) && mayBeRows(width);
    return each(!areRows && shapes.stream().allMatch(Line::isBoard) ? lines : blocks(width));
  }

  private boolean mayBeRows(int width) {
    return lines.size() == width
        || width > LARGEST_BOX
        || (wantsOne && width == SMALLEST_BOARD)
        || hasSizeOfAll(width);
  }

  private boolean hasSizeOfAll(int width) {
    return numbers.equals(List.of(lines.size(), width))
        || numbers.equals(List.of(width, lines.size()));
  }

  /** Blank lines divide boards, unless they divide rows. Below a number, squares need none. */
  private List<String> blocks(int width) {
    List<String> paragraphs = List.of(String.join("\n", withGaps).strip().split("\n\n+", -1));
    if (paragraphs.size() > 1
        && lines.size() != width
        && !hasSizeOfAll(width)
        && paragraphs.stream().allMatch(paragraph -> paragraph.contains("\n"))) {
      return paragraphs;
    }
    boolean areSquares =
        !numbers.isEmpty() && !hasSizeOfAll(width) && width > 0 && lines.size() % width == 0;
    int rows = areSquares ? width : lines.size();
    return IntStream.range(0, lines.size() / rows)
        .mapToObj(i -> String.join("\n", lines.subList(i * rows, (i + 1) * rows)))
        .toList();
  }

  private static List<Grid> each(List<String> texts) {
    List<Grid> boards = new ArrayList<>();
    for (String text : texts) {
      try {
        boards.add(TypedGrid.parse(text));
      } catch (Refusal e) {
        throw texts.size() == 1
            ? e
            : TypedGrid.problem(phrase("board {number}: {cause}", boards.size() + 1, e.phrase()));
      }
    }
    return boards;
  }
}
