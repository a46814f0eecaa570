package dev.gridlog.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.gridlog.connection.ProtocolSchema;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The published JSON Schema, which every message in the session tests is held to. */
public final class Schema {
  private static final JsonSchema REQUEST = part("request");
  private static final JsonSchema MESSAGE = part("message");

  /** Validating is slow, and most messages go to several clients. */
  private static final Set<String> LATELY_VALID = ConcurrentHashMap.newKeySet();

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
    String text = message.toString();
    if (!LATELY_VALID.contains(text)) {
      assertThat(MESSAGE.validate(message)).as(() -> text).isEmpty();
      if (LATELY_VALID.size() > 100) {
        LATELY_VALID.clear();
      }
      LATELY_VALID.add(text);
    }
  }
}
