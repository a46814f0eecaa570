package dev.gridlog.connection;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.command.Field;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The JSON Schema of the protocol. Requests, options and messages come from their records. A state
 * has no record, so {@code schema.json} beside this class describes it, and the one beside each
 * plug-in that game's part.
 */
public final class ProtocolSchema {
  private static final Map<Class<?>, String> NAMED =
      Map.of(Cell.class, "cell", PlayerId.class, "player", RequestId.class, "id");

  private final SchemaGenerator generator;

  private ProtocolSchema() {
    SchemaGeneratorConfigBuilder config =
        new SchemaGeneratorConfigBuilder(SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
            .with(Option.INLINE_ALL_SCHEMAS)
            .without(Option.SCHEMA_VERSION_INDICATOR);
    config
        .forTypesInGeneral()
        .withCustomDefinitionProvider(
            (type, context) -> {
              ObjectNode own = definitionOf(type.getErasedType());
              return own == null ? null : new CustomDefinition(own, true);
            });
    config
        .forFields()
        .withRequiredCheck(
            field -> !field.getRawMember().getAnnotatedType().isAnnotationPresent(Nullable.class))
        .withNumberInclusiveMinimumResolver(field -> bound(field, Range::min))
        .withNumberInclusiveMaximumResolver(field -> bound(field, Range::max));
    generator = new SchemaGenerator(config.build());
  }

  private static @Nullable ObjectNode definitionOf(Class<?> type) {
    ObjectNode own = JsonNodeFactory.instance.objectNode();
    if (NAMED.containsKey(type)) {
      return reference(NAMED.get(type));
    } else if (type == ErrorCode.class) {
      return own.put("type", "string").put("pattern", "^[a-z_]+$");
    } else if (type == ArrayNode.class) {
      return own.put("type", "array").set("items", reference("id"));
    } else if (JsonNode.class.isAssignableFrom(type)) {
      return own.put("type", "object");
    }
    return type.isEnum() ? own.set("enum", Wire.tree(Field.choicesOf(type))) : null;
  }

  private static @Nullable BigDecimal bound(FieldScope field, ToLongFunction<Range> end) {
    Range range = field.getAnnotation(Range.class);
    return range == null || field.isContainerType() || end.applyAsLong(range) == Long.MAX_VALUE
        ? null
        : BigDecimal.valueOf(end.applyAsLong(range));
  }

  public static ObjectNode of(Games games) {
    ProtocolSchema records = new ProtocolSchema();
    ObjectNode schema = resourceBeside(ProtocolSchema.class);
    ObjectNode definitions = schema.withObjectProperty("$defs");
    Map<Class<?>, Form<?>> forms = new LinkedHashMap<>();
    Incoming.FORMS.values().forEach(form -> forms.put(form.type(), form));
    ArrayNode options = JsonNodeFactory.instance.arrayNode();
    for (GameType game : games.all()) {
      game.commands().values().forEach(form -> forms.put(form.type(), form));
      ObjectNode own =
          records
              .generator
              .generateSchema(game.options().type())
              .put("additionalProperties", false);
      GameType.SHARED_OPTIONS.forEach(
          name -> own.withObject("/properties/" + name).put("type", "boolean"));
      own.withObject("/properties/daily")
          .put("format", "date")
          .putArray("type")
          .add("boolean")
          .add("string");
      definitions.set(game.name() + "Options", own);
      options.add(reference(game.name() + "Options"));
      addState(game, definitions);
    }
    for (Form<?> form : forms.values()) {
      ObjectNode request =
          records
              .tagged(form.name(), form.type())
              .put("description", form.about().help())
              .put("additionalProperties", false);
      request.withObjectProperty("properties").set("id", reference("id"));
      if (form.type() == SessionRequest.Create.class) {
        request.withObject("/properties/options").set("anyOf", options);
      }
      definitions.withArray("/request/anyOf").add(request);
    }
    for (JsonSubTypes.Type type : ServerMessage.class.getAnnotation(JsonSubTypes.class).value()) {
      ObjectNode message = records.tagged(type.name(), type.value());
      if (message.path("properties").has("state")) {
        message.withObjectProperty("properties").set("state", reference("state"));
      }
      definitions.withArray("/message/oneOf").add(message);
    }
    return schema;
  }

  /** A plug-in's definitions named NAMEBoard and NAMEPlayer apply to its states. */
  private static void addState(GameType game, ObjectNode definitions) {
    ObjectNode own = resourceBeside(game.plugin().getClass());
    definitions.setAll(own);
    ObjectNode rule = definitions.withArray("/state/allOf").addObject();
    rule.withObject("/if/properties/game").put("const", game.name());
    if (own.has(game.name() + "Board")) {
      rule.withObject("/then/properties").set("board", reference(game.name() + "Board"));
    }
    if (own.has(game.name() + "Player")) {
      rule.withObject("/then/properties/players")
          .set("additionalProperties", reference(game.name() + "Player"));
    }
  }

  private ObjectNode tagged(String name, Class<?> record) {
    ObjectNode schema = generator.generateSchema(record);
    schema.withArrayProperty("required").insert(0, "type");
    schema.withObject("/properties/type").put("const", name);
    return schema;
  }

  private static ObjectNode reference(String name) {
    return JsonNodeFactory.instance.objectNode().put("$ref", "#/$defs/" + name);
  }

  private static ObjectNode resourceBeside(Class<?> type) {
    try (InputStream file = type.getResourceAsStream("schema.json")) {
      return file == null
          ? JsonNodeFactory.instance.objectNode()
          : Wire.decodeObject(file.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
