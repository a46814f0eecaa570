package dev.gridlog.codec;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.protocol.Refusal;
import org.jspecify.annotations.Nullable;

/** A game's {@code created} event, with the settings that any game may have. */
public record FirstEvent(Object created, Settings settings) {
  /**
   * Each is absent unless it is set.
   *
   * @param sealed nobody is sent the puzzle before the start
   * @param holdClock time in which no node was serving does not count against a round
   * @param daily the date whose puzzle this is
   */
  public record Settings(
      @Nullable Boolean sealed,
      @Nullable Boolean holdClock,
      @Nullable String daily,
      @Nullable Ghost ghost) {
    public static final Settings NONE = new Settings(null, null, null, null);

    public Settings {
      if (daily != null && !daily.matches("\\d{4}-\\d\\d-\\d\\d")) {
        throw new Refusal(BAD_REQUEST, "daily must be a date, like 2026-03-14");
      }
    }

    public boolean seals() {
      return Boolean.TRUE.equals(sealed);
    }

    public boolean holdsClock() {
      return Boolean.TRUE.equals(holdClock);
    }
  }

  /** With no settings, a log's first event is the game's own record. */
  public static FirstEvent of(Object event) {
    return event instanceof FirstEvent first ? first : new FirstEvent(event, Settings.NONE);
  }

  public Object toStore() {
    return settings.equals(Settings.NONE) ? created : this;
  }
}
