package dev.gridlog.game.view;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object in which a state is shown to one viewer. They get what is public and what is {@link
 * #onlyFor} them, so a secret cannot leak by being left in. Names are whatever {@code toString}
 * gives.
 */
public final class View {
  final Map<String, Object> fields = new LinkedHashMap<>();

  /** The names of the fields that are only for this viewer. */
  final Set<String> secrets = new HashSet<>();

  private final Predicate<Viewer> isViewer;

  View(Predicate<Viewer> isViewer) {
    this.isViewer = isViewer;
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
    return (View) fields.computeIfAbsent(name.toString(), unused -> new View(isViewer));
  }

  /** Adds fields to this object that only one viewer gets. */
  public void onlyFor(Viewer viewer, Consumer<View> show) {
    if (isViewer.test(viewer)) {
      int known = fields.size();
      show.accept(this);
      fields.keySet().stream().skip(known).forEach(secrets::add);
    }
  }
}
