package dev.gridlog.session;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.Wire;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the log keeps of a request, to know it again: its id, and a hash of its content. Hashes are
 * stored, so the way they are made cannot change.
 */
record RequestMark(RequestId id, long fingerprint) {

  static @Nullable RequestMark of(Request request) {
    if (request.id() == null) {
      return null;
    }
    byte[] hash = Secrets.sha256(request.type() + canonical(request.fields()));
    return new RequestMark(request.id(), ByteBuffer.wrap(hash).getLong());
  }

  /** The same for any spacing, order of fields, escaping of letters or spelling of numbers. */
  private static String canonical(JsonNode json) {
    if (json.isObject()) {
      return json.propertyStream()
          .sorted(Map.Entry.comparingByKey())
          .map(field -> canonical(TextNode.valueOf(field.getKey())) + canonical(field.getValue()))
          .collect(Collectors.joining(",", "{", "}"));
    }
    if (json.isArray()) {
      return json.valueStream()
          .map(RequestMark::canonical)
          .collect(Collectors.joining(",", "[", "]"));
    }
    if (json.isTextual()) {
      return json.textValue().length() + ":" + json.textValue();
    }
    return json.isNumber() ? Wire.plainValue(json).toString() : json.asText();
  }
}
