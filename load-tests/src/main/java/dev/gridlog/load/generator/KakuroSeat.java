package dev.gridlog.load.generator;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.Request;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes digits in cells of its own on a 13 by 13 board. It reads only the digits in each diff. */
public final class KakuroSeat extends GridlogSeat {
  public static final int CELLS_EACH = 14;

  private static final int SIDE = 14;
  private static final byte[] DIGIT = bytes("\":{\"digit\":");

  /** Made by {@code gridlog kakuro generate --seed 1}. */
  private static final List<String> GRID =
      """
      # 31\\ 26\\ # # 13\\ 19\\ # 12\\ 18\\ # 30\\ 17\\
      \\5 . . 29\\ 14\\17 . . \\4 . . \\16 . .
      \\22 . . . . . . 25\\17 . . 18\\17 . .
      \\29 . . . . \\16 . . \\24 . . . 4\\
      \\23 . . . 24\\ \\4 . . 23\\ \\6 . . .
      \\29 . . . . 24\\ \\17 . . 18\\7 . . .
      \\4 . . 13\\16 . . 28\\30 . . . . 21\\ 33\\
      # 6\\ 22\\30 . . . . \\15 . . 22\\12 . .
      \\6 . . . \\17 . . 22\\ \\11 . . . .
      \\7 . . . 10\\ \\5 . . # 14\\7 . . .
      # 17\\7 . . . 10\\17 . . 16\\30 . . . .
      \\17 . . \\16 . . \\39 . . . . . .
      \\16 . . \\3 . . \\17 . . # \\4 . ."""
          .lines()
          .toList();

  private static final List<String> CELLS = whiteCells();

  private final byte[] digits = new byte[SIDE * SIDE];

  public KakuroSeat(Room room, int index, int port) {
    super(room, index, port);
  }

  public static Request newGame() {
    return Request.of("create").with("game", "kakuro").with("options", Map.of("puzzle", puzzle()));
  }

  public static String puzzle() {
    return String.join("\n", GRID);
  }

  private static List<String> whiteCells() {
    List<String> cells = new ArrayList<>();
    for (int row = 0; row < GRID.size(); row++) {
      String[] tokens = GRID.get(row).split(" ", -1);
      for (int column = 0; column < tokens.length; column++) {
        if (tokens[column].equals(".")) {
          cells.add("r" + (row + 1) + "c" + (column + 1));
        }
      }
    }
    return cells;
  }

  /** Which of the board's white cells a seat's move is on. Some are never filled. */
  static int cellOf(int seat, int move) {
    return move % CELLS_EACH * Room.PLAYERS + seat;
  }

  public static String cellName(int seat, int move) {
    return CELLS.get(cellOf(seat, move));
  }

  /** Never the digit that is there, so that every move is an event. */
  public static int digitOf(int seat, int move) {
    return (move / CELLS_EACH + move % CELLS_EACH * 2 + seat) % 9 + 1;
  }

  @Override
  Request creation() {
    return newGame();
  }

  @Override
  String moveFields(int number) {
    return "\"type\":\"set\",\"cell\":\""
        + cellName(index, number)
        + "\",\"digit\":"
        + digitOf(index, number);
  }

  @Override
  void takeState(JsonNode state) {
    state
        .at("/board/cells")
        .forEachEntry(
            (name, cell) ->
                digits[placeOf(bytes(name + "\""), 0)] = (byte) cell.path("digit").asInt());
  }

  @Override
  void takeDiff(byte[] bytes, int from, int to) {
    int digit = indexOf(bytes, from, to, DIGIT);
    if (digit >= 0) {
      int name = digit;
      while (bytes[name] != 'r') {
        name--;
      }
      digits[placeOf(bytes, name)] = (byte) numberAt(bytes, digit + DIGIT.length);
    }
  }

  private static int placeOf(byte[] bytes, int name) {
    int row = (int) numberAt(bytes, name + 1);
    return row * SIDE + (int) numberAt(bytes, name + (row < 10 ? 3 : 4));
  }

  @Override
  Object view() {
    return ByteBuffer.wrap(digits);
  }
}
