package dev.gridlog.protocol;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import org.jspecify.annotations.Nullable;

/**
 * A client's name for one request: a string or a number, echoed as it came. The number 4 and the
 * string "4" are two ids; 4 and 4.0 are one.
 */
public final class RequestId {
  public static final int MAX_CHARACTERS = 64;

  private final JsonNode json;

  private RequestId(JsonNode json) {
    this.json = json;
  }

  public static RequestId of(String text) {
    return of(TextNode.valueOf(text));
  }

  /** Reads an id, or throws a {@link Refusal} that says what an id may be. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static RequestId of(JsonNode json) {
    String text = json.asText();
    if (!(json.isTextual() || json.isNumber())
        || text.codePointCount(0, text.length()) > MAX_CHARACTERS) {
      throw new Refusal(
          BAD_REQUEST,
          "an id must be a number, or a string of up to " + MAX_CHARACTERS + " characters");
    }
    return new RequestId(json);
  }

  @JsonValue
  public JsonNode json() {
    return json;
  }

  private Object value() {
    return json.isTextual() ? json.textValue() : Wire.plainValue(json);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RequestId id && value().equals(id.value());
  }

  @Override
  public int hashCode() {
    return value().hashCode();
  }

  @Override
  public String toString() {
    return json.toString();
  }
}
