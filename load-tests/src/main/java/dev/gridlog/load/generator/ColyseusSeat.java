package dev.gridlog.load.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.load.rig.ColyseusProcess;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;

/** The same Kakuro player as {@link KakuroSeat}, in the peer's binary protocol. */
public final class ColyseusSeat extends Seat {
  private static final byte JOIN_ROOM = 10;
  private static final byte ROOM_DATA = 13;
  private static final byte ROOM_STATE = 14;
  private static final byte ROOM_STATE_PATCH = 15;
  private static final int FIELD_BITS = 0x3f;
  private static final int SWITCH_STRUCTURE = 0xff;

  /** The type "set", then {"cell":0,"digit":0} in MessagePack. */
  private static final byte[] SET =
      "\0\u00a3set\u0082\u00a4cell\0\u00a5digit\0".getBytes(ISO_8859_1);

  private static final int CELL_AT = 11;

  private final ColyseusProcess server;
  private final byte[] digits = new byte[KakuroSeat.CELLS_EACH * Room.PLAYERS];

  public ColyseusSeat(Room room, int index, ColyseusProcess server) {
    super(room, index);
    this.server = server;
  }

  @Override
  void connect() {
    String route = room.id == null ? "create/kakuro" : "joinById/" + room.id;
    JsonNode booking = server.post("/matchmake/" + route, Map.of("seat", index));
    room.id = booking.get("roomId").asText();
    String path =
        "/%s/%s?sessionId=%s"
            .formatted(
                booking.get("processId").asText(), room.id, booking.get("sessionId").asText());
    socket = new RawSocket(room.load.loop, server.port(), path, "", this);
  }

  @Override
  public void onHandshake(int status) {
    requireOpen(status);
  }

  @Override
  void sendMove(int number) {
    byte[] message = SET.clone();
    message[0] = ROOM_DATA;
    message[CELL_AT] = (byte) KakuroSeat.cellOf(index, number);
    message[message.length - 1] = (byte) KakuroSeat.digitOf(index, number);
    requireNonNull(socket).send(RawSocket.BINARY, message);
  }

  @Override
  public void onMessage(byte[] bytes, int from, int to) {
    switch (bytes[from]) {
      case JOIN_ROOM -> requireNonNull(socket).send(RawSocket.BINARY, new byte[] {JOIN_ROOM});
      case ROOM_STATE, ROOM_STATE_PATCH -> {
        takeFields(ByteBuffer.wrap(bytes, from + 1, to - from - 1).order(ByteOrder.LITTLE_ENDIAN));
        arrived();
      }
      default -> throw new IllegalStateException("Colyseus sent code " + bytes[from]);
    }
  }

  /** Each field is its number and its value: first the seats' counts of moves, then the cells. */
  private void takeFields(ByteBuffer fields) {
    while (fields.hasRemaining()) {
      int tag = fields.get() & 0xff;
      int field = tag & FIELD_BITS;
      if (tag == SWITCH_STRUCTURE) {
        fields.get();
      } else if (field < Room.PLAYERS) {
        saw(field, fields.getInt());
      } else {
        digits[field - Room.PLAYERS] = fields.get();
      }
    }
    while (index != SPECTATOR && confirmed() < seenOf(index)) {
      confirmOne();
    }
  }

  @Override
  Object view() {
    return ByteBuffer.wrap(digits);
  }
}
