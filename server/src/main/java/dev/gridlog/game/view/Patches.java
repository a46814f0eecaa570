package dev.gridlog.game.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Wire;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One merge patch for all who see only what is public, and a whole one for each who sees more. */
public record Patches(ObjectNode shared, Map<Viewer, ObjectNode> personal) {
  private static final View EMPTY = new View(viewer -> false, Set.of());

  /** Follows what is public, and the secrets of the audience. */
  public static Patches between(
      Consumer<View> before, Consumer<View> after, Predicate<Viewer> audience) {
    View old = new View(audience, new HashSet<>());
    View fresh = new View(audience, old.owners);
    before.accept(old);
    after.accept(fresh);
    ObjectNode shared = publicPatch(old, fresh);
    Map<Viewer, ObjectNode> personal = new HashMap<>();
    for (Viewer owner : old.owners) {
      ObjectNode secret = secretPatch(old, fresh, owner);
      if (!secret.isEmpty()) {
        personal.put(owner, merge(shared.deepCopy(), secret));
      }
    }
    return new Patches(shared, personal);
  }

  /** The patch of a viewer, or with null, of a spectator. */
  public ObjectNode seenBy(@Nullable Viewer viewer) {
    return personal.getOrDefault(viewer, shared);
  }

  private static ObjectNode publicPatch(View before, View after) {
    ObjectNode patch = JsonNodeFactory.instance.objectNode();
    after.fields.forEach(
        (name, value) -> {
          Object old = before.fields.get(name);
          if (value instanceof View inner) {
            ObjectNode change = publicPatch(orEmpty(old), inner);
            if (old == null || !change.isEmpty()) {
              patch.set(name, change);
            }
          } else if (!value.equals(old)) {
            patch.set(
                name, MergePatch.between(old == null ? null : Wire.tree(old), Wire.tree(value)));
          }
        });
    for (String name : before.fields.keySet()) {
      if (!after.fields.containsKey(name)) {
        patch.putNull(name);
      }
    }
    return patch;
  }

  private static ObjectNode secretPatch(View before, View after, Viewer owner) {
    View old = orEmpty(before.secrets.get(owner));
    View fresh = orEmpty(after.secrets.get(owner));
    ObjectNode patch = publicPatch(old, fresh);
    // A field that turns public, or secret, stays with its owner.
    for (Map.Entry<String, JsonNode> change : patch.properties()) {
      String name = change.getKey();
      Object from = old.fields.getOrDefault(name, before.fields.get(name));
      Object to = fresh.fields.getOrDefault(name, after.fields.get(name));
      if (from != null
          && to != null
          && before.fields.containsKey(name) != after.fields.containsKey(name)
          && old.fields.containsKey(name) != fresh.fields.containsKey(name)) {
        change.setValue(MergePatch.between(treeOf(from), treeOf(to)));
      }
    }
    after.fields.forEach(
        (name, value) -> {
          if (value instanceof View inner) {
            ObjectNode change = secretPatch(orEmpty(before.fields.get(name)), inner, owner);
            if (!change.isEmpty()) {
              merge(patch.withObjectProperty(name), change);
            }
          }
        });
    return patch;
  }

  private static JsonNode treeOf(Object value) {
    return value instanceof View view ? publicPatch(EMPTY, view) : Wire.tree(value);
  }

  private static View orEmpty(@Nullable Object value) {
    return value instanceof View view ? view : EMPTY;
  }

  /** Unlike applying a patch, this keeps the nulls. */
  private static ObjectNode merge(ObjectNode patch, ObjectNode more) {
    more.forEachEntry(
        (name, value) ->
            patch.set(
                name,
                patch.get(name) instanceof ObjectNode old && value instanceof ObjectNode added
                    ? merge(old, added)
                    : value));
    return patch;
  }
}
