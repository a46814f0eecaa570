package dev.gridlog.web.socket;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.eclipse.jetty.websocket.core.OutgoingEntry;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One connection's messages on their way out. Jetty would queue without limit for a client that
 * stops reading, so this counts the unwritten bytes and drops such a client, who can resume.
 *
 * <p>For one caller at a time.
 */
final class Outbox {
  private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);

  private final CoreSession socket;
  private final Memory.Share memory;
  private final AtomicLong unwrittenBytes = new AtomicLong();
  private final AtomicReference<@Nullable Runnable> onWritten = new AtomicReference<>();
  private List<byte[]> queued = new ArrayList<>();
  private long queuedBytes;
  private boolean dropped;

  Outbox(CoreSession socket, Memory.Share memory) {
    this.socket = socket;
    this.memory = memory;
  }

  void add(byte[] message) {
    if (!dropped) {
      queued.add(message);
      queuedBytes += message.length;
    }
  }

  void whenWritten(Runnable task) {
    onWritten.set(task);
    written(0);
  }

  /** All frames but the last are marked as a batch, so they leave in one system call. */
  void flush() {
    if (queued.isEmpty()) {
      return;
    }
    List<byte[]> messages = queued;
    long bytes = queuedBytes;
    queued = new ArrayList<>();
    queuedBytes = 0;
    unwrittenBytes.addAndGet(bytes);
    for (int i = 0; i < messages.size(); i++) {
      Frame frame = new Frame(OpCode.TEXT, ByteBuffer.wrap(messages.get(i)));
      boolean last = i == messages.size() - 1;
      Callback done = last ? Callback.from(() -> written(bytes)) : Callback.NOOP;
      socket.sendFrame(new OutgoingEntry.Builder(frame, done).batch(!last).build());
    }
    long backlog = accountForBacklog();
    if (backlog > 0 && (backlog > Limits.OUTBOX_BYTES || !memory.allows(memory.bytes()))) {
      dropped = true;
      LOG.info("Dropped a connection that was not reading its messages");
      SocketTransport.drop(socket, SocketTransport.STALLED);
    }
  }

  private void written(long bytes) {
    boolean empty = unwrittenBytes.addAndGet(-bytes) == 0;
    accountForBacklog();
    Runnable task = empty ? onWritten.getAndSet(null) : null;
    if (task != null) {
      task.run();
    }
  }

  /** Jetty's queue takes about as much again as the messages in it. */
  private long accountForBacklog() {
    synchronized (unwrittenBytes) {
      long backlog = unwrittenBytes.get();
      memory.set(2 * backlog);
      return backlog;
    }
  }

  void close() {
    memory.close();
  }
}
