package dev.gridlog.game.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.std.BeanSerializerBase;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Jackson's streaming writer, set up as for the wire, and what Jackson knows of a value's members.
 */
final class JsonWriter {
  private static final int USUAL_BYTES = 256;

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .build();

  @FunctionalInterface
  interface PairVisitor {
    void visit(String name, @Nullable Object first, @Nullable Object second);
  }

  /** Of a class that is written as an object. Only a record has the same members in every value. */
  record Shape(boolean isRecord, List<BeanPropertyWriter> members) {
    void forEachPair(Object first, Object second, PairVisitor visitor) {
      for (BeanPropertyWriter member : members) {
        visitor.visit(member.getName(), read(member, first), read(member, second));
      }
    }

    private static @Nullable Object read(BeanPropertyWriter member, Object record) {
      try {
        return member.get(record);
      } catch (Exception e) {
        throw new IllegalStateException("a record's accessor cannot fail", e);
      }
    }
  }

  private static final ClassValue<Optional<Shape>> SHAPES =
      new ClassValue<>() {
        @Override
        protected Optional<Shape> computeValue(Class<?> type) {
          try {
            if (JSON.getSerializerProviderInstance().findValueSerializer(type)
                instanceof BeanSerializerBase bean) {
              List<BeanPropertyWriter> members = new ArrayList<>();
              bean.properties().forEachRemaining(it -> members.add((BeanPropertyWriter) it));
              return Optional.of(new Shape(type.isRecord(), members));
            }
          } catch (JsonMappingException e) {
            throw new UncheckedIOException(e);
          }
          return Map.class.isAssignableFrom(type) || type == ObjectNode.class
              ? Optional.of(new Shape(false, List.of()))
              : Optional.empty();
        }
      };

  private final JsonGenerator out;
  private final SerializerProvider values = JSON.getSerializerProviderInstance();

  private JsonWriter(JsonGenerator out) {
    this.out = out;
  }

  /** One object, in UTF-8. */
  static byte[] bytes(Consumer<JsonWriter> members) {
    ByteArrayBuilder bytes = new ByteArrayBuilder(USUAL_BYTES);
    try (JsonGenerator out = JSON.createGenerator(bytes)) {
      new JsonWriter(out).object(members);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static JsonNode tree(Consumer<JsonWriter> members) {
    try (TokenBuffer tokens = new TokenBuffer(JSON, false)) {
      new JsonWriter(tokens).object(members);
      return JSON.readTree(tokens.asParser());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Null for a value that is not written as an object. */
  static @Nullable Shape shapeOf(Object value) {
    return SHAPES.get(value.getClass()).orElse(null);
  }

  /** A value that is no object has none. */
  static Map<String, JsonNode> membersOf(@Nullable Object value) {
    Map<String, JsonNode> members = new LinkedHashMap<>();
    if (value != null) {
      JSON.valueToTree(value).forEachEntry(members::put);
    }
    return members;
  }

  private void object(Consumer<JsonWriter> members) throws IOException {
    out.writeStartObject();
    members.accept(this);
    out.writeEndObject();
  }

  void field(Object name, @Nullable Object value) {
    try {
      values.defaultSerializeField(name.toString(), value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void begin(Object name) {
    try {
      out.writeObjectFieldStart(name.toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void end() {
    try {
      out.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
