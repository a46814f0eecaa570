package dev.gridlog.archive.save;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.game.text.TextFile;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.Refusal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** A save file's lines as they arrive. */
public final class SaveLines {
  private static final int PAGE_LINES = 1_000;
  private static final int PAGE_CHARACTERS = 128 * 1024;
  private static final int HEAD_BYTES = 32;

  /** A line is held this often over while it is read and decoded, and again while it is parsed. */
  private static final int COPIES_OF_A_LINE = 4;

  private static final int BYTES_PER_JSON_VALUE = 48;

  /** UTF-8, or what a bad byte leaves of it. In Windows-1252 these are nonsense, but for "ÿ". */
  private static final Pattern SIGN_OF_UTF_8 =
      Pattern.compile(
          "[\\x9F\\xC2-\\xF4][\\x80-\\xBF&&[^\\x85\\x92-\\x94\\xA0\\xAB\\xBB]]"
              + "|(?<![A-Z])\\xC3|[\\x81\\x8D\\x8F\\x90\\x9D\\xFF]");

  private final BufferedReader reader;
  private final boolean isWide;
  private long characters;
  private long lineStart;
  private int lineNumber;
  private int firstLineNotInUtf8;
  private boolean hasSignOfUtf8;
  private boolean ended;

  /** A long line is held in {@code memory} until the next one is asked for. */
  public SaveLines(InputStream file, Memory.Share memory) throws IOException {
    PushbackInputStream bytes = new PushbackInputStream(file, HEAD_BYTES);
    byte[] head = bytes.readNBytes(HEAD_BYTES);
    bytes.unread(head);
    Charset charset = TextFile.charsetOf(head);
    // The other two are alike until some letter far into the file, so their bytes are kept.
    isWide = charset.name().contains("UTF-16");
    reader =
        new BufferedReader(
            new InputStreamReader(bytes, isWide ? charset : ISO_8859_1) {
              @Override
              public int read(char[] buffer, int offset, int length) throws IOException {
                requireRoom(memory);
                int count = super.read(buffer, offset, length);
                characters += Math.max(0, count);
                return count;
              }
            });
  }

  private void requireRoom(Memory.Share memory) {
    requireAtMost(characters);
    if (characters - lineStart > Limits.SAVE_LINE_CHARACTERS) {
      throw longLine(lineNumber + 1);
    }
    memory.reserve((characters - lineStart) * COPIES_OF_A_LINE);
  }

  private static Refusal longLine(long line) {
    return new Refusal(
        TOO_LARGE,
        phrase(
            "line {line}: a save file's line holds {most} MiB at most",
            line,
            Limits.SAVE_LINE_CHARACTERS >> 20));
  }

  /** About what a line takes as a tree, which depends more on its values than on its length. */
  public static long parsedBytesOf(String line) {
    long values = line.chars().filter(it -> it == ',' || it == '{' || it == '[').count();
    return (long) line.length() * COPIES_OF_A_LINE + values * BYTES_PER_JSON_VALUE;
  }

  public static void requireAtMost(long bytes) {
    if (bytes > Limits.SAVE_FILE_BYTES) {
      throw new Refusal(
          TOO_LARGE, phrase("a save file holds {most} MiB at most", Limits.SAVE_FILE_BYTES >> 20));
    }
  }

  public boolean hasMore() {
    return !ended;
  }

  /** The next lines, which may be none. Throws a {@link Refusal} for too much, or for damage. */
  public List<String> nextPage() throws IOException {
    List<String> lines = new ArrayList<>();
    for (long start = characters;
        !ended && lines.size() < PAGE_LINES && characters - start < PAGE_CHARACTERS; ) {
      String line = reader.readLine();
      lineNumber++;
      lineStart = characters;
      ended = line == null;
      if (line != null) {
        // The check while reading is out by as much as the reader's buffer.
        if (line.length() > Limits.SAVE_LINE_CHARACTERS) {
          throw longLine(lineNumber);
        }
        lines.add(isWide ? line : decode(line));
      }
    }
    return lines;
  }

  /** A file is in one charset, so one that is partly UTF-8 is damaged where it is not. */
  private String decode(String raw) {
    byte[] bytes = raw.getBytes(ISO_8859_1);
    String text = new String(bytes, UTF_8);
    boolean isUtf8 = Arrays.equals(text.getBytes(UTF_8), bytes);
    hasSignOfUtf8 |= isUtf8 ? text.length() < bytes.length : SIGN_OF_UTF_8.matcher(raw).find();
    firstLineNotInUtf8 = isUtf8 || firstLineNotInUtf8 > 0 ? firstLineNotInUtf8 : lineNumber;
    if (hasSignOfUtf8 && firstLineNotInUtf8 > 0) {
      throw new Refusal(
          BAD_REQUEST,
          phrase("line {line}: a byte in it is damaged, and is not UTF-8", firstLineNotInUtf8));
    }
    return isUtf8 ? text : new String(bytes, TextFile.WINDOWS_1252);
  }
}
