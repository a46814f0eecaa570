package dev.gridlog.game.text;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import dev.gridlog.protocol.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.stream.Stream;

/** Text as editors, spreadsheets and shells save it: in UTF-8, UTF-16 or Windows-1252. */
public final class TextFile {
  public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  /** By ICU's names. In both kinds of UTF-16, a byte order mark has the last word. */
  private static final Map<String, Charset> UNICODE =
      Map.of("UTF-8", UTF_8, "UTF-16BE", UTF_16, "UTF-16LE", Charset.forName("x-UTF-16LE-BOM"));

  /** ICU gives this much to UTF-16 for one stray zero byte. */
  private static final int NO_EVIDENCE = 20;

  private TextFile() {}

  public static Charset charsetOf(byte[] bytes) {
    // Without a line end, a last letter in Windows-1252 would pass for UTF-8 that was cut off.
    byte[] lines =
        ByteBuffer.allocate(bytes.length + 2).put(bytes).putShort((short) 0x0A0A).array();
    return Stream.of(new CharsetDetector().setText(lines).detectAll())
        .filter(match -> match.getConfidence() > NO_EVIDENCE)
        .flatMap(match -> Stream.ofNullable(UNICODE.get(match.getName())))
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
      throw new Refusal(BAD_REQUEST, phrase("this is not a text file"));
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
