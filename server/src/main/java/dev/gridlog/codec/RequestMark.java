package dev.gridlog.codec;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.PlayerId;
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
 *
 * @param key stands for the seat and the id together; see {@link #keyOf}
 */
public record RequestMark(RequestId id, long fingerprint, long key) {
  private static final int USUAL_LENGTH = 64;

  /** The part that goes into an event's secrets. */
  record Stored(RequestId id, long fingerprint) {
    RequestMark by(PlayerId player) {
      return new RequestMark(id, fingerprint, keyOf(player, id));
    }
  }

  public static @Nullable RequestMark of(PlayerId player, Request request) {
    if (request.id() == null) {
      return null;
    }
    StringBuilder content = new StringBuilder(USUAL_LENGTH).append(request.type());
    describe(request.fields(), content);
    long fingerprint = ByteBuffer.wrap(Secrets.sha256(content.toString())).getLong();
    return new RequestMark(request.id(), fingerprint, keyOf(player, request.id()));
  }

  /**
   * 64 bits of a SHA-256, so that a full log's ids take a few megabytes. Even there, a new id is
   * taken for an old one once in 10^13 times, and is then refused, not lost.
   */
  public static long keyOf(PlayerId player, RequestId id) {
    JsonNode json = id.json();
    String text = json.isTextual() ? "'" + json.textValue() : "#" + Wire.plainValue(json);
    // As UTF-16, since UTF-8 would write every lone surrogate alike.
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + text.length() * Character.BYTES);
    bytes.putInt(player.number()).asCharBuffer().put(text);
    return ByteBuffer.wrap(Secrets.sha256(bytes.array())).getLong();
  }

  Stored toStore() {
    return new Stored(id, fingerprint);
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
