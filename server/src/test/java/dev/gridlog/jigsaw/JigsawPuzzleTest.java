package dev.gridlog.jigsaw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridlog.game.grid.Size;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JigsawPuzzleTest {
  private static final String SQUARE = "0 1 2 0\n0 3 1 0\n2 4 0 0\n0 4 3 0";

  @Property(tries = 300)
  void solvesAGeneratedPuzzleOfAnyShape(@ForAll long seed) {
    Random random = new Random(seed);
    Size size = new Size(1 + random.nextInt(9), 1 + random.nextInt(9));
    List<PuzzlePiece> pieces = PieceGenerator.cut(size, random);

    PuzzlePiece[][] solution = new JigsawPuzzle(pieces.get(0), Set.copyOf(pieces)).solve();

    assertThat(solution[0][0]).isSameAs(pieces.get(0));
    assertThat(Stream.of(solution).flatMap(Stream::of)).containsExactlyInAnyOrderElementsOf(pieces);
    assertThat(solution.length).isEqualTo(size.columns() == 1 ? 1 : size.rows());
    PuzzlePiece[][] turned = Assembly.turnInPlace(solution);
    for (int row = 0; row < turned.length; row++) {
      for (int column = 0; column < turned[0].length; column++) {
        List<Integer> sides = turned[row][column].sides();
        assertThat(sides).containsExactlyInAnyOrderElementsOf(solution[row][column].sides());
        assertThat(sides.get(0)).isEqualTo(row == 0 ? 0 : turned[row - 1][column].sides().get(2));
        assertThat(sides.get(3))
            .isEqualTo(column == 0 ? 0 : turned[row][column - 1].sides().get(1));
      }
    }
  }

  @Test
  void solvesTwoPiecesThatAreEqual() {
    PuzzlePiece end = new PuzzlePiece(List.of(7, 0, 0, 0));
    assertThat(new JigsawPuzzle(end, Set.of(end)).solve())
        .isDeepEqualTo(new PuzzlePiece[][] {{end, end}});
  }

  @Test
  void drawsEachPieceTurned() {
    assertThat(Drawing.lines(Assembly.of(PieceReader.read("7 0 0 0\n0 0 7 0")).turnedPieces()))
        .containsExactly(
            "+---------+---------+",
            "|   000   |   000   |",
            "|000   007|007   000|",
            "|   000   |   000   |",
            "+---------+---------+");
  }

  @Test
  void readsPiecesAsPeopleSaveThem() {
    String saved =
        "\ufeffMy puzzle, 2 by 2\r\ntop;right;bottom;left\r\n\r\n\"0\";1;2;0;; # corner\r\n0\t3\t1\t0\r\n[2, 4, 0, 0]\r\n000 004 3.0 0\r\n";

    assertThat(PieceReader.read(saved)).isEqualTo(PieceReader.read(SQUARE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"4", "2", "2 2", "2\n2", "4\n2,2", "4;;;\ntop;right;bottom;left"})
  void readsPastACountOrASize(String head) {
    assertThat(PieceReader.read(head + "\n" + SQUARE)).isEqualTo(PieceReader.read(SQUARE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 4 3 0 | ''                | the piece "0 3 1 0" is the only one with the edge 3
          0 4 3 0 | 0 4 3 0/0 4 3 0   | the piece "0 4 3 0" has the edge 4 as well as two other pieces
          0 4 3 0 | 0 4 3 0/0 0 0 0   | the piece "0 0 0 0" is left over
          0 4 3 0 | 0 3 4 0           | the piece "0 3 4 0" does not fit at row 2, column 2
          0 1 2 0 | 0 1 0 2           | the piece "0 1 0 2" comes first, but is no corner
          0 3 1 0 | #REF! 3 1 0       | line 2: an edge is a whole number from 0 to 2147483647, not "#REF!"
          0 3 1 0 | 0 3 1             | line 2: a piece is four numbers, and this line has 3
          0 1 2 0 | 5/0 1 2 0         | line 1: a piece is four numbers, and 5 is not the count or the size of the 4 that follow
          0 1 2 0 | O 1 2 0           | line 1: an edge is a whole number from 0 to 2147483647, not "O"
          0 3 1 0 | 0 3 2147483648 0  | line 2: an edge is a whole number
          """)
  void namesThePieceOrTheLine(String good, String bad, String message) {
    assertThatThrownBy(
            () -> Assembly.of(PieceReader.read(SQUARE.replace(good, bad.replace('/', '\n')))))
        .hasMessageStartingWith(message);
  }
}
