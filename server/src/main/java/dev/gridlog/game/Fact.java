package dev.gridlog.game;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One piece of the state, and who may know it. A viewer's state is the sum of the facts they may
 * know, so a secret cannot leak by being left in; and a patch is the change in the facts that an
 * event touched, so it cannot disagree with a fresh state.
 *
 * @param owner the only viewer who may know it, or null for everyone
 * @param path where it sits in the state
 * @param value reads the board when called, and returns an immutable value, or null for "absent"
 */
public record Fact(
    @Nullable Viewer owner, List<String> path, Supplier<? extends @Nullable Object> value) {

  public static Fact at(List<String> path, Supplier<? extends @Nullable Object> value) {
    return new Fact(null, path, value);
  }

  public Fact onlyFor(Viewer viewer) {
    return new Fact(viewer, path, value);
  }
}
