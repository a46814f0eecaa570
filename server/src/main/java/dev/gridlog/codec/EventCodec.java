package dev.gridlog.codec;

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
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Private;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.text.Quote;
import dev.gridlog.game.undo.Write;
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

  /** The name of every log's first event, and of no other. */
  public static final String CREATED = "created";

  private static final String SETTINGS = "settings";
  private static final String REQUEST = "request";
  private static final int LONGEST_REMEMBERED = 32;
  private static final int MOST_REMEMBERED = 4_096;

  private record EventType(
      String name,
      Class<?> record,
      List<String> privateFields,
      int longestRemembered,
      Cache<String, Object> parsed) {}

  /** The secrets of an event that has no private fields of its own. */
  private record OnlyRequest(RequestMark.Stored request) {}

  private final Map<String, EventType> byName = new HashMap<>();
  private final Map<Class<?>, EventType> byRecord = new HashMap<>();
  private final JsonMapper json;

  /**
   * Takes the records of events and of the {@link Write}s in them.
   *
   * @param personal events that hold names or chat, which no cache may keep after a game is deleted
   */
  public EventCodec(List<Class<?>> types, List<Class<?>> personal) {
    types.stream()
        .filter(type -> !Write.class.isAssignableFrom(type))
        .forEach(type -> register(type, LONGEST_REMEMBERED));
    personal.forEach(type -> register(type, 0));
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

  private void register(Class<?> record, int longestRemembered) {
    JsonTypeName name =
        requireNonNull(record.getAnnotation(JsonTypeName.class), record + " has no name");
    List<String> privateFields =
        Stream.of(record.getRecordComponents())
            .filter(component -> component.isAnnotationPresent(Private.class))
            .map(RecordComponent::getName)
            .toList();
    if (Stream.of(record.getRecordComponents())
        .anyMatch(it -> STAMP.contains(it.getName()) || it.getName().equals(SETTINGS))) {
      throw new Refusal(BAD_REQUEST, record + " has a field that save files use for the stamp");
    }
    Cache<String, Object> parsed =
        Caffeine.newBuilder().executor(Runnable::run).maximumSize(MOST_REMEMBERED).build();
    EventType type = new EventType(name.value(), record, privateFields, longestRemembered, parsed);
    if (byName.put(type.name(), type) != null) {
      throw new Refusal(BAD_REQUEST, "two events are named " + type.name());
    }
    byRecord.put(record, type);
  }

  /** Has Jackson study the events' records now, and not when a log is first read. */
  public void prepareToDecode() {
    byRecord.keySet().forEach(json::readerFor);
    json.readerFor(OnlyRequest.class);
  }

  public LogEntry encode(Stamp stamp, Object event, @Nullable RequestMark request) {
    Object own = event instanceof FirstEvent first ? first.created() : event;
    EventType type = requireNonNull(byRecord.get(own.getClass()), "an event that is not listed");
    Object data = event;
    Object secrets = request == null ? null : new OnlyRequest(request.toStore());
    if (!type.privateFields().isEmpty() || event instanceof FirstEvent) {
      ObjectNode all = json.valueToTree(own);
      if (event instanceof FirstEvent first) {
        all.set(SETTINGS, json.valueToTree(first.settings()));
      }
      ObjectNode apart = all.deepCopy().retain(type.privateFields());
      data = all.without(type.privateFields());
      secrets =
          request != null
              ? apart.putPOJO(REQUEST, request.toStore())
              : apart.isEmpty() ? null : apart;
    }
    String by = stamp.by() == null ? null : stamp.by().toString();
    return new LogEntry(
        stamp,
        event,
        request,
        new StoredEvent(
            stamp.seq(),
            stamp.at(),
            by,
            type.name(),
            text(data),
            secrets == null ? null : text(secrets)));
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
  public Object decodeUntrusted(String typeName, ObjectNode fields) {
    EventType type = byName.get(typeName);
    if (type == null) {
      throw new Refusal(
          BAD_REQUEST, "this version of Gridlog knows no event " + Quote.of(typeName));
    }
    try {
      Object event = eventOf(type, fields.without(type.privateFields()));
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
      if (type.privateFields().isEmpty() && !type.name().equals(CREATED)) {
        return new LogEntry(
            stamp,
            publicEvent(type, stored.data()),
            stored.secrets() == null
                ? null
                : json.readValue(stored.secrets(), OnlyRequest.class).request().by(stamp.player()),
            stored);
      }
      ObjectNode fields = json.readValue(stored.data(), ObjectNode.class);
      if (stored.secrets() != null) {
        fields.setAll(json.readValue(stored.secrets(), ObjectNode.class));
      }
      JsonNode request = fields.remove(REQUEST);
      return new LogEntry(
          stamp,
          eventOf(type, fields),
          request == null
              ? null
              : json.treeToValue(request, RequestMark.Stored.class).by(stamp.player()),
          stored);
    } catch (JsonProcessingException | RuntimeException e) {
      throw new DamagedLog(stored, "cannot be read", e);
    }
  }

  private Object eventOf(EventType type, ObjectNode fields) throws JsonProcessingException {
    JsonNode settings = type.name().equals(CREATED) ? fields.remove(SETTINGS) : null;
    Object event = json.treeToValue(fields, type.record());
    return settings == null || settings.isNull()
        ? event
        : new FirstEvent(event, json.treeToValue(settings, FirstEvent.Settings.class));
  }

  /** Most of a log is the same few hundred moves, such as a 3 in r2c2. Each is parsed once. */
  private Object publicEvent(EventType type, String data) throws JsonProcessingException {
    Object event = type.parsed().getIfPresent(data);
    if (event == null) {
      event = requireNonNull(json.readValue(data, type.record()));

      if (data.length() <= type.longestRemembered()) {
        type.parsed().put(data, event);
      }
    }
    return event;
  }
}
