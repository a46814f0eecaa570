package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** One line of a log. */
record Event(JsonNode json) {
  long seq() {
    return json.get("seq").asLong();
  }

  long at() {
    return json.get("at").asLong();
  }

  /** Null on the server's own events. */
  String by() {
    return json.path("by").textValue();
  }

  String type() {
    return text("type");
  }

  boolean is(String... types) {
    return List.of(types).contains(type());
  }

  JsonNode get(String field) {
    return json.path(field);
  }

  String text(String field) {
    return get(field).asText();
  }

  /** A new object with those of these fields that the event has. */
  ObjectNode only(String... fields) {
    return Model.object().<ObjectNode>setAll((ObjectNode) json).retain(fields);
  }

  void require(boolean holds, String rule) {
    if (!holds) {
      throw new NotPermitted(rule, this);
    }
  }

  NotPermitted unknown() {
    return new NotPermitted("no player here can cause it", this);
  }
}
