package dev.gridlog.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** A seat in a session: {@code p1}, {@code p2} and so on, in the order they were taken. */
public record PlayerId(int number) implements Viewer {

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static PlayerId parse(String name) {
    if (!name.startsWith("p")) {
      throw new IllegalArgumentException("not a player: " + name);
    }
    return new PlayerId(Integer.parseInt(name, 1, name.length(), 10));
  }

  @JsonValue
  @Override
  public String toString() {
    return "p" + number;
  }
}
