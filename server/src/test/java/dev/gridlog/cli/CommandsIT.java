package dev.gridlog.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.testing.Json;
import dev.gridlog.testing.Program;
import dev.gridlog.testing.Puzzles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsIT {
  private static final String SAVE =
      Path.of("src/test/resources/golden/coop.gridlog").toAbsolutePath().toString();

  @TempDir Path folder;

  private record Outcome(int status, String out, String errors) {}

  private Outcome run(String input, String... arguments) throws IOException {
    try (Program program = new Program(folder, Map.of("LC_ALL", "C"), arguments)) {
      try (OutputStream keys = program.process.getOutputStream()) {
        keys.write(input.getBytes(UTF_8));
      }
      return new Outcome(program.exitStatus(), program.out(), program.errors());
    }
  }

  @Test
  void solveGivesALineAFileAndTheWorstStatus() throws IOException {
    Files.writeString(folder.resolve("notepad.txt"), "\ufeff" + Puzzles.TINY, UTF_16LE);
    Outcome outcome =
        run(
            "# 4\\ 4\\\n\\3 . .\n\\5 . .",
            "kakuro",
            "solve",
            "--json",
            "notepad.txt",
            "missing",
            "-");

    assertThat(outcome.out().lines().map(Json::json))
        .containsExactly(
            Json.json(
                "{'file':'notepad.txt','status':'unique','solution':['###','#12','#31'],'level':'easy'}"),
            Json.json("{'file':'missing','error':'there is no such file'}"),
            Json.json("{'file':'-','status':'none'}"));
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void aGeneratedPuzzleConvertsAndIsExplained() throws IOException {
    String grid = run("", "kakuro", "generate", "--size", "6x7", "--level", "hard").out();
    String link = run(grid, "kakuro", "convert", "-", "--to", "url").out().strip();
    Outcome solved = run("", "kakuro", "solve", "--steps", link.replace("https://", ""));

    assertThat(link).startsWith("https://puzz.link/p?kakuro/6/5/");
    assertThat(solved.out()).contains("a unique solution; the level is hard", "So this cell is");
    assertThat(solved.status()).isZero();
  }

  @Test
  void convertWarnsOfUnequalTotals() throws IOException {
    Outcome outcome = run(Puzzles.TINY.replace("\\4", "\\5"), "kakuro", "convert", "-");

    assertThat(outcome.out()).contains("\\5 . .");
    assertThat(outcome.errors()).contains("the across sums add up to 8 and the down sums to 7");
    assertThat(outcome.status()).isZero();
  }

  @Test
  void boggleSolvesTheBoardsInAFileAndNeverItsName() throws IOException {
    Files.writeString(folder.resolve("board.txt"), "2\nemuxxxxxx\nowlxxxxxx\n");
    Files.writeString(folder.resolve("birds.dic"), "3\nboar/S\nemu/S\nowl/S\n");
    Outcome solved = run("", "boggle", "solve", "--json", "--words", "birds.dic", "board.txt");
    Outcome missing = run("", "boggle", "solve", "--words", "birds.dic", "beard.txt");

    assertThat(solved.out().lines().map(Json::json))
        .containsExactly(
            Json.json("{'grid':'emu/xxx/xxx','words':['emu'],'score':1}"),
            Json.json("{'grid':'owl/xxx/xxx','words':['owl'],'score':1}"));
    assertThat(solved.errors()).contains("read 3 words, without the endings");
    assertThat(missing.errors()).contains("\"beard.txt\": there is no such file");
    assertThat(missing.status()).isEqualTo(2);
  }

  @Test
  void aGridOfOneRowIsNamedByItsLetters() throws IOException {
    Files.writeString(folder.resolve("row.txt"), "emus/\n");

    assertThat(
            Json.json(run("", "boggle", "solve", "--json", "row.txt").out()).get("grid").asText())
        .isEqualTo("emus");
  }

  @Test
  void aWordListTooLargeForTheHeapStopsTheServerFromStarting() throws IOException {
    Random random = new Random(1);
    Files.write(
        folder.resolve("huge.txt"),
        Stream.generate(() -> random.ints(24, 'a', 'z' + 1).toArray())
            .map(letters -> new String(letters, 0, letters.length))
            .limit(500_000)
            .toList());
    List<String> serve =
        List.of("-Xmx256m", "-jar", Program.JAR, "serve", "--port", "0", "--words", "huge.txt");

    try (Program server = new Program(folder, Map.of(), serve)) {
      assertThat(server.exitStatus()).isEqualTo(2);
      assertThat(server.errors())
          .startsWith("gridlog: --words huge.txt: its words need over")
          .contains("raise Java's -Xmx");
    }
  }

  @Test
  void replayShowsBoardsAndCaptionsAStepAtATime() throws IOException {
    assertThat(run("", "replay", SAVE, "--speed", "0").out())
        .contains("Ann wrote 9 in r2c2.", "|  9! |", "größer <U+001B>[2J");
    assertThat(run("\nq\n", "replay", SAVE, "--step").out())
        .contains("2. Ann joined.")
        .doesNotContain("3. ");
  }

  @Test
  void replayRefusesADamagedSave() throws IOException {
    Outcome outcome =
        run(Files.readString(Path.of(SAVE)).replace("\"seq\":3", "\"seq\":4"), "replay", "-");

    assertThat(outcome.errors()).startsWith("gridlog: -: line 4: seq is 4 where 3 is due");
    assertThat(outcome.status()).isEqualTo(1);
  }
}
