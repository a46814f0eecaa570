package dev.gridlog.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.random.RandomGenerator;

/** The ids that open a session, and the tokens that open a seat. */
public final class Secrets {
  /** Without 0, 1, i, l, o and u, which are mistaken for each other or for v. */
  private static final String ID_ALPHABET = "23456789abcdefghjkmnpqrstvwxyz";

  /** Almost 59 bits. */
  private static final int ID_LENGTH = 12;

  private static final int TOKEN_BYTES = 16;

  private static final ThreadLocal<MessageDigest> SHA_256 =
      ThreadLocal.withInitial(Secrets::newDigest);

  private Secrets() {}

  public static String newId(RandomGenerator random) {
    StringBuilder id = new StringBuilder();
    random.ints(ID_LENGTH, 0, ID_ALPHABET.length()).forEach(i -> id.append(ID_ALPHABET.charAt(i)));
    return id.toString();
  }

  /** An id that was read aloud comes back in any case, perhaps in groups. */
  public static String normalId(String typed) {
    return typed.toLowerCase(Locale.ROOT).replaceAll("[\\s-]", "");
  }

  public static boolean isId(String text) {
    return text.length() == ID_LENGTH && text.chars().allMatch(c -> ID_ALPHABET.indexOf(c) >= 0);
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
