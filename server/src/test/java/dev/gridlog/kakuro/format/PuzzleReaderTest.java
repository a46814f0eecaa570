package dev.gridlog.kakuro.format;

import static dev.gridlog.testing.Puzzles.TINY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.testing.Puzzles;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PuzzleReaderTest {
  private static String canonical(String text) {
    return String.join("\n", GridNotation.write(PuzzleReader.read(text)));
  }

  private static String refusalOf(String text) {
    Refusal refusal = catchThrowableOfType(Refusal.class, () -> PuzzleReader.read(text));
    assertThat(refusal).as("a refusal").isNotNull();
    assertThat(refusal.code()).isEqualTo(ErrorCode.BAD_PUZZLE);
    return refusal.getMessage();
  }

  static Stream<String> asPeopleSaveIt() {
    return Stream.of(
        "\ufeff" + TINY.replace("\n", "\r\n") + "\r\n",
        TINY.replace("\n", "\r"),
        "\n\n  " + TINY.replace("\n", "  \n\n  ") + "\n\n",
        TINY.replace(" ", "\t"),
        TINY.replace(" ", "\u00a0 "),
        TINY + "\n\u001a",
        "\\ 04\\0 3\\0\n0\\3 . .\n0\\4 . .");
  }

  @ParameterizedTest
  @MethodSource("asPeopleSaveIt")
  void readsLikeACleanFile(String text) {
    assertThat(canonical(text)).isEqualTo(TINY);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '# 4\\ 3\\ / \\3 . / \\4 . .'          | 'row 2, column 3: this row is too short: it has 2 cells where the others have 3'
          '# 4\\ 3\\ # / \\3 . . / \\4 . .'      | 'row 1, column 4: this row is too long: it has 4 cells where the others have 3'
          '# 4\\ 3\\ / \\3 . . / \\4 ? .'        | 'row 3, column 2: unknown token "?"'
          '# 4\\ 3\\ / \\3 . . / \\4 . 12'       | 'row 3, column 3: unknown token "12"'
          '# 4\\ 3\\ / \\18 . . / \\4 . .'       | 'row 2, column 1: a run of 2 cells cannot make the sum 18 across, only 3 to 17'
          '# 4\\ 2\\ / \\3 . . / \\4 . .'        | 'row 1, column 3: a run of 2 cells cannot make the sum 2 down, only 3 to 17'
          '# \\4 3\\ / \\3 . . / \\4 . .'        | 'row 1, column 2: the clue 4 across has no white cell to its right'
          '# 4\\ 3\\ / \\3 1 . / \\4 1 .'        | 'row 3, column 2: 1 is given twice in one down run'
          '# 4\\ 3\\ / \\3 . . / \\4 2 .'        | 'row 3, column 1: the across run cannot make the sum 4 with its given digits [2]'
          '# 4\\ 3\\ / \\3 . . / \\6 . .'        | 'the across sums add up to 9 and the down sums to 7'
          '# 4\\ 3\\ / \\3 1 2 / \\4 3 1'        | 'the grid has no empty white cell'
          '# 1\\ 2\\ / \\3 . .'                  | 'the grid has 2 rows and 3 columns, but a Kakuro has from 3 to 50'
          ' / '                                  | 'the puzzle is empty'
          """)
  void saysWhereAndWhyAPuzzleIsMalformed(String rows, String message) {
    assertThat(refusalOf(rows.replace(" / ", "\n"))).startsWith(message);
  }

  @Test
  void aRunHoldsNineCells() {
    String above = "# # # # # # # # # # #\n";
    assertThat(canonical(above + "\\45 . . . . . . . . . #\n" + above)).contains("\\45");
    assertThat(refusalOf(above + "\\45 . . . . . . . . . .\n" + above))
        .startsWith("row 2, column 1: the across run is 10 cells long");
  }

  @Test
  void aSideHoldsFiftyCells() {
    String fifty = ("# ".repeat(50) + "\n").repeat(49) + "\\3 . ." + " #".repeat(47);
    assertThat(canonical(fifty).lines()).hasSize(50);
    assertThat(refusalOf("# ".repeat(50) + "\n" + fifty)).startsWith("the grid has 51 rows");
  }

  @Test
  void everyPublishedPuzzleReadsBackAsItWasWritten() {
    for (JsonNode entry : Puzzles.corpus()) {
      assertThat(canonical(entry.toString())).isEqualTo(entry.get("puzzle").asText());
    }
  }
}
