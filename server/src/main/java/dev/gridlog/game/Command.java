package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;

import dev.gridlog.protocol.Refusal;
import java.util.List;

/**
 * What a seated player asks of the game.
 *
 * @param fields holds no name that the command's {@link CommandForm} lacks
 * @param at the time that the command's events will carry
 * @param head the seq of the newest event
 */
public record Command(String type, Fields fields, PlayerId by, boolean byHost, long at, long head) {
  public boolean isOneOf(List<CommandForm> forms) {
    return forms.stream().anyMatch(form -> form.type().equals(type));
  }

  /** Refuses anyone but the host. */
  public void requireHost() {
    if (!byHost) {
      throw new Refusal(FORBIDDEN, "only the host may " + type);
    }
  }
}
