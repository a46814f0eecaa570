package dev.gridlog.boggle.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GridFileTest {
  private static final String ROWS = "Qu I T\nE S A\nR N D";

  private static List<String> boards(String text) {
    return GridFile.read(text).stream().map(Grid::toText).toList();
  }

  static Stream<String> oneBoard() {
    return Stream.of(
        "3 3\r\n" + ROWS.replace(" ", "  "),
        "3\n\n" + ROWS.replace("\n", "\n\n"),
        "3x3\n" + ROWS.replace(" ", ""),
        "3\n3\nquitesarnd",
        "3\n" + ROWS.replace(' ', '\n'),
        "1\n3 3\n" + ROWS + "\n0",
        "# From the box\nSunday's board\n" + ROWS + "\nGood luck, all",
        "sep=;\n3;3;\n" + ROWS.replace(' ', ';').replaceAll("\\w+", "\"$0\""),
        "+---+\n|Qu|I|T|\n+---+\n|E|S|A|\n|R|N|D|",
        "[['qu', 'i', 't'], ['e', 's', 'a'], ['r', 'n', 'd']]",
        "qu i t/\nesa/\nrnd",
        "quit esa rnd");
  }

  @ParameterizedTest
  @MethodSource("oneBoard")
  void findsTheBoard(String text) {
    assertThat(GridReader.readOne(text, Language.EN).toText()).isEqualTo("qu i t/e s a/r n d");
  }

  static Stream<String> twoBoards() {
    return Stream.of(
        "abcdefghi\njklmnop.r\n",
        "2\nabcdefghi\njklmnop.r",
        "abcdefghi: 12\njkl/mno/p.r 7",
        "1. abcdefghi\n2. jklmnop.r",
        "abc def ghi\njkl mno p.r",
        "abc\ndef\nghi\n\njkl\nmno\np.r",
        "2\nabc\ndef\nghi\njkl\nmno\np.r",
        "2\n3\nabc\ndef\nghi\n3\njkl\nmno\np.r",
        "Board 1:\nabc\ndef\nghi\nBoard 2:\njkl\nmno\np.r");
  }

  @ParameterizedTest
  @MethodSource("twoBoards")
  void findsEachBoard(String text) {
    assertThat(boards(text)).containsExactly("abc/def/ghi", "jkl/mno/p.r");
  }

  @Test
  void linesThatCouldBeBoardsAreRowsInASquareBelowTheirSizeOrInAGame() {
    assertThat(boards("abcdefghi\n".repeat(9))).hasSize(1);
    assertThat(boards("2 9\n" + "abcdefghi\n".repeat(2))).containsExactly("abcdefghi/abcdefghi");
    assertThat(GridReader.readOne("abcdefghi\n".repeat(2), Language.EN).columns()).isEqualTo(9);
    assertThat(boards("2 3\nabcdef")).containsExactly("abc/def");
    assertThat(boards("4 2\nab\ncd\nef\ngh")).containsExactly("ab/cd/ef/gh");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          4 4~abcd~efgh~ijkl                | line 1: "4 4" is neither the count of the boards nor their size, which is 3x4
          abc de~fghij~klmno                | line 1: "abc de" is not a row of tiles
          abcd~efgh~ijk lm~nopq             | line 3: "ijk lm" is not a row of tiles
          ab~cd~~ef~g~~ij~kl                | board 2: row 2 has 1 tiles, but row 1 has 2
          abcdefghijklmnop~abcdefghijklmnop | this holds 2 boards; give one at a time
          """)
  void namesWhatIsInDoubt(String lines, String message) {
    assertThatThrownBy(() -> GridReader.readOne(lines.replace('~', '\n'), Language.EN))
        .hasMessageStartingWith(message);
  }

  @Property(tries = 2000)
  void aManglingIsReadOrRefusedAndNeverACrash(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> texts = Stream.concat(oneBoard(), twoBoards()).toList();
    StringBuilder text = new StringBuilder(texts.get(random.nextInt(texts.size())));
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(3), "" + "\n\n /,#.x019:".charAt(random.nextInt(12)));
    }
    Throwable thrown = catchThrowable(() -> boards(text.toString()));

    assertThat(thrown == null || thrown instanceof Refusal).as("%s: %s", text, thrown).isTrue();
  }
}
