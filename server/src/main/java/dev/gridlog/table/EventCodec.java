package dev.gridlog.table;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gridlog.game.Event;
import dev.gridlog.game.Game;
import dev.gridlog.game.History;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Private;
import dev.gridlog.game.Quote;
import dev.gridlog.game.Stamp;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.StoredEvent;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One game's events to their stored form and back. Thread-safe. */
public final class EventCodec {
  /** The members of a save file's line that are not the event's own. */
  public static final List<String> STAMP = List.of("seq", "at", "by", "type");

  private static final String REQUEST = "request";
  private static final int LONGEST_REMEMBERED = 32;
  private static final int MOST_REMEMBERED = 4_096;

  private record EventType(
      String name,
      Class<? extends Event> record,
      List<String> privateFields,
      Cache<String, Event> parsed) {}

  /** The secrets of an event that has no private fields of its own. */
  private record OnlyRequest(RequestMark request) {}

  private final Map<String, EventType> byName = new HashMap<>();
  private final Map<Class<?>, EventType> byRecord = new HashMap<>();
  private final JsonMapper json;

  EventCodec(Game game) {
    List<Class<?>> types = recordsOf(game);
    types.stream().filter(Event.class::isAssignableFrom).forEach(this::register);
    // Strict, unlike the wire: a field that this version cannot read must not be passed over.
    json =
        JsonMapper.builder()
            .registerSubtypes(types)
            .defaultPropertyInclusion(
                JsonInclude.Value.construct(
                    JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();
  }

  /** Every record that the game's logs can hold. */
  public static List<Class<?>> recordsOf(Game game) {
    return Stream.concat(
            game.storedTypes().stream(), Stream.of(SessionEvent.class, History.Restoration.class))
        .<Class<?>>flatMap(
            type -> type.isSealed() ? Stream.of(type.getPermittedSubclasses()) : Stream.of(type))
        .toList();
  }

  private void register(Class<?> record) {
    JsonTypeName name =
        Objects.requireNonNull(record.getAnnotation(JsonTypeName.class), record + " has no name");
    List<String> privateFields =
        Stream.of(record.getRecordComponents())
            .filter(component -> component.isAnnotationPresent(Private.class))
            .map(RecordComponent::getName)
            .toList();
    if (Stream.of(record.getRecordComponents()).anyMatch(it -> STAMP.contains(it.getName()))) {
      throw new IllegalArgumentException(record + " has a field that save files use for the stamp");
    }
    Cache<String, Event> parsed =
        Caffeine.newBuilder().executor(Runnable::run).maximumSize(MOST_REMEMBERED).build();
    EventType type =
        new EventType(name.value(), record.asSubclass(Event.class), privateFields, parsed);
    if (byName.put(type.name(), type) != null) {
      throw new IllegalArgumentException("two events are named " + type.name());
    }
    byRecord.put(record, type);
  }

  private EventType typeOf(Event event) {
    return Objects.requireNonNull(byRecord.get(event.getClass()), "an event that is not listed");
  }

  public StoredEvent encode(LogEntry entry) {
    EventType type = typeOf(entry.event());
    if (type.privateFields().isEmpty()) {
      return stored(
          entry.stamp(),
          type,
          entry.event(),
          entry.request() == null ? null : new OnlyRequest(entry.request()));
    }
    ObjectNode data = json.valueToTree(entry.event());
    ObjectNode secrets = json.createObjectNode();
    for (String field : type.privateFields()) {
      if (data.has(field)) {
        secrets.set(field, data.remove(field));
      }
    }
    if (entry.request() != null) {
      secrets.putPOJO(REQUEST, entry.request());
    }
    return stored(entry.stamp(), type, data, secrets.isEmpty() ? null : secrets);
  }

  private StoredEvent stored(Stamp stamp, EventType type, Object data, @Nullable Object secrets) {
    return new StoredEvent(
        stamp.seq(),
        stamp.at(),
        stamp.by() == null ? null : stamp.by().toString(),
        type.name(),
        text(data),
        secrets == null ? null : text(secrets));
  }

  /** By way of bytes, which escapes the half surrogate pairs that a database would mangle. */
  private String text(Object value) {
    try {
      return new String(json.writeValueAsBytes(value), UTF_8);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads an event of a save file, or throws a {@link Refusal} that names the field. */
  public Event decodeUntrusted(String typeName, ObjectNode fields) {
    EventType type = byName.get(typeName);
    if (type == null) {
      throw new Refusal(
          BAD_REQUEST, "this version of Gridlog knows no event " + Quote.of(typeName));
    }
    try {
      Event event = json.treeToValue(fields.without(type.privateFields()), type.record());
      Completeness.require(event, typeName);
      return event;
    } catch (JsonProcessingException e) {
      String path =
          e instanceof JsonMappingException mapping
              ? mapping.getPath().stream()
                  .map(step -> step.getFieldName())
                  .filter(Objects::nonNull)
                  .collect(Collectors.joining("."))
              : "";
      throw new Refusal(
          BAD_REQUEST,
          e.getCause() instanceof Refusal cause
              ? cause.getMessage()
              : "the field %s of this %s is missing, unknown, or of the wrong type or range"
                  .formatted(Quote.of(path), typeName));
    }
  }

  /** Reads an event, or throws a {@link DamagedLog}. */
  public LogEntry decode(StoredEvent stored) {
    EventType type = byName.get(stored.type());
    if (type == null) {
      throw new DamagedLog(stored, "is of a type that this version of Gridlog does not know");
    }
    try {
      PlayerId by = stored.player() == null ? null : PlayerId.parse(stored.player());
      Stamp stamp = new Stamp(stored.seq(), stored.at(), by);
      if (type.privateFields().isEmpty()) {
        return new LogEntry(
            stamp,
            publicEvent(type, stored.data()),
            stored.secrets() == null
                ? null
                : json.readValue(stored.secrets(), OnlyRequest.class).request());
      }
      ObjectNode fields = json.readValue(stored.data(), ObjectNode.class);
      if (stored.secrets() != null) {
        fields.setAll(json.readValue(stored.secrets(), ObjectNode.class));
      }
      JsonNode request = fields.remove(REQUEST);
      return new LogEntry(
          stamp,
          json.treeToValue(fields, type.record()),
          request == null ? null : json.treeToValue(request, RequestMark.class));
    } catch (JsonProcessingException | RuntimeException e) {
      throw new DamagedLog(stored, "cannot be read", e);
    }
  }

  /** Most of a log is the same few hundred moves, such as a 3 in r2c2. Each is parsed once. */
  private Event publicEvent(EventType type, String data) throws JsonProcessingException {
    Event event = type.parsed().getIfPresent(data);
    if (event == null) {
      event = requireNonNull(json.readValue(data, type.record()));
      // Names and chat are left out, so that they do not outlive a deleted game.
      if (data.length() <= LONGEST_REMEMBERED && !(event instanceof SessionEvent)) {
        type.parsed().put(data, event);
      }
    }
    return event;
  }
}
