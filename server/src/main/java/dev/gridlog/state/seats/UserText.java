package dev.gridlog.state.seats;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.protocol.Phrase.phrase;

import com.ibm.icu.text.Normalizer2;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads names and chat lines. Markup in them is kept: whoever shows them shows them as text. */
public final class UserText {
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");
  private static final Pattern INVISIBLE = Pattern.compile("[\\h\\v\\p{Cf}]*");

  /** They draw nothing, or turn the text around. Joiners stay, as emoji and Persian need them. */
  private static final Pattern UNWANTED =
      Pattern.compile(
          "[\\p{Cf}\\u115F\\u1160\\u2800\\u3164\\uFFA0&&[^\\u200C\\u200D\\x{E0020}-\\x{E007F}]]");

  private UserText() {}

  /** A blank name counts as none. */
  public static @Nullable String optionalName(@Nullable String typed) {
    return typed == null || folded(typed).isEmpty() ? null : name(typed);
  }

  static String name(String typed) {
    String visible = folded(typed).isEmpty() ? "" : UNWANTED.matcher(typed).replaceAll("");
    return checkedName(Normalizer2.getNFCInstance().normalize(visible));
  }

  /** Returns it unchanged, if any version could have stored it. */
  public static String savedName(String name) {
    checkedName(name);
    return name;
  }

  /** Whether two names differ only by case, Unicode form or invisible characters. */
  static boolean lookAlike(String one, String other) {
    return folded(one).equals(folded(other));
  }

  private static String folded(String name) {
    String folded = Normalizer2.getNFKCCasefoldInstance().normalize(name);
    return SPACES.matcher(UNWANTED.matcher(folded).replaceAll("")).replaceAll(" ").strip();
  }

  private static String checkedName(String typed) {
    String name = SPACES.matcher(typed).replaceAll(" ").strip();
    if (name.codePoints().anyMatch(Character::isISOControl)) {
      throw new Refusal(BAD_REQUEST, phrase("name must not hold control characters"));
    }
    return checked(
        phrase("name // what a player types in, as the subject of a refusal"),
        name,
        Limits.NAME_CHARACTERS);
  }

  static String chatLine(String text) {
    return checked(
        phrase("text // of a chat message, as the subject of a refusal"),
        text,
        Limits.CHAT_CHARACTERS);
  }

  private static String checked(Phrase field, String text, int maxCharacters) {
    if (isBlank(text)) {
      throw new Refusal(BAD_REQUEST, phrase("{field} must not be blank", field));
    }
    int length = text.codePointCount(0, text.length());
    if (length > maxCharacters) {
      throw new Refusal(
          TOO_LARGE,
          phrase(
              "{field} holds {most} characters at most, not {count}",
              field,
              maxCharacters,
              length));
    }
    if (text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      throw new Refusal(
          BAD_REQUEST, phrase("{field} holds half of a character (a lone surrogate)", field));
    }
    return text;
  }

  private static boolean isBlank(String text) {
    return INVISIBLE.matcher(text).matches();
  }
}
