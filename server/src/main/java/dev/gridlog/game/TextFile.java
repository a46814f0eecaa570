package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import com.ibm.icu.text.CharsetDetector;
import dev.gridlog.protocol.Refusal;
import java.nio.charset.Charset;
import java.util.stream.Stream;

/** Text as editors, spreadsheets and shells save it: in UTF-8, UTF-16 or Windows-1252. */
public final class TextFile {
  public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  /** ICU gives this much to UTF-16 for bytes that show no sign of it. */
  private static final int NO_EVIDENCE = 10;

  private TextFile() {}

  public static Charset charsetOf(byte[] bytes) {
    return Stream.of(new CharsetDetector().setText(bytes).detectAll())
        .filter(
            match -> match.getName().matches("UTF-(8|16..)") && match.getConfidence() > NO_EVIDENCE)
        .map(match -> Charset.forName(match.getName()))
        .findFirst()
        .orElse(WINDOWS_1252);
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
