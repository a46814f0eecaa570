package dev.gridlog.kakuro.format;

import static dev.gridlog.protocol.Phrase.phrase;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.game.command.Form;
import dev.gridlog.kakuro.puzzle.Flaw;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.PuzzleCheck;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a puzzle in any format that Gridlog knows, as people paste and save it. */
public final class PuzzleReader {
  private static final Pattern LINE_END = Pattern.compile("\\R");

  /** Byte order marks, zero-width spaces, and the end-of-file mark of DOS. */
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x1A]");

  /** A spreadsheet may name its separator on the first line. */
  private static final Pattern SEPARATOR_LINE = Pattern.compile("\\Asep=.$", Pattern.MULTILINE);

  private static final Pattern ANSWER_ROW =
      Pattern.compile("(?m)^\\h*+[#*xX][#*xX\\h,;]*+[1-9][#*xX\\h,;1-9]*+$");

  private static final Phrase FORMATS =
      phrase("a grid of cells with clues like 23\\17, a puzz.link address, or a pzprv3 file");

  private record InJson(String puzzle) {}

  private PuzzleReader() {}

  /** Returns a puzzle that is fit to play, or throws a refusal that says where and why not. */
  public static Puzzle read(String text) {
    return PuzzleCheck.check(readUnchecked(text));
  }

  /** Returns the puzzle as it is written, which a {@link PuzzleCheck} may still find fault with. */
  public static Puzzle readUnchecked(String text) {
    String clean = plain(text);
    if (clean.isBlank()) {
      throw Flaw.ofWhole(phrase("the puzzle is empty"));
    }
    if (clean.strip().startsWith("{")) {
      return readUnchecked(puzzleMember(clean));
    }
    if (Pzprv3.isIn(clean)) {
      return Pzprv3.read(clean);
    }
    // A link in a comment only says where a grid came from.
    if (Link.isIn(clean) && clean.lines().filter(line -> line.contains("\\")).count() < 2) {
      return Link.read(clean);
    }
    List<List<String>> rows = Rows.in(clean);
    if (rows.size() < 2) {
      throw Flaw.ofWhole(
          ANSWER_ROW.matcher(clean).results().count() > 1
              ? phrase(
                  "this grid has digits and no clues, so it looks like an answer; a puzzle is {formats}",
                  FORMATS)
              : phrase("this is not a Kakuro in a known format: {formats}", FORMATS));
    }
    Puzzle puzzle = Dialect.read(ClueOrder.downFirst(rows));
    PuzzleCheck.checkSize(puzzle.rows(), puzzle.columns());
    return puzzle;
  }

  /** Whether a command's argument is a puzzle in itself. */
  public static boolean isAddress(String text) {
    String clean = plain(text);
    return Link.isIn(clean) || Pzprv3.isIn(clean);
  }

  /** Undoes what word processors and web pages do to spaces, dashes, quotes, digits and links. */
  private static String plain(String text) {
    String visible =
        Link.unescape(
            INVISIBLE.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).replaceAll(""));
    return SEPARATOR_LINE
        .matcher(LINE_END.matcher(visible).replaceAll("\n"))
        .replaceFirst("")
        .replaceAll("[\\p{Pd}−]", "-")
        .replaceAll("[“”]", "\"");
  }

  /** A line of {@code kakuro generate --json} holds its puzzle as a string. */
  private static String puzzleMember(String json) {
    if (json.lines().filter(line -> line.startsWith("{")).count() > 1) {
      throw Flaw.ofWhole(phrase("this holds several lines of JSON; give one puzzle at a time"));
    }
    try {
      return Form.of("a puzzle", InJson.class)
          .readKnown(Wire.decodeObject(json.getBytes(UTF_8)))
          .puzzle();
    } catch (Refusal e) {
      throw Flaw.ofWhole(phrase("JSON needs a \"puzzle\" string that holds {formats}", FORMATS));
    }
  }
}
