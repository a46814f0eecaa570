package dev.gridlog.kakuro.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gridlog.kakuro.deduction.Grade;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Solutions;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Puzzles;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
  /** It has a black cell inside, a clue with both sums, and rows that end in white and in black. */
  private static final String GRID =
      """
      # 4\\ 7\\ #
      \\3 . . 4\\
      \\8 . . .
      # \\4 . .""";

  private static final String PZPRV3 =
      "pzprv3\nkakuro\n3\n3\n0 4 7 0 \n3 . . 0,4 \n8 . . . \n0 4,0 . . \n. . . \n. . . \n. . . ";
  private static final String LINK = "https://puzz.link/p?kakuro/3/3/l40m04l4738";
  private static final String CSV = "\\,4\\,7\\,\\\n\\3,,,4\\\n\\8,,,\n\\,\\4,,";
  private static final String COMMA = "4 4\n- 4, 7, -\n,3 0 0 4,\n,8 0 0 0\n- ,4 0 0";

  private static String canonical(String text) {
    return String.join("\n", GridNotation.write(PuzzleReader.read(text)));
  }

  static Stream<String> spellings() {
    return Stream.of(
        "# Made on a train\n\n" + GRID.replace("#", "\\").replace(".", "___"),
        "Sunday Kakuro 12:30, 4 x 4\n" + GRID + "\nGood luck!",
        "# from " + LINK.replace("38", "83") + "\n" + GRID,
        "| x | 4\\ | 7\\ | x |\n|---|---|---|---|\n| \\3 | - | - | 4\\ |\n| \\8 | - | - | - |\n| x | \\4 | - | - |",
        CSV,
        CSV.replace(',', ';'),
        CSV.replace(',', '\t'),
        CSV.replace(',', '\t').replaceAll("(?m)\t+$", ""),
        "sep=,\nMy puzzle,,,,,\n,,,,,\n" + CSV.replaceAll("(?m)^.*$", ",$0,") + "\n,,,,,",
        CSV.replaceAll("[^,\n]+", " \"$0\" "),
        GRID.replace(' ', ';').replace("#", ""),
        GRID.replace(" ", "\t\t"),
        GRID.replaceAll("(?m)^.*$", "\"$0\""),
        "4 4\n"
            + GRID.replace('#', '-').replace('.', '0')
            + "\n\n- - - -\n- 1 2 -\n- 3 4 1\n- - 1 3",
        "4 4 SPACE\n" + GRID.replace('#', '\\').replace('.', 'x') + "\nsolved in 2 minutes",
        GRID.replace('#', '\\').replace('\\', ':').replace('.', '_'),
        "# 4\\0 7\\0 #\n0\\3 – – 4\\0\n0\\8 – – –\n# 0\\4 – –",
        COMMA,
        COMMA.replace(' ', ';'),
        COMMA.replaceAll("\\S+", "\"$0\"").replace(' ', ','),
        "-1 4: 7: -1\n:3 0 0 4:\n:8 0 0 0\n-1 :4 0 0",
        "4,4\n*,C4,C7,*\nF3,?,?,C4\nF8,?,?,?\n*,F4,?,?",
        "Kakuro v2\nB 4v 7v B\n3h W W 4v\n8h W W W\nB 4h W W",
        "12/25 Sunday\n" + GRID,
        GRID.replace('.', '0').replace('#', '.'),
        "A B C D\n" + GRID,
        "4,4\n" + GRID,
        "3 3\n" + GRID,
        GRID.replace('\\', '/').replace("#", "XX"),
        GRID.replace('\\', '|'),
        GRID.replace('\\', ';'),
        GRID.replace('\\', '-').replace(' ', ',').replace(".", ""),
        "x\\x 4\\x 7\\x x\\x\n--\\3 o o 4\\-1\n-\\8 o o o\nx\\x *\\4 o o",
        "w=4\nh=4\nX,(4/0),(7/0),X\n(0/3),0,0,(4/0)\n(0/8),0,0,0\nX,(0/4),0,0",
        "[['B', (0, 4), (0, 7), 'B'],\n [(3, 0), 0, 0, (0, 4)],\n [(8, 0), 0, 0, 0],\n ['B', (4, 0), 0, 0]]",
        "# /4 /7 #\n3/ . . /4\n8/ . . .\n# 4/ . .",
        LINK.replace("https://", ""),
        LINK.replace("?", "?type=player&"),
        LINK.replace("/", "%2F") + "&fbclid=abc",
        "https://example.org/out?to=" + URLEncoder.encode(LINK.replace("/3", "%2f3"), UTF_8),
        "https://puzz.link/p?type=player&" + PZPRV3.replace('\n', '/').replace(" ", "%20"),
        "puzz.link/p?type=editor&" + URLEncoder.encode(PZPRV3.replace('\n', '/'), UTF_8),
        LINK,
        "Try this: http://pzv.jp/p.html?kakuro/3/3/l4-m-4l4738/",
        PZPRV3,
        "My puzzle\n" + PZPRV3.replace("0,4", "-1,4").replace(' ', '\t'),
        PZPRV3.replace('\n', '/'),
        Wire.tree(Map.of("puzzle", GRID)).toString());
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void everySpellingIsTheSamePuzzle(String text) {
    assertThat(canonical(text)).isEqualTo(GRID);
  }

  @ParameterizedTest
  @ValueSource(strings = {"C4F3", "f3c4", "(F3,C4)", "3F/4C", "F:3_C:4"})
  void theLettersSayWhichSumIsWhich(String clue) {
    assertThat(canonical("5 4\n* * C3 C5 *\n* %s ? ? *\nF6 ? ? ? *\nF3 ? * * *".formatted(clue)))
        .isEqualTo("# # 3\\ 5\\ #\n# 4\\3 . . #\n\\6 . . . #\n\\3 . # # #");
  }

  static Stream<List<String>> doubtful() {
    return Stream.of(
        List.of("  ####\n  #12#\n  #341\n  ##13", "this grid has digits and no clues"),
        List.of("# # #\n# 1 2\n# 3 1", "this grid has digits and no clues"),
        List.of("0 0 1 2\n0 3 1 0\n2 4 0 0\n3 0 0 4", "this is not a Kakuro in a known format"),
        List.of("* C4 C3\nF3 ? ?\nG4 ? ?", "row 3, column 1: unknown token \"g4\""),
        List.of(
            GRID.replace('#', '-').replace('.', '-'),
            "row 1, column 1: \"-\" could mean two things"),
        List.of(GRID.replace("\\3 .", "\\3 x"), "row 2, column 2: unknown token \"x\""),
        List.of(GRID.replace("4\\ 7\\", "4/ 7/"), "row 1, column 2: unknown token \"4/\""),
        List.of(GRID + "\n\n" + GRID, "line 6 starts a second puzzle"),
        List.of(CSV.replace("\\8,,,", "\\8,,"), "row 3, column 4: this row is too short"),
        List.of(
            COMMA.replace("4 4", "5 4"),
            "the size line says 5 rows and 4 columns, but the grid has 4 and 4"),
        List.of(
            COMMA.replace("4 4", "3 4"),
            "the size line says 3 rows and 4 columns, but the grid has 4 and 4"),
        List.of(LINK.substring(0, LINK.length() - 1), "the link is cut short"),
        List.of(LINK + "4", "the link goes on after the puzzle ends"),
        List.of(LINK + "\n" + LINK.replace("38", "83"), "this holds 2 links"),
        List.of(LINK.replace("kakuro", "sudoku"), "this is not a Kakuro in a known format"),
        List.of(
            PZPRV3.substring(0, PZPRV3.indexOf("8 .")),
            "the file is cut short: it has 2 of its 4 rows"),
        List.of(PZPRV3.replace("kakuro", "nurikabe"), "a pzprv3 file begins with pzprv3, kakuro"));
  }

  @ParameterizedTest
  @MethodSource("doubtful")
  void neverGuesses(List<String> textAndMessage) {
    assertThatThrownBy(() -> canonical(textAndMessage.get(0)))
        .hasMessageStartingWith(textAndMessage.get(1));
  }

  @Test
  void writesLinksAndPzprv3() {
    assertThat(Link.write(PuzzleReader.read(GRID))).isEqualTo(LINK);
    assertThat(Pzprv3.write(PuzzleReader.read(GRID))).isEqualTo(PZPRV3);
    assertThatThrownBy(() -> Link.write(PuzzleReader.read(GRID.replace("\\3 .", "\\3 1"))))
        .hasMessage("row 2, column 2: a puzz.link address cannot hold a given digit");
  }

  @Test
  void writesEveryPublishedLinkAsPuzzLinkDoes() throws IOException {
    for (String line : Files.readAllLines(Puzzles.published("corpus-urls.tsv"))) {
      Puzzle puzzle = PuzzleReader.read(line);

      assertThat(Link.write(puzzle)).endsWith(line.substring(line.indexOf('?')));
      assertThat(PuzzleReader.read(Pzprv3.write(puzzle)).squares()).isEqualTo(puzzle.squares());
    }
  }

  @Test
  void theExamplesHaveOneSolutionEach() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("../examples/kakuro"))) {
      List<Path> examples = files.toList();
      assertThat(examples).isNotEmpty();
      for (Path file : examples) {
        Puzzle puzzle = PuzzleReader.read(Files.readString(file));
        assertThat(file.getFileName().toString())
            .startsWith(Level.of(Grade.of(puzzle, () -> {})) + "-");
        assertThat(ExactSolver.solve(puzzle, () -> {}).count()).isEqualTo(Solutions.Count.UNIQUE);
      }
    }
  }

  @Property(tries = 2000)
  void aManglingIsReadOrRefusedAndNeverACrash(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> texts = spellings().toList();
    StringBuilder text = new StringBuilder(texts.get(random.nextInt(texts.size())));
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      String typo = String.valueOf("\\,;|\t\n \"#.-x09/:{".charAt(random.nextInt(17)));
      text.replace(at, at + random.nextInt(3), typo);
    }
    Throwable thrown = catchThrowable(() -> canonical(text.toString()));

    assertThat(thrown == null || thrown instanceof Refusal).as("%s: %s", text, thrown).isTrue();
  }
}
