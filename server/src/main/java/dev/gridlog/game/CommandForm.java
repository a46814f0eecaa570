package dev.gridlog.game;

import java.util.List;

/**
 * A command's type, and the fields that it may carry.
 *
 * @param mayBeSlow whether it can be decided as {@link Decision.Slow}; the sender's later requests
 *     then wait for its reply, which keeps them in order
 */
public record CommandForm(String type, List<String> fields, boolean mayBeSlow) {

  public static CommandForm of(String type, String... fields) {
    return new CommandForm(type, List.of(fields), false);
  }

  public static CommandForm slow(String type, String... fields) {
    return new CommandForm(type, List.of(fields), true);
  }
}
