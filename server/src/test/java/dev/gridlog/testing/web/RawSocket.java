package dev.gridlog.testing.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Puzzles;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;

/** A WebSocket client that can misbehave as no library will: ignore pings, stall, split frames. */
public final class RawSocket implements AutoCloseable {
  public static final int CONTINUATION = 0;
  public static final int TEXT = 1;
  public static final int BINARY = 2;
  public static final int CLOSE = 8;
  public static final int PING = 9;
  public static final int PONG = 10;

  /** The server's answer to the upgrade: its status line and headers. */
  public final String handshake;

  private final Socket socket;
  private final DataInputStream in;

  /** One frame from the server. */
  public record Frame(int opCode, ByteBuffer payload) {}

  public RawSocket(int port, String... headers) throws IOException {
    this("/ws", port, headers);
  }

  public RawSocket(String path, int port, String... headers) throws IOException {
    socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(20_000);
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    StringBuilder request =
        new StringBuilder("GET " + path + " HTTP/1.1\r\nHost: games.test:" + port + "\r\n");
    request.append("Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n");
    request.append("Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
    for (String header : headers) {
      request.append(header).append("\r\n");
    }
    socket.getOutputStream().write((request + "\r\n").getBytes(US_ASCII));
    StringBuilder response = new StringBuilder();
    while (response.indexOf("\r\n\r\n") < 0) {
      response.append((char) in.readUnsignedByte());
    }
    handshake = response.toString();
  }

  /** Sends JSON that is written with single quotes. */
  public RawSocket say(String json) throws IOException {
    return send(TEXT, true, json.replace('\'', '"'));
  }

  public RawSocket send(int opCode, boolean last, String text) throws IOException {
    byte[] payload = text.getBytes(UTF_8);
    ByteBuffer frame =
        ByteBuffer.allocate(14 + payload.length).put((byte) (opCode | (last ? 0x80 : 0)));
    if (payload.length < 126) {
      frame.put((byte) (0x80 | payload.length));
    } else {
      frame.put((byte) 0xff).putLong(payload.length);
    }
    frame.putInt(0).put(payload); // A mask of zeros leaves the payload as it is.
    socket.getOutputStream().write(frame.array(), 0, frame.position());
    return this;
  }

  public Frame frame() throws IOException {
    int opCode = in.readUnsignedByte() & 0x0f;
    int length = in.readUnsignedByte();
    length = length < 126 ? length : length == 126 ? in.readUnsignedShort() : (int) in.readLong();
    byte[] payload = new byte[length];
    in.readFully(payload);
    return new Frame(opCode, ByteBuffer.wrap(payload));
  }

  /** The next reply, past any diffs, presences and pings. */
  public JsonNode reply() throws IOException {
    while (true) {
      Frame frame = frame();
      if (frame.opCode() == TEXT) {
        byte[] bytes = new byte[frame.payload().remaining()];
        frame.payload().get(bytes);
        JsonNode message = Wire.decodeObject(bytes);
        if (!message.get("type").asText().matches("diff|presence")) {
          return message;
        }
      }
    }
  }

  public JsonNode create() throws IOException {
    return say("{'type':'create','game':'kakuro','options':{'puzzle':"
            + Wire.tree(Puzzles.TINY)
            + "}}")
        .reply();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
