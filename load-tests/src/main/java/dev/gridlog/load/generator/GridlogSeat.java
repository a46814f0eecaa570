package dev.gridlog.load.generator;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Wire;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A seat on Gridlog, as a page would keep it: ids on its commands, and a resume after a break. */
abstract class GridlogSeat extends Seat {
  private static final byte[] DIFF = bytes("{\"type\":\"diff\",\"seq\":");
  private static final byte[] ACK = bytes("{\"type\":\"ack\"");
  private static final byte[] PRESENCE = bytes("{\"type\":\"presence\"");
  private static final byte[] NEXT = bytes("},{\"type\":");
  private static final byte[] BY = bytes("\"by\":\"p");
  private static final byte[] JOINED = bytes("\",\"event\":\"player_joined\"");

  private final int port;
  private @Nullable String token;
  private long seq;
  private long head;

  GridlogSeat(Room room, int index, int port) {
    super(room, index);
    this.port = port;
  }

  abstract Request creation();

  /** The members of a move's JSON object, but for its id. */
  abstract String moveFields(int number);

  abstract void takeState(JsonNode state);

  abstract void takeDiff(byte[] bytes, int from, int to);

  @Override
  void connect() {
    socket = new RawSocket(room.load.loop, port, "/ws", "", this);
  }

  @Override
  public void onHandshake(int status) {
    requireOpen(status);
    Request request =
        room.id == null
            ? creation()
            : Request.of(index == SPECTATOR ? "watch" : "join").with("session", room.id);
    if (token != null) {
      request = request.with("token", token).with("since", seq);
    }
    requireNonNull(socket)
        .send(Wire.encode(room.load.batches ? request.with("batch", true) : request));
  }

  @Override
  void sendMove(int number) {
    requireNonNull(socket)
        .send("{\"id\":\"q7k2m9x4b1c8d3-" + number + "\"," + moveFields(number) + "}");
  }

  @Override
  public void onMessage(byte[] bytes, int from, int to) {
    if (bytes[from] != '[') {
      onOne(bytes, from, to);
      return;
    }
    // Within a string, the quotes would be escaped.
    int start = from + 1;
    for (int end; (end = indexOf(bytes, start, to, NEXT)) >= 0; start = end + 2) {
      onOne(bytes, start, end + 1);
    }
    onOne(bytes, start, to - 1);
  }

  private void onOne(byte[] bytes, int from, int to) {
    if (has(bytes, from, DIFF)) {
      onDiff(bytes, from, to);
    } else if (has(bytes, from, ACK)) {
      confirmOne();
    } else if (!has(bytes, from, PRESENCE)) {
      onWelcome(Wire.decodeObject(Arrays.copyOfRange(bytes, from, to)));
    }
    if (seq >= head) {
      arrived();
    }
  }

  private void onWelcome(JsonNode welcome) {
    if (!welcome.has("head")) {
      throw new IllegalStateException("the server said " + welcome);
    }
    room.id = welcome.get("session").asText();
    token = welcome.path("token").textValue();
    seq = welcome.get("seq").asLong();
    head = welcome.get("head").asLong();
    if (welcome.has("state")) {
      takeState(welcome.get("state"));
    }
  }

  private void onDiff(byte[] bytes, int from, int to) {
    if (numberAt(bytes, from + DIFF.length) != ++seq) {
      throw new IllegalStateException("diff " + seq + " was skipped");
    }
    takeDiff(bytes, from, to);
    int player = indexOf(bytes, from, to, BY) + BY.length;
    if (!has(bytes, player + 1, JOINED)) {
      int mover = bytes[player] - '1';
      saw(mover, seenOf(mover) + 1);
    }
  }

  static byte[] bytes(String text) {
    return text.getBytes(US_ASCII);
  }

  static boolean has(byte[] bytes, int at, byte[] wanted) {
    return at + wanted.length <= bytes.length
        && Arrays.equals(bytes, at, at + wanted.length, wanted, 0, wanted.length);
  }

  /** -1 if it is not there. */
  static int indexOf(byte[] bytes, int from, int to, byte[] wanted) {
    for (int at = from; at + wanted.length <= to; at++) {
      if (bytes[at + 1] == wanted[1] && has(bytes, at, wanted)) {
        return at;
      }
    }
    return -1;
  }

  static long numberAt(byte[] bytes, int from) {
    long number = 0;
    for (int at = from; bytes[at] >= '0' && bytes[at] <= '9'; at++) {
      number = number * 10 + bytes[at] - '0';
    }
    return number;
  }
}
