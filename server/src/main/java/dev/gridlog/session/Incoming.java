package dev.gridlog.session;

import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import org.jspecify.annotations.Nullable;

/** A message from a client, waiting for its reply. Even a bad one waits, to keep the order. */
sealed interface Incoming {
  @Nullable RequestId id();

  record Accepted(Request request, long receivedNanos) implements Incoming {
    @Override
    public @Nullable RequestId id() {
      return request.id();
    }
  }

  record Rejected(@Nullable RequestId id, Refusal refusal) implements Incoming {}
}
