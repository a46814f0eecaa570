package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.protocol.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;

/** Text in whichever encoding an editor, a spreadsheet or a shell saved it. */
public final class SavedText {
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private SavedText() {}

  /** Returns the text without its byte order mark, or throws a {@link Refusal} if it is no text. */
  public static String decode(byte[] bytes) {
    return utf16Of(bytes)
        .map(wide -> checked(new String(bytes, wide)))
        .orElseGet(() -> decodeNarrow(bytes));
  }

  /** The encoding of a file that begins with these bytes, if it is UTF-16. */
  public static Optional<Charset> utf16Of(byte[] start) {
    if (start.length >= 2) {
      int first = Byte.toUnsignedInt(start[0]);
      int second = Byte.toUnsignedInt(start[1]);
      // Without a byte order mark, UTF-16 shows by the zero beside its first letter.
      if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
        return Optional.of(UTF_16LE);
      }
      if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
        return Optional.of(UTF_16BE);
      }
    }
    return Optional.empty();
  }

  /** Like {@link #decode}, for what is known not to be UTF-16. */
  public static String decodeNarrow(byte[] bytes) {
    try {
      return checked(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException notUtf8) {
      return checked(new String(bytes, WINDOWS));
    }
  }

  /** Like {@link #decode}, for what is already characters. */
  public static String checked(String text) {
    if (text.indexOf('\0') >= 0) {
      throw new Refusal(BAD_REQUEST, "this is not a text file");
    }
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }
}
