package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.protocol.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Text in whichever encoding an editor, a spreadsheet or a shell saved it. */
public final class SavedText {
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private SavedText() {}

  /** Returns the text without its byte order mark, or throws a {@link Refusal} if it is no text. */
  public static String decode(byte[] bytes) {
    String text = decodeAsItIs(bytes);
    if (text.indexOf('\0') >= 0) {
      throw new Refusal(BAD_REQUEST, "this is not a text file");
    }
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  private static String decodeAsItIs(byte[] bytes) {
    if (bytes.length >= 2) {
      int first = Byte.toUnsignedInt(bytes[0]);
      int second = Byte.toUnsignedInt(bytes[1]);
      // Without a byte order mark, UTF-16 shows by the zero beside its first letter.
      if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
        return new String(bytes, UTF_16LE);
      }
      if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
        return new String(bytes, UTF_16BE);
      }
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, WINDOWS);
    }
  }
}
