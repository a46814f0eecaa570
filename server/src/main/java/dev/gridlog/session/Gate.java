package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.RATE_LIMITED;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.Wire;
import dev.gridlog.text.TypedLine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Reads one connection's messages, and holds them to its rates. */
final class Gate {
  private static final String TOO_FAST =
      "too many requests: after a burst of %d, a connection may send %d a second"
          .formatted(Limits.REQUEST_BURST, Limits.REQUESTS_PER_SECOND);

  private final BooleanSupplier mayRequest;
  private final BooleanSupplier mayPoint;

  private final TypedLine typedLine;

  Gate(TypedLine typedLine, boolean rateLimited) {
    this.typedLine = typedLine;
    mayRequest = rateLimited ? rate(Limits.REQUEST_BURST, Limits.REQUESTS_PER_SECOND) : () -> true;
    mayPoint = rateLimited ? rate(Limits.CURSOR_BURST, Limits.CURSORS_PER_SECOND) : () -> true;
  }

  private static BooleanSupplier rate(int burst, int perSecond) {
    Bucket bucket =
        Bucket.builder()
            .withCustomTimePrecision(TimeMeter.SYSTEM_NANOTIME)
            .addLimit(limit -> limit.capacity(burst).refillGreedy(perSecond, Duration.ofSeconds(1)))
            .build();
    return () -> bucket.tryConsume(1);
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
      isCursor = json.path("type").asText().equals(Errand.CURSOR);
      id = Wire.decodeId(json);
      if (!(isCursor ? mayPoint : mayRequest).getAsBoolean()) {
        throw new Refusal(RATE_LIMITED, TOO_FAST);
      }
      return Optional.of(new Incoming.Accepted(Wire.decodeRequest(json)));
    } catch (Refusal refusal) {
      return isCursor ? Optional.empty() : Optional.of(new Incoming.Rejected(id, refusal));
    }
  }
}
