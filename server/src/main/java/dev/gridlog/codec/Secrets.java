package dev.gridlog.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.protocol.Route;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.random.RandomGenerator;

/** The ids that open a session, and the tokens that open a seat. */
public final class Secrets {
  private static final String ID_ALPHABET = Route.ALPHABET;

  /** Almost 59 bits. */
  private static final int ID_LENGTH = 12;

  /** One in 700 million. */
  private static final int CODE_LENGTH = 6;

  private static final int TOKEN_BYTES = 16;

  private static final ThreadLocal<MessageDigest> SHA_256 =
      ThreadLocal.withInitial(Secrets::newDigest);

  private Secrets() {}

  public static String newId(RandomGenerator random) {
    StringBuilder id = new StringBuilder();
    random.ints(ID_LENGTH, 0, ID_ALPHABET.length()).forEach(i -> id.append(ID_ALPHABET.charAt(i)));
    return id.toString();
  }

  /** One whose {@link Route} is the given one, unless that is empty. */
  public static String newWatchId(RandomGenerator random, String route) {
    return route + newId(random).substring(route.length());
  }

  /** An id that was read aloud comes back in any case, perhaps in groups. */
  public static String normalId(String typed) {
    return typed.toLowerCase(Locale.ROOT).replaceAll("[\\s-]", "");
  }

  public static boolean isId(String text) {
    return text.length() == ID_LENGTH && isInAlphabet(text);
  }

  private static boolean isInAlphabet(String text) {
    return text.chars().allMatch(c -> ID_ALPHABET.indexOf(c) >= 0);
  }

  public static String newCode(RandomGenerator random) {
    return newId(random).substring(0, CODE_LENGTH);
  }

  public static boolean isCode(String text) {
    return text.length() == CODE_LENGTH && isInAlphabet(text);
  }

  public static String newToken(RandomGenerator random) {
    byte[] token = new byte[TOKEN_BYTES];
    random.nextBytes(token);
    return HexFormat.of().formatHex(token);
  }

  /** A token is random and long, so its hash needs no salt and no stretching. */
  public static String hashOf(String token) {
    return HexFormat.of().formatHex(sha256(token));
  }

  static byte[] sha256(String text) {
    return sha256(text.getBytes(UTF_8));
  }

  public static byte[] sha256(byte[] bytes) {
    return SHA_256.get().digest(bytes);
  }

  private static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
