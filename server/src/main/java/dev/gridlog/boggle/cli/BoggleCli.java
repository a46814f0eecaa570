package dev.gridlog.boggle.cli;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.PackedWords;
import dev.gridlog.boggle.lists.Word;
import dev.gridlog.boggle.solver.Lexicon;
import dev.gridlog.boggle.solver.Solver;
import dev.gridlog.boggle.state.Dice;
import dev.gridlog.boggle.words.Points;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.game.cli.SeedOption;
import dev.gridlog.protocol.Wire;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "boggle", description = "Solves Boggle grids, and makes random ones.")
public final class BoggleCli {
  private static final int MAX_SIDE = 5_000;
  private static final int REPORT_MIN_LENGTH = 3;
  private static final List<Integer> REPORT_SIDES =
      List.of(3, 4, 5, 6, 8, 10, 25, 50, 100, 200, 400);
  private static final String GRID_HELP =
      "Such as mmgeuskde, pers/late/sind or 'qu i t/e s a/r n d'; or a file of them, or - for standard input.";

  /** {@code rude} counts those that a game does not, whether they are among the words or not. */
  private record Solved(String grid, List<String> words, int score, @Nullable Integer rude) {}

  @Spec CommandSpec spec;

  @Command(name = "solve", description = "Lists the words on each grid.")
  int solve(
      @Parameters(arity = "1..*", paramLabel = "GRID", description = GRID_HELP) List<String> grids,
      @Option(names = "--words", paramLabel = "FILE", description = WordFiles.HELP)
          @Nullable List<String> files,
      @Option(
              names = "--language",
              paramLabel = "CODE",
              defaultValue = "en",
              description = "en, fr, es, de, it, pt or nl. Default: en")
          Language language,
      @Option(
              names = "--min-length",
              paramLabel = "N",
              defaultValue = "3",
              description = "Default: 3")
          int minLength,
      @Option(names = "--rude", description = "List the built-in list's rude words too.")
          boolean withRude,
      @Option(names = "--json", description = "Print a line of JSON for each grid.") boolean json) {
    List<NamedGrid> boards = read(grids, language);
    WordFiles given = new WordFiles(files, language);
    boolean listsAll = withRude || given.givenFor(language) != null;
    Vocabulary vocabulary = given.load(language);
    Solver solver = new Solver(vocabulary.lexicon());
    for (NamedGrid board : boards) {
      List<Word> all =
          solver.words(board.grid(), minLength).stream().map(vocabulary::describe).toList();
      List<Word> listed = all.stream().filter(word -> listsAll || !word.isRude()).toList();
      int rude = (int) all.stream().filter(Word::isRude).count();
      Solved solved =
          new Solved(
              board.name(),
              listed.stream().map(Word::spelling).toList(),
              Points.ofWords(listed),
              rude == 0 ? null : rude);
      spec.commandLine().getOut().println(json ? Wire.line(solved) : inWords(solved, listsAll));
    }
    return 0;
  }

  private static String inWords(Solved it, boolean listsAll) {
    String note =
        listsAll
            ? "; a game counts %d fewer, as rude"
            : "; %d left out as rude, which --rude lists";
    return "%s: %d words, %d points%s%n%s"
        .formatted(
            it.grid(),
            it.words().size(),
            it.score(),
            it.rude() == null ? "" : note.formatted(it.rude()),
            String.join(" ", it.words()));
  }

  @Command(name = "random", description = "Prints N by N random letters as one word.")
  int random(@Parameters(paramLabel = "N") int side, @Mixin SeedOption seed) {
    if (side < 1 || side > MAX_SIDE) {
      throw new ParameterException(spec.commandLine(), "N must be from 1 to " + MAX_SIDE);
    }
    spec.commandLine().getOut().println(Dice.letters(side, new Random(seed.orRandom())));
    return 0;
  }

  @Command(
      name = "report",
      description =
          "For each grid, the words and the seconds with a quarter, a half and all of the list.")
  int report(
      @Parameters(
              arity = "0..*",
              paramLabel = "GRID",
              description = "Default: random ones, from 3x3 up")
          @Nullable List<String> grids,
      @Option(
              names = "--words",
              paramLabel = "FILE",
              description = "A word list, with a word to a line. Default: the built-in English one")
          @Nullable String file) {
    List<NamedGrid> boards =
        read(
            grids != null
                ? grids
                : REPORT_SIDES.stream().map(side -> Dice.letters(side, new Random())).toList(),
            Language.EN);
    List<String> words =
        file == null
            ? PackedWords.load(Language.EN).letters()
            : requireNonNullElse(
                new WordFiles(List.of(file), Language.EN).givenFor(Language.EN), List.of());
    List<Solver> solvers =
        Stream.of(4, 2, 1)
            .map(
                part ->
                    words.stream()
                        .limit(words.size() / part)
                        .filter(word -> word.length() >= REPORT_MIN_LENGTH))
            .map(part -> new Solver(Lexicon.of(part.toList())))
            .toList();
    // The first grids would otherwise pay for compiling the searches.
    for (int side = 3; side < 30; side++) {
      solvers.get(side % solvers.size()).count(Dice.MIX.roll(side, new Random(side)));
    }
    for (NamedGrid board : boards) {
      StringBuilder line = new StringBuilder(board.name().replaceAll("\\R", "/").replace(' ', ','));
      for (Solver solver : solvers) {
        long start = System.nanoTime();
        int count = solver.count(board.grid());
        line.append(
            String.format(Locale.ROOT, " %d %.3f", count, (System.nanoTime() - start) / 1e9));
      }
      spec.commandLine().getOut().println(line);
    }
    return 0;
  }

  /** Refuses a bad grid before any time goes into the word list. */
  private static List<NamedGrid> read(List<String> grids, Language language) {
    return grids.stream().flatMap(grid -> NamedGrid.in(grid, language).stream()).toList();
  }
}
