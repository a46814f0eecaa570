package dev.gridlog.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gridlog.game.view.Viewer;

/** A seat in a session: {@code p1}, {@code p2} and so on, in the order they were taken. */
public record PlayerId(int number) implements Viewer, Comparable<PlayerId> {

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static PlayerId parse(String name) {
    if (!name.startsWith("p")) {
      throw new IllegalArgumentException("not a player: " + name);
    }
    return new PlayerId(Integer.parseInt(name, 1, name.length(), 10));
  }

  @Override
  public int compareTo(PlayerId other) {
    return Integer.compare(number, other.number);
  }

  @JsonValue
  @Override
  public String toString() {
    return "p" + number;
  }
}
