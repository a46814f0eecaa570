package dev.gridlog.web.socket;

import static dev.gridlog.protocol.ErrorCode.BAD_JSON;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.connection.Connection;
import dev.gridlog.connection.Transport;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Rate;
import dev.gridlog.protocol.Refusal;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/** One open WebSocket: its frames become a connection's messages, and the other way round. */
final class SocketTransport implements Transport {
  private static final Counter SILENT = dropped("silent");
  static final Counter STALLED = dropped("stalled");

  private static final int SHORTEST_REST_MILLIS = 10;
  private static final int BYTES_PER_RESTED_MILLI = 16;

  private final CoreSession socket;
  private final Outbox outbox;
  private final Connection connection;
  private final Memory.Share partsMemory;
  private final Environment.Timer timer;
  private final Rate inbound;

  // The message that is coming in. Jetty hands over one frame at a time.
  private @Nullable ByteArrayOutputStream parts;
  private @Nullable Refusal fault;

  private volatile long restMillis;
  private volatile long lastHeardNanos = System.nanoTime();

  SocketTransport(
      CoreSession socket,
      Environment environment,
      Rate inbound,
      Function<Transport, Connection> connect) {
    this.timer = environment.timer();
    this.inbound = inbound;
    this.partsMemory = environment.trafficMemory().newShare();
    this.socket = socket;
    this.outbox = new Outbox(socket, environment.trafficMemory().newShare());
    this.connection = connect.apply(this);
  }

  Connection connection() {
    return connection;
  }

  void onFrame(Frame frame, Callback consumed) {
    lastHeardNanos = System.nanoTime();
    byte[] payload =
        frame.hasPayload() ? BufferUtil.toArray(frame.getPayload().slice()) : new byte[0];
    long debtMillis = inbound.chargeAndWaitMillis(Limits.BYTES_PER_FRAME + payload.length);
    // A small frame pays little of it, so that one flooder does not stall the rest of a class.
    restMillis =
        Math.min(debtMillis, payload.length / BYTES_PER_RESTED_MILLI + SHORTEST_REST_MILLIS);
    byte opCode = frame.getOpCode();
    boolean last = frame.isFin();
    consumed.succeeded();
    switch (opCode) {
      case OpCode.CLOSE -> {} // Jetty answers it, and then reports the close.
      case OpCode.PING -> answerPing(payload);
      case OpCode.PONG -> readNext();
      default -> onData(opCode, payload, last);
    }
  }

  /** Reads on only once the pong is out, or a client that never reads could pile them up. */
  private void answerPing(byte[] payload) {
    Frame pong = new Frame(OpCode.PONG, ByteBuffer.wrap(payload));
    socket.sendFrame(pong, Callback.from(this::readNext, failure -> socket.abort()), false);
  }

  private void onData(byte opCode, byte[] payload, boolean last) {
    if (opCode == OpCode.BINARY) {
      fault = new Refusal(BAD_JSON, phrase("a request is a text frame, not a binary one"));
    }
    ByteArrayOutputStream message =
        parts != null ? parts : new ByteArrayOutputStream(payload.length);
    if (fault == null && message.size() + payload.length > Limits.MESSAGE_BYTES) {
      fault =
          new Refusal(
              TOO_LARGE, phrase("a message holds {most} KiB at most", Limits.MESSAGE_BYTES / 1024));
    }
    if (fault == null) {
      message.writeBytes(payload);
    }
    if (!last && fault == null && !partsMemory.allows(2L * message.size())) {
      fault = Memory.shortage();
    }
    parts = last || fault != null ? null : message;
    partsMemory.set(parts == null ? 0 : 2L * message.size());
    if (!last) {
      readNext();
      return;
    }
    Refusal refusal = fault;
    fault = null;
    if (refusal == null) {
      connection.receive(message.toByteArray());
    } else {
      connection.receiveUnreadable(refusal);
    }
  }

  void onClosed() {
    outbox.close();
    partsMemory.close();
    connection.onClosed();
  }

  private static Counter dropped(String reason) {
    return Metrics.counter("gridlog.clients.dropped", "reason", reason);
  }

  /** Without a close frame, which would wait behind all that the client has not read. */
  static void drop(CoreSession socket, Counter reason) {
    reason.increment();
    socket.abort();
  }

  /** Pings, or gives up on a client that has been silent for too long, pongs included. */
  void checkAlive(long patienceNanos) {
    if (System.nanoTime() - lastHeardNanos > patienceNanos) {
      drop(socket, SILENT);
    } else {
      socket.sendFrame(new Frame(OpCode.PING), Callback.NOOP, false);
    }
  }

  @Override
  public void send(byte[] message) {
    outbox.add(message);
  }

  @Override
  public void flush() {
    outbox.flush();
  }

  @Override
  public void whenWritten(Runnable task) {
    outbox.whenWritten(task);
  }

  @Override
  public void readNext() {
    if (restMillis == 0) {
      socket.demand();
    } else {
      timer.after(restMillis, socket::demand);
    }
  }

  @Override
  public void close(CloseReason reason) {
    int status =
        reason == CloseReason.STOPPING ? CloseStatus.SHUTDOWN : CloseStatus.TRY_AGAIN_LATER;
    socket.close(status, null, Callback.NOOP);
  }
}
