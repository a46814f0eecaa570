package dev.gridlog.session.fanout;

import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import org.jspecify.annotations.Nullable;

/** A connection, as its session sees it. Thread-safe, and no method blocks. */
public interface Client {

  /** Queues a diff or a presence, unless the connection has moved on from that subscription. */
  void send(Subscription from, byte[] message);

  /** Settles the oldest unanswered request. Only a cursor's has no reply. */
  void answer(byte @Nullable [] reply);

  /** Settles it with an error, which if the outcome is in doubt ends the connection. */
  void refuse(@Nullable RequestId id, Refusal refusal);

  /** Ends the connection, unless it has moved on from that subscription. */
  void disconnect(Subscription from, Refusal unavailable);

  /** Writes out what is queued. */
  void flush();

  /** Counts a request again for having appended many events, or yielded many bytes. */
  void charge(long events, long bytes);

  boolean isClosed();

  Quota quota();

  /** Higher for a connection that was opened later. */
  long number();
}
