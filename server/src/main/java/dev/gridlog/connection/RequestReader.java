package dev.gridlog.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Rate;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.Games;
import dev.gridlog.text.TypedLine;
import org.jspecify.annotations.Nullable;

/** Reads one connection's messages, and holds them to its rates. */
final class RequestReader {
  /** Up to this size, the number of unanswered requests is limit enough. */
  private static final int SMALL_MESSAGE_BYTES = 256;

  private final Rate requests;
  private final Rate cursors;
  private final Games games;
  private final Memory.Share memory;
  private final boolean plainText;

  /** With {@code plainText}, a person is typing, and a bare Enter means nothing. */
  RequestReader(Games games, Quota quota, Memory.Share memory, boolean plainText) {
    this.plainText = plainText;
    this.games = games;
    this.memory = memory;
    requests = quota.newRate(Limits.REQUESTS);
    cursors = quota.newRate(Limits.CURSORS);
  }

  boolean isPlainText() {
    return plainText;
  }

  void charge(long events, long bytes) {
    requests.charge(events / Limits.EVENTS_PER_REQUEST + bytes / Limits.BYTES_PER_REQUEST);
  }

  /** Whether the requests let in weigh so much that reading must wait for their answers. */
  boolean isFull() {
    return memory.bytes() >= (long) Limits.MESSAGE_BYTES * Limits.PARSED_BYTES_PER_BYTE;
  }

  void allAnswered() {
    memory.set(0);
  }

  /** The result is null for what gets no reply: an empty line, or a cursor that is dropped. */
  @Nullable Incoming read(byte[] message) {
    if (plainText && new String(message, UTF_8).isBlank()) {
      return null;
    }
    RequestId id = null;
    boolean isCursor = false;
    try {
      TypedLine line =
          TypedLine.isOne(message) ? new TypedLine(new String(message, UTF_8), games) : null;
      ObjectNode json =
          line == null
              ? Wire.decodeObject(message)
              : JsonNodeFactory.instance.objectNode().put("type", line.type());
      isCursor = json.path("type").asText().equals("cursor");
      id = Wire.decodeId(json);
      if (!isCursor) {
        requests.take();
      } else if (!cursors.tryTake()) {
        return null;
      }
      if (message.length > SMALL_MESSAGE_BYTES) {
        memory.require(memory.bytes() + (long) message.length * Limits.PARSED_BYTES_PER_BYTE);
      }
      Request request = Wire.decodeRequest(json);
      return new Incoming(
          request.type(),
          id,
          line == null ? form -> request.fields() : line::fieldsFor,
          line == null ? request : null,
          line == null ? null : line.topic(),
          null);
    } catch (Refusal refusal) {
      return isCursor ? null : Incoming.rejected(id, refusal);
    }
  }
}
