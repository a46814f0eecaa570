package dev.gridlog.protocol;

import java.util.random.RandomGenerator;

/**
 * A game's routing key, on which a proxy hashes to send all of the game's sockets and calls to one
 * node. It is too short to open anything.
 */
public final class Route {
  /** The query parameter that carries it. */
  public static final String PARAMETER = "route";

  /** The header that gives it in the answer to {@code HEAD /api/sessions/ID}. */
  public static final String HEADER = "Gridlog-Route";

  /** That of ids too: without 0, 1, i, l, o and u, which are mistaken for each other or for v. */
  public static final String ALPHABET = "23456789abcdefghjkmnpqrstvwxyz";

  private static final int LENGTH = 4;

  private Route() {}

  public static String of(String watchId) {
    return watchId.substring(0, LENGTH);
  }

  /** A game that is created on a socket with this route gets it as its own. */
  public static String pick(RandomGenerator random) {
    StringBuilder route = new StringBuilder();
    random.ints(LENGTH, 0, ALPHABET.length()).forEach(i -> route.append(ALPHABET.charAt(i)));
    return route.toString();
  }

  public static boolean isOne(String text) {
    return text.length() == LENGTH && text.chars().allMatch(c -> ALPHABET.indexOf(c) >= 0);
  }
}
