package dev.gridlog.web;

import dev.gridlog.session.Limits;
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
  private final AtomicLong unwrittenBytes = new AtomicLong();
  private List<byte[]> queued = new ArrayList<>();
  private final AtomicReference<@Nullable Runnable> onWritten = new AtomicReference<>();
  private boolean overflowed;

  Outbox(CoreSession socket) {
    this.socket = socket;
  }

  void add(byte[] message) {
    if (overflowed) {
      return;
    }
    queued.add(message);
    if (unwrittenBytes.addAndGet(message.length) > Limits.OUTBOX_BYTES) {
      LOG.info("Dropped a connection that was not reading its messages");
      overflowed = true;
      queued.clear();
      // A close frame would wait behind all that the client has not read.
      socket.abort();
    }
  }

  void whenWritten(Runnable task) {
    onWritten.set(task);
    written(0);
  }

  private void written(int bytes) {
    Runnable task = unwrittenBytes.addAndGet(-bytes) == 0 ? onWritten.getAndSet(null) : null;
    if (task != null) {
      task.run();
    }
  }

  /** All frames but the last are marked as a batch, so they leave in one system call. */
  void flush() {
    if (queued.isEmpty()) {
      return;
    }
    List<byte[]> messages = queued;
    queued = new ArrayList<>();
    for (int i = 0; i < messages.size(); i++) {
      byte[] message = messages.get(i);
      Frame frame = new Frame(OpCode.TEXT, ByteBuffer.wrap(message));
      Callback written = Callback.from(() -> written(message.length));
      boolean moreFollow = i < messages.size() - 1;
      socket.sendFrame(new OutgoingEntry.Builder(frame, written).batch(moreFollow).build());
    }
  }
}
