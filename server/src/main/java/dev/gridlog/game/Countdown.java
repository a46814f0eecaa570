package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.protocol.Refusal;
import java.util.OptionalLong;

/** The seconds between a host's {@code start} and the beginning of play. */
public final class Countdown {
  private static final int LONGEST_SECONDS = 60;

  private Countdown() {}

  /** When the command's countdown ends, if it asks for one. */
  public static OptionalLong endOf(Command start) {
    int seconds = start.fields().integer("countdown", 0, LONGEST_SECONDS, 0);
    return seconds == 0 ? OptionalLong.empty() : OptionalLong.of(start.at() + seconds * 1_000L);
  }

  /** Refuses a countdown in a save file that no command could have asked for. */
  public static void vet(long startsAt, Stamp stamp) {
    if (startsAt < stamp.at() || startsAt > stamp.at() + LONGEST_SECONDS * 1_000L) {
      throw new Refusal(BAD_REQUEST, "startsAt must be within a minute after at");
    }
  }
}
