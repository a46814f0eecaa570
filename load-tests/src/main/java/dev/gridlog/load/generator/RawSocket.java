package dev.gridlog.load.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A WebSocket to loopback. It is written out here since the JDK's client would take more processor
 * time than the servers that it is to measure.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is allocated whole, on the heap.
public final class RawSocket {
  /** Called on the loop's thread. */
  public interface Listener {
    /** The upgrade has been answered; 101 means that the socket is open. */
    void onHandshake(int status);

    /** The bytes are lent until this returns. */
    void onMessage(byte[] bytes, int from, int to);

    /** The server has ended it, or was never reached. */
    void onDropped();
  }

  public static final int OPEN = 101;
  public static final int TEXT = 0x81;
  public static final int BINARY = 0x82;
  public static final int UNFINISHED_TEXT = 0x01;
  private static final int CLOSE = 0x88;
  private static final int PING = 0x89;
  private static final int PONG = 0x8a;
  private static final int FINAL = 0x80;

  private final EventLoop loop;
  private final Listener listener;
  private final SocketChannel channel;
  private final SelectionKey key;
  private final Queue<ByteBuffer> unwritten = new ArrayDeque<>(2);
  private @Nullable ByteArrayOutputStream fragments;
  private byte[] unread = new byte[0];
  private boolean upgraded;
  private int reading = SelectionKey.OP_READ;

  /** Each of the {@code headers} ends in CRLF. */
  public RawSocket(EventLoop loop, int port, String path, String headers, Listener listener) {
    this.loop = loop;
    this.listener = listener;
    String upgrade =
        "GET "
            + path
            + " HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            + headers
            + "\r\n";
    unwritten.add(ByteBuffer.wrap(upgrade.getBytes(US_ASCII)));
    try {
      channel = SocketChannel.open().setOption(StandardSocketOptions.TCP_NODELAY, true);
      channel.configureBlocking(false);
      boolean connected =
          channel.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
      key =
          channel.register(
              loop.selector, connected ? SelectionKey.OP_WRITE : SelectionKey.OP_CONNECT, this);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void send(String text) {
    send(TEXT, text.getBytes(UTF_8));
  }

  public void send(int kind, byte[] payload) {
    ByteBuffer frame = ByteBuffer.allocate(14 + payload.length).put((byte) kind);
    if (payload.length < 126) {
      frame.put((byte) (0x80 | payload.length));
    } else if (payload.length <= 0xffff) {
      frame.put((byte) 0xfe).putShort((short) payload.length);
    } else {
      frame.put((byte) 0xff).putLong(payload.length);
    }
    // A mask of zeros leaves the payload as it is.
    unwritten.add(frame.putInt(0).put(payload).flip());
    try {
      write();
    } catch (IOException e) {
      drop();
    }
  }

  /** As a phone that has gone to sleep. */
  public void stopReading() {
    reading = 0;
    if (key.isValid()) {
      key.interestOpsAnd(~SelectionKey.OP_READ);
    }
  }

  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void drop() {
    if (channel.isOpen()) {
      close();
      listener.onDropped();
    }
  }

  void onReady() {
    try {
      if (key.isValid() && key.isReadable()) {
        read();
      }
      if (key.isValid() && (key.isWritable() || (key.isConnectable() && channel.finishConnect()))) {
        write();
      }
    } catch (IOException e) {
      drop();
    }
  }

  private void write() throws IOException {
    while (!unwritten.isEmpty()
        && channel.write(unwritten.element()) > 0
        && !unwritten.element().hasRemaining()) {
      unwritten.remove();
    }
    key.interestOps(reading | (unwritten.isEmpty() ? 0 : SelectionKey.OP_WRITE));
  }

  private void read() throws IOException {
    ByteBuffer buffer =
        unread.length < loop.scratch.capacity() / 2
            ? loop.scratch.clear()
            : ByteBuffer.allocate(2 * unread.length);
    if (channel.read(buffer.put(unread)) < 0) {
      drop();
      return;
    }
    buffer.flip();
    for (boolean whole = true; whole && channel.isOpen(); ) {
      whole = upgraded ? takeFrame(buffer) : takeHandshake(buffer);
    }
    unread = Arrays.copyOfRange(buffer.array(), buffer.position(), buffer.limit());
  }

  private boolean takeHandshake(ByteBuffer buffer) {
    String text = new String(buffer.array(), 0, buffer.limit(), ISO_8859_1);
    int end = text.indexOf("\r\n\r\n");
    if (end >= 0) {
      buffer.position(end + 4);
      int status = Integer.parseInt(text.split(" ", 3)[1]);
      upgraded = status == OPEN;
      if (!upgraded) {
        close();
      }
      listener.onHandshake(status);
    }
    return upgraded;
  }

  private boolean takeFrame(ByteBuffer buffer) {
    int start = buffer.position();
    int size = buffer.remaining() < 2 ? 0 : buffer.get(start + 1);
    int from = start + (size < 126 ? 2 : size == 126 ? 4 : 10);
    if (from > buffer.limit()) {
      return false;
    }
    int to =
        from
            + (size < 126
                ? size
                : size == 126 ? buffer.getChar(start + 2) : (int) buffer.getLong(start + 2));
    if (to > buffer.limit()) {
      return false;
    }
    buffer.position(to);
    onFrame(buffer.get(start) & 0xff, buffer.array(), from, to);
    return true;
  }

  private void onFrame(int kind, byte[] bytes, int from, int to) {
    if (kind == TEXT || kind == BINARY) {
      listener.onMessage(bytes, from, to);
    } else if (kind == PING) {
      send(PONG, Arrays.copyOfRange(bytes, from, to));
    } else if (kind == CLOSE) {
      drop();
    } else {
      ByteArrayOutputStream message = requireNonNullElse(fragments, new ByteArrayOutputStream());
      message.write(bytes, from, to - from);
      fragments = kind == FINAL ? null : message;
      if (kind == FINAL) {
        listener.onMessage(message.toByteArray(), 0, message.size());
      }
    }
  }
}
