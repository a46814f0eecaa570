package dev.gridlog.connection;

/** The network's side of a {@link Connection}. No method blocks, and calls never overlap. */
public interface Transport {

  /** Why the server ends a connection. Either way, the client should come back and resume. */
  enum CloseReason {
    STOPPING,
    TRY_AGAIN
  }

  /** Queues a UTF-8 text message. The bytes are shared, and must not change. */
  void send(byte[] message);

  /** Writes out what is queued. */
  void flush();

  /** Runs the task once all that was flushed has been written, on any thread. One task at most. */
  void whenWritten(Runnable task);

  /** Asks for one more incoming message. None comes unasked, which is the back-pressure. */
  void readNext();

  /** Closes the connection, after what is queued. */
  void close(CloseReason reason);
}
