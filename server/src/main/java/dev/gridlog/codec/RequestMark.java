package dev.gridlog.codec;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.Wire;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the log keeps of a request, to know it again: its id, and a hash of its content. Hashes are
 * stored, so the way they are made cannot change.
 */
public record RequestMark(RequestId id, long fingerprint) {
  public static @Nullable RequestMark of(Request request) {
    if (request.id() == null) {
      return null;
    }
    StringBuilder content = new StringBuilder(request.type());
    describe(request.fields(), content);
    return new RequestMark(
        request.id(), ByteBuffer.wrap(Secrets.sha256(content.toString())).getLong());
  }

  /** The same for any spacing, order of fields, escaping of letters or spelling of numbers. */
  private static void describe(JsonNode json, StringBuilder out) {
    String comma = "";
    if (json.isObject()) {
      List<Map.Entry<String, JsonNode>> fields = new ArrayList<>(json.properties());
      fields.sort(Map.Entry.comparingByKey());
      out.append('{');
      for (Map.Entry<String, JsonNode> field : fields) {
        describe(field.getKey(), out.append(comma));
        describe(field.getValue(), out);
        comma = ",";
      }
      out.append('}');
    } else if (json.isArray()) {
      out.append('[');
      for (JsonNode element : json) {
        describe(element, out.append(comma));
        comma = ",";
      }
      out.append(']');
    } else if (json.isTextual()) {
      describe(json.textValue(), out);
    } else {
      out.append(json.isNumber() ? Wire.plainValue(json).toString() : json.asText());
    }
  }

  private static void describe(String text, StringBuilder out) {
    out.append(text.length()).append(':').append(text);
  }
}
