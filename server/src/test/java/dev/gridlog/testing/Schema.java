package dev.gridlog.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.gridlog.connection.ProtocolSchema;

/** The published JSON Schema, which every message in the session tests is held to. */
public final class Schema {
  private static final JsonSchema REQUEST = part("request");
  private static final JsonSchema MESSAGE = part("message");

  private Schema() {}

  private static JsonSchema part(String name) {
    ObjectNode schema = ProtocolSchema.of(TestGames.ALL);
    schema.remove("anyOf");
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema(schema.put("$ref", "#/$defs/" + name));
  }

  public static boolean isRequest(JsonNode request) {
    return REQUEST.validate(request).isEmpty();
  }

  public static void assertIsMessage(JsonNode message) {
    assertThat(MESSAGE.validate(message)).as(message::toString).isEmpty();
  }
}
