package dev.gridlog.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.Wire;
import java.io.IOException;

/** JSON for tests, written with single quotes. */
public final class Json {
  private Json() {}

  public static ObjectNode json(String text) {
    return Wire.decodeObject(text.replace('\'', '"').getBytes(UTF_8));
  }

  /** Reads a patch as it was written, in which a second member of one name would hide the first. */
  public static JsonNode withNoNameTwice(byte[] patch) {
    try {
      return new ObjectMapper()
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .readTree(patch);
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
