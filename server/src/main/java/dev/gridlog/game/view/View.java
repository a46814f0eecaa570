package dev.gridlog.game.view;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object that a state is shown in. A viewer gets what is public and what is {@link #onlyFor}
 * them, so a secret cannot leak by being left in. Names are whatever {@code toString} gives.
 */
public final class View {
  final Map<String, Object> fields = new LinkedHashMap<>();
  final Map<Viewer, View> secrets = new HashMap<>();

  /** Those for whom there is a secret anywhere in the whole view. */
  final Set<Viewer> owners;

  private final Predicate<Viewer> audience;

  View(Predicate<Viewer> audience, Set<Viewer> owners) {
    this.audience = audience;
    this.owners = owners;
  }

  /** Adds a field, unless its value is null. A value is immutable, and Jackson writes it. */
  public View put(Object name, @Nullable Object value) {
    if (value != null) {
      fields.put(name.toString(), value);
    }
    return this;
  }

  /** Adds a field that is either {@code true} or absent. */
  public View flag(Object name, boolean isSet) {
    return put(name, isSet ? true : null);
  }

  /** The object of this name, which is there even if it stays empty. */
  public View in(Object name) {
    return (View) fields.computeIfAbsent(name.toString(), unused -> new View(audience, owners));
  }

  /** Adds fields to this object that only one viewer gets. */
  public void onlyFor(Viewer viewer, Consumer<View> show) {
    if (audience.test(viewer)) {
      owners.add(viewer);
      show.accept(secrets.computeIfAbsent(viewer, unused -> new View(audience, owners)));
    }
  }
}
