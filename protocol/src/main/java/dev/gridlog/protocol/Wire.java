package dev.gridlog.protocol;

import static dev.gridlog.protocol.ErrorCode.BAD_JSON;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Messages to JSON and back. Thread-safe. */
public final class Wire {
  private static final int MAX_NESTING = 32;

  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
                  // Clients choose the names, so they stay out of the JVM's string table.
                  .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                  .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                  .build())
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          // A client ignores what a later server adds.
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(DeserializationFeature.FAIL_ON_INVALID_SUBTYPE)
          .enable(DeserializationFeature.READ_UNKNOWN_ENUM_VALUES_USING_DEFAULT_VALUE)
          .build();

  private Wire() {}

  /** Returns the message as UTF-8. */
  public static byte[] encode(ServerMessage message) {
    return bytes(message);
  }

  public static String encode(Request request) {
    ObjectNode json = JSON.createObjectNode().put("type", request.type());
    if (request.id() != null) {
      json.set("id", request.id().json());
    }
    return new String(bytes(json.setAll(request.fields())), UTF_8);
  }

  /** Returns a message or a tree as one line of JSON Lines, which no reader takes for two. */
  public static String line(Object value) {
    return new String(bytes(value), UTF_8)
        .replace("\u0085", "\\u0085")
        .replace("\u2028", "\\u2028")
        .replace("\u2029", "\\u2029");
  }

  /** The JSON Schema of every request and message. */
  public static String schema() {
    try (InputStream schema = Wire.class.getResourceAsStream("schema.json")) {
      return new String(Objects.requireNonNull(schema).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a server's message. The result is empty for a type that this version does not know. */
  public static Optional<ServerMessage> decodeServerMessage(String text) {
    try {
      return Optional.ofNullable(JSON.readValue(text, ServerMessage.class));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Reads a frame that is one message or an array of them, and leaves out those of unknown types.
   */
  public static List<ServerMessage> decodeServerFrame(String text) {
    try {
      ServerMessage[] messages =
          JSON.readerFor(ServerMessage[].class)
              .with(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
              .readValue(text);
      return Stream.of(messages).filter(Objects::nonNull).toList();
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads one JSON object, or throws a {@link Refusal} that says where the text went wrong. */
  public static ObjectNode decodeObject(byte[] utf8) {
    try {
      if (JSON.readTree(utf8) instanceof ObjectNode object) {
        return object;
      }
      throw new Refusal(BAD_JSON, "a request is one JSON object, in curly braces");
    } catch (StreamConstraintsException e) {
      throw new Refusal(
          BAD_JSON, "the JSON nests more than " + MAX_NESTING + " deep, or has a huge number");
    } catch (JsonEOFException e) {
      throw new Refusal(BAD_JSON, "the JSON ends too early: a quote or a brace is left open");
    } catch (JsonProcessingException e) {
      throw new Refusal(BAD_JSON, "this is not valid JSON" + near(e.getLocation()));
    } catch (IOException | NumberFormatException e) {
      throw new Refusal(BAD_JSON, "this is not valid JSON in UTF-8");
    }
  }

  private static String near(@Nullable JsonLocation place) {
    return place == null
        ? ""
        : ", near line " + place.getLineNr() + ", column " + place.getColumnNr();
  }

  /** Reads a request's id alone, so that it can be echoed even if the rest is refused. */
  public static @Nullable RequestId decodeId(ObjectNode request) {
    return request.hasNonNull("id") ? RequestId.of(request.get("id")) : null;
  }

  /** Reads a request, or throws a {@link Refusal}. */
  public static Request decodeRequest(ObjectNode json) {
    JsonNode type = json.path("type");
    if (!type.isTextual()) {
      throw new Refusal(BAD_REQUEST, "type must be a string, such as \"join\"");
    }
    ObjectNode fields = JSON.createObjectNode().setAll(json);
    fields.remove("type");
    fields.remove("id");
    return new Request(type.textValue(), decodeId(json), fields);
  }

  /** Returns a record, collection or scalar as JSON. A record's null components are left out. */
  public static JsonNode tree(Object value) {
    return value instanceof JsonNode node ? node : JSON.valueToTree(value);
  }

  /** Returns a JSON number's value in a form that is equal for 4, 4.0 and 4e0. */
  public static BigDecimal plainValue(JsonNode number) {
    BigDecimal value = number.decimalValue();
    try {
      return value.stripTrailingZeros();
    } catch (ArithmeticException exponentAtItsLimit) {
      return value;
    }
  }

  private static byte[] bytes(Object value) {
    try {
      return JSON.writeValueAsBytes(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
