package dev.gridlog.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON Merge Patch (RFC 7396). No argument is changed; results share nodes with the arguments. */
public final class MergePatch {
  private MergePatch() {}

  /** Returns {@code target} with {@code patch} applied. */
  public static JsonNode apply(@Nullable JsonNode target, JsonNode patch) {
    if (!patch.isObject()) {
      return patch;
    }
    ObjectNode result = JsonNodeFactory.instance.objectNode();
    if (target instanceof ObjectNode members) {
      result.setAll(members);
    }
    for (Map.Entry<String, JsonNode> change : patch.properties()) {
      if (change.getValue().isNull()) {
        result.remove(change.getKey());
      } else {
        result.set(change.getKey(), apply(result.get(change.getKey()), change.getValue()));
      }
    }
    return result;
  }

  /**
   * Returns the smallest patch from {@code before} to {@code after}, where Java's null stands for
   * an absent value. A patch cannot say "set to null", so {@code after} must hold no JSON null.
   */
  public static JsonNode between(@Nullable JsonNode before, @Nullable JsonNode after) {
    if (after == null) {
      return NullNode.getInstance();
    }
    if (before == null || !before.isObject() || !after.isObject()) {
      return after;
    }
    ObjectNode patch = JsonNodeFactory.instance.objectNode();
    for (Map.Entry<String, JsonNode> member : after.properties()) {
      JsonNode old = before.get(member.getKey());
      if (!member.getValue().equals(old)) {
        patch.set(member.getKey(), between(old, member.getValue()));
      }
    }
    for (Map.Entry<String, JsonNode> member : before.properties()) {
      if (!after.has(member.getKey())) {
        patch.putNull(member.getKey());
      }
    }
    return patch;
  }
}
