package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The moves on one board, with undo. A part of the board holds what the latest move that still
 * stands there wrote. The writes that an undo event lists are not read, but worked out.
 */
final class Moves {
  /** Writing this empties a part. */
  static final ObjectNode EMPTY = Model.object();

  private record Move(long seq, String by, Map<String, ObjectNode> writes, Set<String> standing) {}

  /** For each part that was taken back, the seq of the move that this uncovered, or 0. */
  private record Undo(long seq, Move move, Map<String, Long> uncovered) {}

  /** Both have the latest first. */
  private final Deque<Move> moves = new ArrayDeque<>();

  private final Deque<Undo> undos = new ArrayDeque<>();
  private final TreeMap<Long, Map<String, ObjectNode>> boards = new TreeMap<>(Map.of(0L, Map.of()));

  /** The parts that are not empty. */
  Map<String, ObjectNode> board() {
    return boards.lastEntry().getValue();
  }

  ObjectNode get(String part) {
    return board().getOrDefault(part, EMPTY);
  }

  void write(Event event, String part, ObjectNode value) {
    write(event, Map.of(part, value));
  }

  private void write(Event event, Map<String, ObjectNode> writes) {
    if (event.get("continued").asBoolean()) {
      event.require(
          boards.lastKey() == event.seq() - 1 && moves.element().by().equals(event.by()),
          "nothing comes between the steps of a solve");
    } else {
      moves.push(new Move(event.seq(), event.by(), new HashMap<>(), new HashSet<>()));
      undos.removeIf(undo -> undo.move().by().equals(event.by()));
    }
    moves.element().writes().putAll(writes);
    moves.element().standing().addAll(writes.keySet());
    keepBoard(event);
  }

  void undoOrRedo(Event event) {
    if (event.is("undone")) {
      undo(event);
    } else {
      redo(event);
    }
    keepBoard(event);
  }

  private void undo(Event event) {
    Move move =
        moves.stream()
            .filter(it -> it.by().equals(event.by()) && !visibleParts(it).isEmpty())
            .findFirst()
            .orElse(null);
    event.require(
        move != null && move.seq() == event.get("move").asLong(),
        "undo takes back one's own latest move that still stands");
    Map<String, Long> uncovered = new HashMap<>();
    for (String part : visibleParts(move)) {
      move.standing().remove(part);
      uncovered.put(part, writerOf(part));
    }
    undos.push(new Undo(event.seq(), move, uncovered));
  }

  private void redo(Event event) {
    Undo undo =
        undos.stream()
            .filter(it -> it.move().by().equals(event.by()) && !untouchedParts(it).isEmpty())
            .findFirst()
            .orElse(null);
    event.require(
        undo != null && undo.seq() == event.get("undo").asLong(),
        "redo puts back one's own latest undo that nobody has written over");
    undo.move().standing().addAll(untouchedParts(undo));
    undos.remove(undo);
  }

  void rewind(Event event) {
    Map<String, ObjectNode> then = boards.floorEntry(event.get("to").asLong()).getValue();
    Map<String, ObjectNode> writes = new HashMap<>();
    board().keySet().forEach(part -> writes.put(part, EMPTY));
    writes.putAll(then);
    writes.entrySet().removeIf(write -> write.getValue().equals(get(write.getKey())));
    write(event, writes);
  }

  private List<String> visibleParts(Move move) {
    return move.standing().stream().filter(part -> writerOf(part) == move.seq()).toList();
  }

  private List<String> untouchedParts(Undo undo) {
    return undo.uncovered().keySet().stream()
        .filter(part -> writerOf(part) == undo.uncovered().get(part))
        .toList();
  }

  private long writerOf(String part) {
    return moves.stream()
        .filter(move -> move.standing().contains(part))
        .mapToLong(Move::seq)
        .findFirst()
        .orElse(0);
  }

  private void keepBoard(Event event) {
    Map<String, ObjectNode> board = new HashMap<>();
    moves.forEach(
        move -> move.standing().forEach(part -> board.putIfAbsent(part, move.writes().get(part))));
    board.values().removeIf(ObjectNode::isEmpty);
    boards.put(event.seq(), board);
  }
}
