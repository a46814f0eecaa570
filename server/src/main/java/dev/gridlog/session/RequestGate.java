package dev.gridlog.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Rate;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.Wire;
import dev.gridlog.text.TypedLine;
import java.util.Optional;

/** Reads one connection's messages, and holds them to its rates. */
final class RequestGate {

  /** Up to this size, the number of unanswered requests is limit enough. */
  private static final int SMALL_MESSAGE_BYTES = 256;

  private final Rate requests;
  private final Rate cursors;
  private final TypedLine typedLine;
  private final Memory.Share memory;

  RequestGate(TypedLine typedLine, Quota quota, Memory.Share memory) {
    this.typedLine = typedLine;
    this.memory = memory;
    requests = quota.newRate(Limits.REQUESTS);
    cursors = quota.newRate(Limits.CURSORS);
  }

  /** Counts a request again for having appended many events, or yielded many bytes. */
  void charge(int events, long bytes) {
    requests.charge(events / Limits.EVENTS_PER_REQUEST + bytes / Limits.BYTES_PER_REQUEST);
  }

  /**
   * Whether the requests let in weigh so much that no more should be read until all are answered.
   */
  boolean isLaden() {
    return memory.bytes() >= (long) Limits.MESSAGE_BYTES * Limits.PARSED_BYTES_PER_BYTE;
  }

  void allAnswered() {
    memory.set(0);
  }

  /** The result is empty for a cursor that is dropped, as a cursor never gets a reply. */
  Optional<Incoming> read(byte[] message) {
    RequestId id = null;
    boolean isCursor = false;
    try {
      ObjectNode json =
          TypedLine.isOne(message)
              ? typedLine.read(new String(message, UTF_8))
              : Wire.decodeObject(message);
      isCursor = json.path("type").asText().equals(CursorErrand.TYPE);
      id = Wire.decodeId(json);
      if (isCursor && !cursors.tryTake()) {
        return Optional.empty();
      }
      if (!isCursor) {
        requests.take();
      }
      if (message.length > SMALL_MESSAGE_BYTES) {
        memory.require(memory.bytes() + (long) message.length * Limits.PARSED_BYTES_PER_BYTE);
      }
      return Optional.of(new Incoming.Accepted(Wire.decodeRequest(json), System.nanoTime()));
    } catch (Refusal refusal) {
      return isCursor ? Optional.empty() : Optional.of(new Incoming.Rejected(id, refusal));
    }
  }
}
