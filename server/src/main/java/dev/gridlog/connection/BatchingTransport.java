package dev.gridlog.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Once switched on, makes all that is flushed together one frame: a JSON array. Acks and errors
 * move behind the diffs in it. They keep their own order, and none passes a state.
 */
final class BatchingTransport implements Transport {
  private static final byte[] ACK = "{\"type\":\"ack\"".getBytes(UTF_8);
  private static final byte[] ERROR = "{\"type\":\"error\"".getBytes(UTF_8);
  private static final byte[] STATE = "{\"type\":\"state\"".getBytes(UTF_8);

  private final Transport wire;
  private final List<byte[]> messages = new ArrayList<>(0);
  private boolean isOn;

  /** How many of the last messages are replies that a diff may go before. */
  private int replies;

  BatchingTransport(Transport wire) {
    this.wire = wire;
  }

  void setOn(boolean on) {
    sendArray();
    isOn = on;
  }

  @Override
  public void send(byte[] message) {
    if (!isOn) {
      wire.send(message);
    } else if (begins(message, ACK) || begins(message, ERROR)) {
      messages.add(message);
      replies++;
    } else {
      replies = begins(message, STATE) ? 0 : replies;
      messages.add(messages.size() - replies, message);
    }
  }

  private static boolean begins(byte[] message, byte[] start) {
    return Arrays.equals(message, 0, start.length, start, 0, start.length);
  }

  private void sendArray() {
    if (messages.isEmpty()) {
      return;
    }
    int length = 1;
    for (byte[] message : messages) {
      length += message.length + 1;
    }
    ByteBuffer array = ByteBuffer.allocate(length);
    for (byte[] message : messages) {
      array.put((byte) (array.position() == 0 ? '[' : ',')).put(message);
    }
    messages.clear();
    replies = 0;
    wire.send(array.put((byte) ']').array());
  }

  @Override
  public void flush() {
    sendArray();
    wire.flush();
  }

  @Override
  public void whenWritten(Runnable task) {
    wire.whenWritten(task);
  }

  @Override
  public void readNext() {
    wire.readNext();
  }

  @Override
  public void close(CloseReason reason) {
    sendArray();
    wire.close(reason);
  }
}
