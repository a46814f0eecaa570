package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import dev.gridlog.protocol.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.Stream;

/** Text as editors, spreadsheets and shells save it: in UTF-8, UTF-16 or Windows-1252. */
public final class TextFile {
  public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  /** ICU gives UTF-16 10, and 10 more for each zero byte in the right place, even a stray one. */
  private static final int LITTLE_EVIDENCE = 30;

  private TextFile() {}

  /** ICU guesses from a sample, so it is asked only about UTF-16 that does not begin plainly. */
  public static Charset charsetOf(byte[] bytes) {
    int start = bytes.length < 2 ? 0 : Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort());
    // UTF-16 shows by its byte order mark, or by the zero beside its first letter.
    if (start == 0xFFFE || (start != 0 && (start & 0xFF) == 0)) {
      return UTF_16LE;
    } else if (start == 0xFEFF || (start != 0 && start <= 0xFF)) {
      return UTF_16BE;
    }
    return Stream.of(new CharsetDetector().setText(bytes).detectAll())
        .filter(
            match ->
                match.getName().startsWith("UTF-16") && match.getConfidence() > LITTLE_EVIDENCE)
        .map(match -> Charset.forName(match.getName()))
        .findFirst()
        .orElseGet(() -> isUtf8(bytes) ? UTF_8 : WINDOWS_1252);
  }

  private static boolean isUtf8(byte[] bytes) {
    return Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
  }

  /** Returns the text without its byte order mark, or throws a {@link Refusal} if it is no text. */
  public static String decode(byte[] bytes) {
    return checked(new String(bytes, charsetOf(bytes)));
  }

  /** Like {@link #decode}, for what is already characters. */
  public static String checked(String text) {
    if (text.indexOf('\0') >= 0) {
      throw new Refusal(BAD_REQUEST, "this is not a text file");
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
