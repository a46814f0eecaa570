package dev.gridlog.boggle.format;

import static dev.gridlog.boggle.format.TypedGrid.problem;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the boards among a file's lines, past sizes, counts, titles and comments. */
final class GridFile {
  /** A spreadsheet's {@code sep=;} line, byte order marks, and the end-of-file mark of DOS. */
  private static final Pattern INVISIBLE = Pattern.compile("\\Asep=.|[\\p{Cf}\\x1A]");

  /** Where one row ends and the next begins, in a list that is copied from a program. */
  private static final Pattern NEXT_ROW = Pattern.compile("[\\]}][\\h,]*+[\\[{]");

  private static final Pattern GAP = Pattern.compile("[\\h,;|\"'\\[\\]{}]+");
  private static final Pattern COMMENT = Pattern.compile("(#++ |//).*?\\p{L}{3}.*|[-+=: ]{3,}");
  private static final Pattern NUMBERS = Pattern.compile("\\d{1,9}(( ?[xX×*] ?| )\\d{1,9}){0,2}");

  /** A whole board, with its number before it or its score after it. */
  private static final Pattern NUMBERED =
      Pattern.compile(
          "(?iu)(?:\\d++[.:)]? )?([a-z" + Language.OTHER_LETTERS + "./]{9,}+)(?::? \\d++)?");

  private static final Pattern WORD = Pattern.compile("\\p{L}{3}");
  private static final Pattern LABEL = Pattern.compile(":|(^| )#?\\d");
  private static final Pattern PHRASE = Pattern.compile("\\p{L}{2}\\P{L}.*\\p{L}{2}");

  private final List<Section> sections = new ArrayList<>(List.of(new Section()));

  /** The lines of rows that follow some headings, with an empty one for each gap. */
  private static final class Section {
    final List<Integer> numbers = new ArrayList<>();
    final List<String> lines = new ArrayList<>();
    int headingLine;
    String heading = "";
  }

  private GridFile(String text) {
    int number = 0;
    for (String line : INVISIBLE.matcher(text).replaceAll("").lines().toList()) {
      add(GAP.matcher(NEXT_ROW.matcher(line).replaceAll("/")).replaceAll(" ").strip(), ++number);
    }
    // A first board with no heading of its own could be the rows above a mistyped one.
    Section first = sections.get(0);
    if (sections.size() > 1 && first.headingLine == 0) {
      first.headingLine = sections.get(1).headingLine;
      first.heading = sections.get(1).heading;
    }
    // A note may follow the last board, and a contest's file ends with a size of 0.
    if (sections.size() > 1
        && last().lines.isEmpty()
        && last().numbers.stream().allMatch(size -> size == 0)) {
      sections.remove(sections.size() - 1);
    }
  }

  /** Returns at least one board, or throws a {@link Refusal}. */
  static List<Grid> read(String text) {
    return new GridFile(text).boards(false);
  }

  /** For a game, in which lines of nine letters are the rows of one board. */
  static Grid readOne(String text) {
    List<Grid> boards = new GridFile(text).boards(true);
    if (boards.size() > 1) {
      throw problem(phrase("this holds {count} boards; give one at a time", boards.size()));
    }
    return boards.get(0);
  }

  private Section last() {
    return sections.get(sections.size() - 1);
  }

  private void add(String line, int number) {
    Matcher numbered = NUMBERED.matcher(line);
    boolean isNumbers = NUMBERS.matcher(line).matches();
    if (numbered.matches()) {
      last().lines.add(numbered.group(1));
    } else if (line.isEmpty() || COMMENT.matcher(line).matches()) {
      if (!last().lines.isEmpty()) {
        last().lines.add("");
      }
    } else if (isNumbers || isTitle(line)) {
      if (!last().lines.isEmpty()) {
        sections.add(new Section());
      }
      if (isNumbers || last().headingLine == 0) {
        last().headingLine = number;
        last().heading = line;
      }
      if (isNumbers) {
        Stream.of(line.split("\\D+", -1)).map(Integer::valueOf).forEach(last().numbers::add);
      }
    } else {
      last().lines.add(line);
    }
  }

  /** Words that are all of one length, but for a "qu", are rows. */
  private static boolean isTitle(String line) {
    if (!WORD.matcher(line).find() || line.contains("/")) {
      return false;
    }
    return LABEL.matcher(line).find()
        || (PHRASE.matcher(line).find()
            && Stream.of(line, line.replaceAll("(?i)qu", "q"))
                .allMatch(
                    it -> Stream.of(it.split(" ", -1)).map(String::length).distinct().count() > 1));
  }

  private List<Grid> boards(boolean wantsOne) {
    List<List<Grid>> found = new ArrayList<>();
    int count = 0;
    for (Section section : sections) {
      try {
        found.add(
            section.lines.isEmpty()
                ? List.of(TypedGrid.parse(section.heading))
                : new BoardLines(section.lines, section.numbers, wantsOne).boards());
      } catch (Refusal e) {
        throw found.isEmpty()
            ? e
            : problem(phrase("from line {line}: {cause}", section.headingLine, e.phrase()));
      }
      count += found.get(found.size() - 1).size();
    }
    for (int i = 0; i < sections.size(); i++) {
      for (Grid board : found.get(i)) {
        checkHeading(sections.get(i), board, i == 0 ? List.of(1, count) : List.of(i + 1));
      }
    }
    return found.stream().flatMap(List::stream).toList();
  }

  /**
   * A heading could be a mistyped row, so the board must be square, or of the size that it gives.
   *
   * @param counts what a first number that is no size may be: the count, or the board's number
   */
  private static void checkHeading(Section section, Grid board, List<Integer> counts) {
    List<Integer> numbers = section.numbers;
    boolean isCounted =
        !numbers.isEmpty()
            && counts.contains(numbers.get(0))
            && (numbers.size() == 1 || hasSize(board, numbers.subList(1, numbers.size())));
    if (section.headingLine > 0 && !hasSize(board, numbers) && !isCounted) {
      String line = "line " + section.headingLine + ": " + Quote.of(section.heading);
      throw problem(
          numbers.isEmpty()
              ? phrase("{text} is not a row of tiles; begin a comment with \"# \"", line)
              : phrase(
                  "{text} is neither the count of the boards nor their size, which is {rows}x{columns}",
                  line,
                  board.rows(),
                  board.columns()));
    }
  }

  private static boolean hasSize(Grid board, List<Integer> numbers) {
    List<Integer> sides = List.of(board.rows(), board.columns());
    return numbers.equals(sides)
        || numbers.equals(List.of(board.columns(), board.rows()))
        || numbers.equals(List.of(board.tiles().size()))
        || (board.rows() == board.columns()
            && (numbers.isEmpty() || numbers.equals(sides.subList(0, 1))));
  }
}
