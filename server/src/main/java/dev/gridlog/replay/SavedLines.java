package dev.gridlog.replay;

import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.SavedText;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** A save file's lines as they arrive, in whichever encoding it was saved. */
public final class SavedLines {
  private final Reader reader;

  /** Absent for one-byte encodings, which are told apart a line at a time. */
  private final @Nullable Charset wide;

  private final Memory.Share memory;
  private final char[] buffer = new char[8192];
  private int position;
  private int filled;
  private long characters;
  private boolean afterReturn;

  /** A long line is held in {@code memory} until the next one is asked for. */
  public SavedLines(InputStream file, Memory.Share memory) throws IOException {
    PushbackInputStream bytes = new PushbackInputStream(file, 2);
    byte[] start = bytes.readNBytes(2);
    bytes.unread(start);
    this.wide = SavedText.utf16Of(start).orElse(null);
    this.reader = new InputStreamReader(bytes, requireNonNullElse(wide, ISO_8859_1));
    this.memory = memory;
  }

  /** The next line, or null at the end. Throws a {@link Refusal} for too much, or for no text. */
  public @Nullable String next() throws IOException {
    StringBuilder line = new StringBuilder();
    while (position < filled || refill(line.length())) {
      char next = buffer[position++];
      boolean endsCrLf = afterReturn && next == '\n';
      afterReturn = next == '\r';
      if (next != '\r' && next != '\n') {
        line.append(next);
      } else if (!endsCrLf) {
        return decode(line);
      }
    }
    return line.isEmpty() ? null : decode(line);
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
    if (characters > Limits.SAVE_FILE_BYTES) {
      throw tooLarge();
    }
    return filled > 0;
  }

  public static Refusal tooLarge() {
    return new Refusal(
        TOO_LARGE, "a save file holds " + (Limits.SAVE_FILE_BYTES >> 20) + " MiB at most");
  }

  private String decode(StringBuilder line) {
    String text = line.toString();
    return wide != null
        ? SavedText.checked(text)
        : SavedText.decodeNarrow(text.getBytes(ISO_8859_1));
  }
}
