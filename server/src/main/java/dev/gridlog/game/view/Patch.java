package dev.gridlog.game.view;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One object of a merge patch for one viewer, written out as it is told of changes. Each name may
 * be given once. An object in which nothing changes is left out.
 */
public final class Patch {
  private final JsonWriter json;
  private final Predicate<Viewer> isViewer;
  private final @Nullable Patch parent;
  private final Object ownName;
  private boolean isOpen;

  Patch(JsonWriter json, Predicate<Viewer> isViewer) {
    this(json, isViewer, null, "");
    isOpen = true;
  }

  private Patch(JsonWriter json, Predicate<Viewer> isViewer, @Nullable Patch parent, Object name) {
    this.json = json;
    this.isViewer = isViewer;
    this.parent = parent;
    this.ownName = name;
  }

  /** A field went from one value to another. They are as in {@link View#put}: null is absent. */
  public Patch change(Object name, @Nullable Object before, @Nullable Object after) {
    if (Objects.equals(before, after)) {
      return this;
    } else if (after instanceof View view) {
      return before instanceof View old
          ? in(name, inner -> inner.changeView(old, view))
          : add(name, inner -> inner.changeFields(fieldsOf(before), view.fields));
    }
    JsonWriter.Shape shape = after == null ? null : JsonWriter.shapeOf(after);
    if (before == null || after == null || shape == null) {
      open().field(name, after);
    } else if (shape.isRecord() && before.getClass() == after.getClass()) {
      in(name, inner -> shape.forEachPair(before, after, inner::change));
    } else {
      add(name, inner -> inner.changeFields(fieldsOf(before), fieldsOf(after)));
    }
    return this;
  }

  /** Changes inside an object that is there both before and after. */
  public Patch in(Object name, Consumer<Patch> changes) {
    Patch inner = new Patch(json, isViewer, this, name);
    changes.accept(inner);
    if (inner.isOpen) {
      json.end();
    }
    return this;
  }

  /** Like {@link #in}, for an object that is written even if it stays empty. */
  public Patch add(Object name, Consumer<Patch> changes) {
    return in(name, changes.andThen(Patch::open));
  }

  /** Changes to this object that only one viewer gets. */
  public Patch onlyFor(Viewer viewer, Consumer<Patch> changes) {
    if (isViewer.test(viewer)) {
      changes.accept(this);
    }
    return this;
  }

  /** Finds the changes by showing two states, and so costs as much as they do. */
  public void between(Consumer<View> before, Consumer<View> after) {
    View old = new View(isViewer);
    View fresh = new View(isViewer);
    before.accept(old);
    after.accept(fresh);
    changeView(old, fresh);
  }

  /** A secret that turns public is given whole, so that its owner hears what everyone does. */
  private void changeView(View before, View after) {
    after.fields.forEach(
        (name, value) -> {
          if (before.secrets.contains(name) && !after.secrets.contains(name)) {
            writeWhole(name, before.fields.get(name), value);
          } else {
            change(name, before.fields.get(name), value);
          }
        });
    removeMissing(before.fields, after.fields);
  }

  private void writeWhole(String name, @Nullable Object before, Object after) {
    if (before == null || !(after instanceof View || JsonWriter.shapeOf(after) != null)) {
      change(name, null, after);
      return;
    }
    Map<String, ?> old = fieldsOf(before);
    Map<String, ?> fresh = fieldsOf(after);
    add(
        name,
        inner -> {
          fresh.forEach((field, value) -> inner.writeWhole(field, old.get(field), value));
          inner.removeMissing(old, fresh);
        });
  }

  private void changeFields(Map<String, ?> before, Map<String, ?> after) {
    after.forEach((name, value) -> change(name, before.get(name), value));
    removeMissing(before, after);
  }

  private void removeMissing(Map<String, ?> before, Map<String, ?> after) {
    before.forEach((name, value) -> change(name, after.containsKey(name) ? null : value, null));
  }

  private static Map<String, ?> fieldsOf(@Nullable Object value) {
    return value instanceof View view ? view.fields : JsonWriter.membersOf(value);
  }

  private JsonWriter open() {
    if (!isOpen) {
      requireNonNull(parent).open().begin(ownName);
      isOpen = true;
    }
    return json;
  }
}
