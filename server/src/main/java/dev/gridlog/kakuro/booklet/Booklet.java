package dev.gridlog.kakuro.booklet;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.grid.Size;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.format.Link;
import dev.gridlog.kakuro.generator.Generator;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.protocol.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to print. All but {@code server} have defaults.
 *
 * @param server the address at which the QR codes open the puzzles
 * @param title like those after it, is printed as it is given, in the reader's language
 */
public record Booklet(
    @Range(min = 1, max = Booklet.MOST_PUZZLES) @Nullable Integer count,
    @Nullable String size,
    @Nullable Level level,
    @Nullable Integer perPage,
    @Nullable Paper paper,
    String server,
    @Nullable Long seed,
    @Nullable String title,
    @Nullable String levelName,
    @Nullable String answers,
    @Nullable String scan) {
  public static final int MOST_PUZZLES = 100;
  public static final int USUAL_COUNT = 12;
  public static final int USUAL_PER_PAGE = 2;
  private static final int LONGEST_WORDS = 60;

  public enum Paper {
    @JsonProperty("a4")
    A4,
    @JsonProperty("letter")
    LETTER
  }

  /** One puzzle, with its caption and the link that opens it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Entry(int number, Puzzle puzzle, int[] solution, String about, String link) {}

  public Booklet {
    if (count != null && (count < 1 || count > MOST_PUZZLES)) {
      throw new Refusal(BAD_REQUEST, "count must be from 1 to " + MOST_PUZZLES);
    } else if (perPage != null && !Set.of(1, 2, 4).contains(perPage)) {
      throw new Refusal(BAD_REQUEST, "a page holds 1, 2 or 4 puzzles, not " + perPage);
    } else if (!server.matches("https?://[!-~&&[^?#]]{1,200}")) {
      throw new Refusal(BAD_REQUEST, "server must be a web address, like http://192.168.1.5:7070");
    } else if (Stream.of(title, levelName, answers, scan)
        .anyMatch(it -> it != null && it.length() > LONGEST_WORDS)) {
      throw new Refusal(
          BAD_REQUEST, "a title or a label holds " + LONGEST_WORDS + " characters at most");
    }
  }

  public byte[] toPdf(TimeLimit limit) {
    Size sides = Generator.size(requireNonNullElse(size, Generator.DEFAULT_SIZE));
    String heading = requireNonNullElse(title, "Kakuro");
    try (PdfPages pdf = new PdfPages(paper == Paper.LETTER, heading)) {
      Stream.of(title, levelName, answers, scan)
          .filter(Objects::nonNull)
          .forEach(pdf::requirePrintable);
      List<Entry> entries = entries(sides, limit);
      Layout layout = new Layout(pdf);
      layout.puzzles(
          entries,
          requireNonNullElse(perPage, USUAL_PER_PAGE),
          heading,
          requireNonNullElse(scan, "Scan to play"));
      layout.answers(entries, requireNonNullElse(answers, "Answers"));
      return pdf.toBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Entry> entries(Size sides, TimeLimit limit) {
    Generator generator = new Generator(seed != null ? seed : new Random().nextLong());
    List<Entry> entries = new ArrayList<>();
    for (int number = 1; number <= requireNonNullElse(count, USUAL_COUNT); number++) {
      Generator.Made made = generator.next(sides, level, limit);
      String named = made.level().name().charAt(0) + made.level().toString().substring(1);
      String link = Link.write(made.puzzle());
      entries.add(
          new Entry(
              number,
              made.puzzle(),
              ExactSolver.solve(made.puzzle(), limit).first(),
              "%s · %d × %d"
                  .formatted(
                      level != null && levelName != null ? levelName : named,
                      sides.rows(),
                      sides.columns()),
              server.replaceFirst("/*$", "/") + link.substring(link.indexOf('?'))));
    }
    return entries;
  }
}
