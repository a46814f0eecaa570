package dev.gridlog.load.generator;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Wire;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A seat that applies every patch whole, and makes one move and takes it back, over and over. */
public final class PatchingSeat extends GridlogSeat {
  private static final int JIGSAW_SIDE = 10;

  private final Request creation;
  private final String move;
  private @Nullable JsonNode state;

  private PatchingSeat(
      Room room, int index, int port, String game, Map<String, Object> options, String move) {
    super(room, index, port);
    this.creation = Request.of("create").with("game", game).with("options", options);
    this.move = move;
  }

  /** The round must be started with {@link #startRound} before anyone else moves. */
  public static Seat boggle(Room room, int index, int port) {
    Map<String, Object> options = Map.of("grid", "pers/late/sind/geto", "seconds", 0);
    return new PatchingSeat(
        room, index, port, "boggle", options, "\"type\":\"word\",\"word\":\"plate\"");
  }

  public static Seat jigsaw(Room room, int index, int port) {
    String move =
        "\"type\":\"place\",\"piece\":\"k%1$d\",\"cell\":\"r1c%1$d\",\"turn\":0"
            .formatted(index + 2);
    return new PatchingSeat(room, index, port, "jigsaw", Map.of("pieces", piecesInOrder()), move);
  }

  private static String piecesInOrder() {
    int last = JIGSAW_SIDE - 1;
    return IntStream.range(0, JIGSAW_SIDE * JIGSAW_SIDE)
        .mapToObj(
            at ->
                "%d %d %d %d"
                    .formatted(
                        at / JIGSAW_SIDE == 0 ? 0 : 1_000 + at - JIGSAW_SIDE,
                        at % JIGSAW_SIDE == last ? 0 : at + 1,
                        at / JIGSAW_SIDE == last ? 0 : 1_000 + at,
                        at % JIGSAW_SIDE == 0 ? 0 : at))
        .collect(Collectors.joining("\n"));
  }

  /** The host's first move in Boggle is to start the round. */
  public static void startRound(Room room) {
    Seat host = room.seats.get(0);
    host.move(System.nanoTime());
    room.load.loop.runUntil("the round has begun", host::isSettled);
  }

  @Override
  Request creation() {
    return creation;
  }

  @Override
  String moveFields(int number) {
    boolean starts = index == 0 && creation.fields().get("game").asText().equals("boggle");
    int own = starts ? number - 1 : number;
    return own == 0 ? "\"type\":\"start\"" : own % 2 == 1 ? move : "\"type\":\"undo\"";
  }

  @Override
  void takeState(JsonNode whole) {
    state = whole;
  }

  @Override
  void takeDiff(byte[] bytes, int from, int to) {
    state =
        MergePatch.apply(
            state, Wire.decodeObject(Arrays.copyOfRange(bytes, from, to)).get("patch"));
  }

  /** Without a player's own words, which a spectator cannot see. */
  @Override
  Object view() {
    ObjectNode common = requireNonNull(state).deepCopy();
    common.withObjectProperty("board").remove("words");
    return common;
  }
}
