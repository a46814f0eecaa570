package dev.gridlog.boggle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridlog.boggle.format.GridReader;
import dev.gridlog.boggle.lists.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
  @Property(tries = 500)
  void bothSearchesFindWhatTryingEveryPathFinds(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> faces = List.of("a", "b", "z", "a", "b", "", random.nextBoolean() ? "ab" : "z");
    int rows = 1 + random.nextInt(4);
    int columns = 1 + random.nextInt(4);
    Grid grid =
        new Grid(
            rows,
            columns,
            random.ints((long) rows * columns, 0, faces.size()).mapToObj(faces::get).toList());
    List<String> list =
        Stream.generate(
                () ->
                    random
                        .ints(1 + random.nextInt(6), 0, 3)
                        .mapToObj(faces::get)
                        .collect(Collectors.joining()))
            .limit(random.nextInt(60))
            .toList();
    List<String> expected =
        list.stream().distinct().sorted().filter(word -> spells(grid, word, List.of())).toList();

    assertThat(new Solver(Lexicon.of(list)).words(grid, 1)).isEqualTo(expected);
    assertThat(Solver.wordsOnce(Lexicon.of(list), grid, 1)).isEqualTo(expected);
  }

  /** All 32 letters are in use, and the words are made of the last, whose bits are the highest. */
  @Property(tries = 500)
  void longTilesAndOtherAlphabetsFindWhatTryingEveryPathFinds(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> faces = List.of("ü", "ñ", "q", "u", "qu", "üñ", "ßüq", "", "ж", "uж");
    List<String> letters = List.of("ü", "ñ", "q", "u", "qu", "ß");
    List<String> list = new ArrayList<>(List.of("abcdefghijklmnopqrstuvwxyzßäéñöü"));
    for (int i = 0; i < 80; i++) {
      list.add(String.join("", draw(letters, 1 + random.nextInt(5), random)));
    }
    Lexicon lexicon = Lexicon.of(list);
    Solver solver = new Solver(lexicon);
    for (int board = 0; board < 3; board++) {
      int rows = 1 + random.nextInt(8);
      int columns = 1 + random.nextInt(8);
      Grid grid = new Grid(rows, columns, draw(faces, rows * columns, random));
      List<String> expected =
          list.stream().distinct().sorted().filter(word -> spells(grid, word, List.of())).toList();

      assertThat(solver.words(grid, 1)).isEqualTo(expected);
      assertThat(Solver.wordsOnce(lexicon, grid, 1)).isEqualTo(expected);
    }
  }

  private static List<String> draw(List<String> faces, int count, Random random) {
    return random.ints(count, 0, faces.size()).mapToObj(faces::get).toList();
  }

  @Test
  void aWordUsesAllOfATileOrNone() {
    Solver solver = new Solver(Lexicon.of(List.of("iraq", "quart", "qat", "uta", "quit")));

    assertThat(solver.words(GridReader.readOne("i r t/. a qu", Language.EN), 1))
        .containsExactly("quart");
  }

  @Test
  void theSmallSearchTakesUpTo64Letters() {
    SmallSearch search = new SmallSearch(Lexicon.of(List.of("qua")));
    List<String> tiles = new ArrayList<>(Collections.nCopies(63, "a"));

    tiles.set(0, "qu");
    assertThat(search.search(new Grid(7, 9, tiles))).isEqualTo(3);
    tiles.set(1, "qu");
    assertThat(search.search(new Grid(7, 9, tiles))).isEqualTo(SmallSearch.DECLINED);
  }

  @Test
  void refusesAListOfMoreThan32Letters() {
    assertThatThrownBy(() -> Lexicon.of(List.of("abcdefghijklmnopqrstuvwxyz", "ßàäéñöü")))
        .hasMessage("a word list may use 32 different letters, not 33");
  }

  private static boolean spells(Grid grid, String rest, List<Integer> path) {
    int last = path.isEmpty() ? -1 : path.get(path.size() - 1);
    int width = grid.columns();
    return rest.isEmpty()
        || IntStream.range(0, grid.tiles().size())
            .filter(
                cell ->
                    !path.contains(cell)
                        && !grid.tiles().get(cell).isEmpty()
                        && rest.startsWith(grid.tiles().get(cell)))
            .filter(
                cell ->
                    last < 0
                        || (Math.abs(cell / width - last / width) <= 1
                            && Math.abs(cell % width - last % width) <= 1))
            .anyMatch(
                cell ->
                    spells(
                        grid,
                        rest.substring(grid.tiles().get(cell).length()),
                        Stream.concat(path.stream(), Stream.of(cell)).toList()));
  }

  /** Without pruning this would run for years, so the limit is no measure of speed. */
  @ParameterizedTest
  @ValueSource(ints = {1, 5, 8, 300})
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aBoardOfOneLetterDoesNotBlowUp(int side) {
    String whole = "a".repeat(side * side);
    Solver solver = new Solver(Lexicon.of(List.of(whole, whole + "a", "a".repeat(20) + "b")));

    assertThat(solver.words(GridReader.readOne(whole, Language.EN), 1)).containsExactly(whole);
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aTypedWordCannotTieUpASession() {
    Grid walledOff = GridReader.readOne("bc" + "a".repeat(8) + "cc" + "a".repeat(88), Language.EN);
    assertThat(walledOff.spells("a".repeat(60) + "b")).isFalse();
    assertThat(walledOff.spells("a".repeat(60))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"abcd", "AB/CD", "a b/c d", "ab\r\ncd\r\n", "a,b,c,d"})
  void readsAGridHoweverItIsTyped(String text) {
    assertThat(GridReader.readOne(text, Language.EN).toRows())
        .containsExactly(List.of("a", "b"), List.of("c", "d"));
  }

  @ParameterizedTest
  @CsvSource({
    "abcde,5 tiles do not make a square",
    "ab/c,row 2 has 1 tiles",
    "ab/c3,a grid holds the letters",
    "/,the grid is empty",
    "abc d/e f,a tile is one or two"
  })
  void saysWhatIsWrongWithAGrid(String text, String message) {
    assertThatThrownBy(() -> GridReader.readOne(text, Language.EN)).hasMessageStartingWith(message);
  }
}
