package dev.gridlog.state.seats;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;

import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads names and chat lines. They are kept as typed: whoever shows them shows them as text. */
public final class UserText {
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");
  private static final Pattern INVISIBLE = Pattern.compile("[\\h\\v\\p{Cf}]*");

  private UserText() {}

  /** A blank name counts as none. */
  public static @Nullable String optionalName(@Nullable String typed) {
    return typed == null || isBlank(typed) ? null : name(typed);
  }

  static String name(String typed) {
    String name = SPACES.matcher(typed).replaceAll(" ").strip();
    if (name.codePoints().anyMatch(Character::isISOControl)) {
      throw new Refusal(BAD_REQUEST, "name must not hold control characters");
    }
    return checked("name", name, Limits.NAME_CHARACTERS);
  }

  static String chatLine(String text) {
    return checked("text", text, Limits.CHAT_CHARACTERS);
  }

  private static String checked(String field, String text, int maxCharacters) {
    if (isBlank(text)) {
      throw new Refusal(BAD_REQUEST, field + " must not be blank");
    }
    int length = text.codePointCount(0, text.length());
    if (length > maxCharacters) {
      throw new Refusal(
          TOO_LARGE,
          "%s holds %d characters at most, not %d".formatted(field, maxCharacters, length));
    }
    if (text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      throw new Refusal(BAD_REQUEST, field + " holds half of a character (a lone surrogate)");
    }
    return text;
  }

  private static boolean isBlank(String text) {
    return INVISIBLE.matcher(text).matches();
  }
}
