package dev.gridlog.protocol;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;

/**
 * What a client sends. Which fields belong to a type is the server's business, and each game's.
 *
 * @param fields every member but {@code type} and {@code id}
 */
public record Request(String type, @Nullable RequestId id, ObjectNode fields) {

  public static Request of(String type) {
    return new Request(type, null, JsonNodeFactory.instance.objectNode());
  }

  /** A copy with one more field: a string, number, boolean, list, map or JSON node. */
  public Request with(String field, Object value) {
    return new Request(type, id, fields.deepCopy().set(field, Wire.tree(value)));
  }

  public Request withId(RequestId id) {
    return new Request(type, id, fields);
  }
}
