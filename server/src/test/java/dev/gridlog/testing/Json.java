package dev.gridlog.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.Wire;

/** JSON for tests, written with single quotes. */
public final class Json {
  private Json() {}

  public static ObjectNode json(String text) {
    return Wire.decodeObject(text.replace('\'', '"').getBytes(UTF_8));
  }
}
