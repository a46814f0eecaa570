package dev.gridlog.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.Fact;
import dev.gridlog.game.Viewer;
import dev.gridlog.protocol.Wire;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hangs facts in a JSON tree by their paths, to make a state or a patch. */
final class FactTree {
  private FactTree() {}

  /** Reads only the facts that the viewer may know. */
  static JsonNode stateOf(List<Fact> facts, @Nullable Viewer viewer) {
    ObjectNode state = JsonNodeFactory.instance.objectNode();
    for (Fact fact : facts) {
      if (fact.owner() == null || fact.owner().equals(viewer)) {
        Object value = fact.value().get();
        if (value != null) {
          put(state, fact.path(), Wire.tree(value));
        }
      }
    }
    return state;
  }

  static void put(ObjectNode root, List<String> path, JsonNode value) {
    ObjectNode parent = root;
    for (String name : path.subList(0, path.size() - 1)) {
      if (parent.path(name).isNull()) {
        return; // This patch removes the whole container.
      }
      parent = parent.withObjectProperty(name);
    }
    parent.set(path.get(path.size() - 1), value);
  }
}
