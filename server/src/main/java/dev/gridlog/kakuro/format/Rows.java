package dev.gridlog.kakuro.format;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.grid.Size;
import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Flaw;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds a grid's rows among a file's lines, past titles, comments, a size line and padding. */
final class Rows {
  private static final Pattern SIZE =
      Pattern.compile("(?i)\\W*?(\\d{1,3})[\\s,;\"]+(\\d{1,3})(?:\\s+(?:space|tab))?[\\s,;\"]*");
  private static final Pattern WORD = Pattern.compile("(?i)(?!xx)\\p{L}{2}");
  private static final Pattern COLUMN_NAMES = Pattern.compile("(?i)\\W*a\\W+b\\W+c\\b.*");
  private static final Pattern COMMENT = Pattern.compile("[\\s\"]*(#|//|%).*");

  /** Nothing but separators, or a line that is drawn between rows. */
  private static final Pattern BLANK = Pattern.compile("[\\s,;|\"]*|(?=.*[-=]{3})[-+=|: ]*");

  private final List<String> lines;
  private final Separator separator;
  private final List<List<String>> tokens;
  private final int width;
  private final int firstWithClue;

  private Rows(List<String> lines) {
    this.lines = lines;
    this.separator = Separator.of(lines);
    this.tokens = lines.stream().map(separator::split).toList();
    List<List<String>> withClues = tokens.stream().filter(Rows::hasClue).toList();
    this.width = commonestWidth(withClues.isEmpty() ? tokens : withClues);
    this.firstWithClue = withClues.isEmpty() ? -1 : tokens.indexOf(withClues.get(0));
  }

  /** A rectangle of tokens, which is empty if the text holds no grid. */
  static List<List<String>> in(String text) {
    return new Rows(ClueStyle.respell(text).lines().toList()).find();
  }

  /** Most rows are right, so the commonest width shows which row is ragged, even the first. */
  static int commonestWidth(List<List<String>> rows) {
    Map<Integer, Long> counts =
        rows.stream().collect(Collectors.groupingBy(List::size, Collectors.counting()));
    return rows.stream()
        .map(List::size)
        .max(Comparator.comparing(size -> counts.getOrDefault(size, 0L)))
        .orElse(0);
  }

  private List<List<String>> find() {
    int[] rows = IntStream.range(0, lines.size()).filter(this::isRow).toArray();
    if (rows.length == 0 || !hasCluesOrWhites(rows)) {
      return List.of();
    }
    // Between the first row and the last, a line that makes no sense is a row with a mistake.
    List<Integer> body =
        IntStream.rangeClosed(rows[0], rows[rows.length - 1])
            .filter(i -> isRow(i) || !(isBlank(i) || COMMENT.matcher(lines.get(i)).matches()))
            .boxed()
            .toList();
    Size above = sizeAbove(rows[0]);
    Size declared = above == null || isOtherwiseCounted(above, body.size()) ? null : above;
    checkIsOnePuzzle(body, declared == null ? body.size() : declared.rows());
    List<List<String>> grid =
        squared(
            body.stream()
                .limit(declared == null ? body.size() : declared.rows())
                .map(tokens::get)
                .toList());
    if (declared != null) {
      checkSize(declared, grid, body);
    }
    return grid;
  }

  /** Digits and black cells alone may be an answer, or any table of numbers. */
  private boolean hasCluesOrWhites(int[] rows) {
    return width > 1
        && IntStream.of(rows)
            .mapToObj(tokens::get)
            .flatMap(List::stream)
            .anyMatch(token -> Tokens.isClue(token) || Tokens.isPlainWhite(token));
  }

  /** A size line may put the columns first, and may leave out the border. */
  private boolean isOtherwiseCounted(Size size, int rows) {
    return List.of(
            new Size(width, rows), new Size(rows - 1, width - 1), new Size(width - 1, rows - 1))
        .contains(size);
  }

