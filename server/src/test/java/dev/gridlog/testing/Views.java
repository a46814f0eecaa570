package dev.gridlog.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.view.Viewer;
import dev.gridlog.state.SessionState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What each viewer of a state sees, as a client would read it. */
final class Views {
  private Views() {}

  /** All who have had a seat, a replay, and null for a spectator. */
  static List<Viewer> viewersOf(SessionState state) {
    List<Viewer> viewers = new ArrayList<>(state.seats().names().keySet());
    viewers.add(Viewer.REPLAY);
    viewers.add(null);
    return viewers;
  }

  static String nameOf(Viewer viewer) {
    return viewer == null ? "a spectator" : viewer instanceof PlayerId ? "" + viewer : "a replay";
  }

  static Map<String, JsonNode> viewsOf(SessionState state) {
    Map<String, JsonNode> views = new TreeMap<>();
    viewersOf(state).forEach(it -> views.put(nameOf(it), PlayedLog.received(state.view(it))));
    return views;
  }

  static JsonNode viewWithout(Set<String> fields, SessionState state, Viewer viewer) {
    ObjectNode view = PlayedLog.received(state.view(viewer));
    for (String field : fields) {
      view.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field));
    }
    return view;
  }
}
