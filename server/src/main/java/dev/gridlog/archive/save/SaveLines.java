package dev.gridlog.archive.save;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.game.TextFile;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A save file's lines as they arrive. */
public final class SaveLines {
  private static final int PAGE_LINES = 1_000;
  private static final int PAGE_CHARACTERS = 128 * 1024;
  private static final int HEAD_BYTES = 32;

  /**
   * Bytes that are UTF-8, or what one bad byte leaves of it, and that no text in Windows-1252 has.
   */
  private static final Pattern SIGN_OF_UTF_8 =
      Pattern.compile(
          "[\\xC2-\\xDE\\x9F][\\x80-\\xBF]|[\\xE0-\\xF4][\\x80-\\xBF]{2}|\\xC3(?![A-Z])|[\\x81\\x8D\\x8F\\x90\\x9D\\xFF]");

  private final Reader reader;
  private final boolean isWide;
  private final Memory.Share memory;
  private final char[] buffer = new char[8192];
  private int position;
  private int filled;
  private long characters;
  private boolean afterReturn;
  private boolean ended;
  private int lineNumber;
  private int firstLineNotInUtf8;
  private boolean hasSignOfUtf8;

  /** A long line is held in {@code memory} until the next one is asked for. */
  public SaveLines(InputStream file, Memory.Share memory) throws IOException {
    PushbackInputStream bytes = new PushbackInputStream(file, HEAD_BYTES);
    byte[] head = bytes.readNBytes(HEAD_BYTES);
    bytes.unread(head);
    Charset charset = TextFile.charsetOf(head);
    // The other two are alike until some letter far into the file, so their bytes are kept until
    // then.
    this.isWide = charset.name().startsWith("UTF-16");
    this.reader = new InputStreamReader(bytes, isWide ? charset : ISO_8859_1);
    this.memory = memory;
  }

  public static void requireAtMost(long bytes) {
    if (bytes > Limits.SAVE_FILE_BYTES) {
      throw new Refusal(
          TOO_LARGE, "a save file holds " + (Limits.SAVE_FILE_BYTES >> 20) + " MiB at most");
    }
  }

  public boolean hasMore() {
    return !ended;
  }

  /** The next lines, which may be none. Throws a {@link Refusal} for too much, or for no text. */
  public List<String> nextPage() throws IOException {
    List<String> lines = new ArrayList<>();
    long start = characters;
    for (String line;
        lines.size() < PAGE_LINES
            && characters - start < PAGE_CHARACTERS
            && (line = nextLine()) != null; ) {
      lineNumber++;
      lines.add(isWide ? TextFile.checked(line) : decode(line));
    }
    return lines;
  }

  private @Nullable String nextLine() throws IOException {
    StringBuilder line = new StringBuilder();
    while (position < filled || refill(line.length())) {
      char next = buffer[position++];
      boolean endsCrLf = afterReturn && next == '\n';
      afterReturn = next == '\r';
      if (next != '\r' && next != '\n') {
        line.append(next);
      } else if (!endsCrLf) {
        return line.toString();
      }
    }
    ended = true;
    return line.isEmpty() ? null : line.toString();
  }

  private boolean refill(int lineSoFar) throws IOException {
    if (lineSoFar > Limits.SAVE_LINE_CHARACTERS) {
      throw new Refusal(
          TOO_LARGE,
          "a save file's line holds " + (Limits.SAVE_LINE_CHARACTERS >> 20) + " MiB at most");
    }
    memory.require((long) lineSoFar * Limits.PARSED_BYTES_PER_BYTE);
    position = 0;
    filled = Math.max(0, reader.read(buffer));
    characters += filled;
    requireAtMost(characters);
    return filled > 0;
  }

  /** A file is in one charset, so one that is partly UTF-8 is damaged where it is not. */
  private String decode(String raw) {
    byte[] bytes = raw.getBytes(ISO_8859_1);
    String text = new String(bytes, UTF_8);
    boolean isUtf8 = Arrays.equals(text.getBytes(UTF_8), bytes);
    hasSignOfUtf8 |= isUtf8 ? text.length() < bytes.length : SIGN_OF_UTF_8.matcher(raw).find();
    firstLineNotInUtf8 = isUtf8 || firstLineNotInUtf8 > 0 ? firstLineNotInUtf8 : lineNumber;
    if (hasSignOfUtf8 && firstLineNotInUtf8 > 0 && raw.indexOf('\0') < 0) {
      throw new Refusal(
          BAD_REQUEST,
          "line " + firstLineNotInUtf8 + ": a byte in it is damaged, and is not UTF-8");
    }
    return TextFile.checked(isUtf8 ? text : new String(bytes, TextFile.WINDOWS_1252));
  }
}