  private boolean isRow(int line) {
    List<String> filled = tokens.get(line).stream().filter(token -> !token.isEmpty()).toList();
    if (filled.isEmpty()
        || isBlank(line)
        || COLUMN_NAMES.matcher(lines.get(line)).matches()
        || (SIZE.matcher(lines.get(line)).matches() && (filled.size() == 1 || !hasClue(filled)))) {
      return false;
    }
    long known = filled.stream().filter(Tokens::isKnown).count();
    boolean hasWords = filled.stream().anyMatch(token -> WORD.matcher(token).find());
    if (WORD.matcher(filled.get(0)).find()) {
      return tokens.get(line).size() == width
          && filled.size() > 2
          && known == filled.size() - 1
          && hasClue(filled);
    }
    if (hasClue(filled)) {
      return Tokens.isClue(filled.get(0)) || known * 2 > filled.size() || !hasWords;
    }
    boolean fits = tokens.get(line).size() == width;
    return (fits && (known * 2 > filled.size() || (known > 0 && !hasWords)))
        || (known == filled.size() && filled.size() > 1 && followsAClue(line));
  }

  private boolean followsAClue(int line) {
    return firstWithClue >= 0 && firstWithClue < line;
  }

  private boolean isBlank(int line) {
    return BLANK.matcher(lines.get(line)).matches();
  }

  private static boolean hasClue(List<String> row) {
    return row.stream().anyMatch(Tokens::isClue);
  }

  private @Nullable Size sizeAbove(int firstRow) {
    for (String line : lines.subList(0, firstRow)) {
      Matcher size = SIZE.matcher(line);
      if (size.matches() && !COMMENT.matcher(line).matches()) {
        return new Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
      }
    }
    return null;
  }

  /** What follows the declared rows is a solution or a note, unless it carries the grid on. */
  private void checkSize(Size declared, List<List<String>> grid, List<Integer> body) {
    int rows = grid.size();
    while (rows < body.size() && hasClue(tokens.get(body.get(rows))) && !startsAnew(body, rows)) {
      rows++;
    }
    int columns = commonestWidth(grid);
    if (rows != declared.rows() || columns != declared.columns()) {
      throw Flaw.ofWhole(
          phrase(
              "the size line says {rows} rows and {columns} columns, but the grid has {realRows} and {realColumns}",
              declared.rows(),
              declared.columns(),
              rows,
              columns));
    }
  }

  private void checkIsOnePuzzle(List<Integer> body, int rows) {
    for (int row = 2; row < Math.min(rows, body.size()); row++) {
      if (startsAnew(body, row) && body.get(row - 1) == body.get(row - 2) + 1) {
        throw Flaw.ofWhole(
            phrase(
                "line {line} starts a second puzzle; give one puzzle at a time",
                body.get(row) + 1));
      }
    }
  }

  /** Whether a row comes after a gap, and has only down sums, as a top border does. */
  private boolean startsAnew(List<Integer> body, int row) {
    List<String> cells = tokens.get(body.get(row));
    return row > 0
        && body.get(row) > body.get(row - 1) + 1
        && hasClue(cells)
        && cells.stream().noneMatch(token -> Tokens.hasSum(token, Direction.ACROSS));
  }

  /** Without the empty columns on either side, which bars and spreadsheets leave. */
  private List<List<String>> squared(List<List<String>> rows) {
    int from = Integer.MAX_VALUE;
    int to = 0;
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        if (!row.get(i).isEmpty()) {
          from = Math.min(from, i);
          to = Math.max(to, i + 1);
        }
      }
    }
    int full = Math.max(to, commonestWidth(rows));
    List<List<String>> grid = new ArrayList<>();
    for (List<String> row : rows) {
      List<String> cells = new ArrayList<>(row);
      // Editors strip the tabs that end a line.
      while (separator == Separator.TAB && cells.size() < full) {
        cells.add("");
      }
      for (int spare = full - to;
          spare > 0 && cells.size() > to && cells.get(cells.size() - 1).isEmpty();
          spare--) {
        cells.remove(cells.size() - 1);
      }
      grid.add(cells.subList(Math.min(from, cells.size()), cells.size()));
    }
    int columns = commonestWidth(grid);
    for (int row = 0; row < grid.size(); row++) {
      Flaw.checkWidth(row + 1, grid.get(row).size(), columns);
    }
    return grid;
  }
}
