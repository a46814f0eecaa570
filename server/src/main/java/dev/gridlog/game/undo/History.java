package dev.gridlog.game.undo;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.undo.UndoEvent.Redone;
import dev.gridlog.game.undo.UndoEvent.Undone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pcollections.ConsPStack;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.PStack;
import org.pcollections.TreePMap;

/**
 * The moves on one board. Immutable.
 *
 * <p>Each part of the board is a stack of layers, one for every move that wrote it. Undo lifts a
 * move's layers off where they are on top, which can uncover a rival's older move; redo lays them
 * back where the layer that they covered is still on top. Each costs by the parts of the board, and
 * not by the length of the game.
 *
 * @param parts by their erased write
 * @param undos each player's, latest first
 * @param move the seq at which the latest move began
 * @param layers how many have been made, which numbers them
 */
record History(
    PMap<Write, Part> parts, PMap<PlayerId, PStack<Lifted>> undos, long move, int layers) {
  static final History EMPTY = new History(HashTreePMap.empty(), HashTreePMap.empty(), 0, 0);

  /** Its number alone tells it apart: {@code equals} would walk the whole stack. */
  record Layer(int number, long move, PlayerId by, Write write, @Nullable Layer beneath) {
    Write covered() {
      return beneath == null ? write.erased() : beneath.write;
    }
  }

  /** {@code values} has all that the part has held, by seq. */
  record Part(int number, @Nullable Layer top, TreePMap<Long, Write> values) {}

  record Lifted(long undoSeq, List<Layer> layers) {}

  /** The undo of the player's latest move of which anything is on top and {@code fits}. */
  Optional<Undone> nextUndo(PlayerId by, UnaryOperator<List<Write>> fits) {
    NavigableMap<Long, List<Write>> moves = new TreeMap<>();
    parts.values().stream()
        .map(Part::top)
        .filter(top -> top != null && top.by().equals(by))
        .sorted(Comparator.comparingInt(Layer::number))
        .forEach(
            top -> moves.computeIfAbsent(top.move(), seq -> new ArrayList<>()).add(top.covered()));
    for (Map.Entry<Long, List<Write>> each : moves.descendingMap().entrySet()) {
      List<Write> writes = fits.apply(each.getValue());
      if (!writes.isEmpty()) {
        return Optional.of(new Undone(each.getKey(), writes));
      }
    }
    return Optional.empty();
  }

  /** The redo of the player's latest undo of which anything is as it was left, and {@code fits}. */
  Optional<Redone> nextRedo(PlayerId by, UnaryOperator<List<Write>> fits) {
    for (Lifted undone : undosOf(by)) {
      List<Write> free =
          undone.layers().stream()
              .filter(layer -> numberOf(layer.beneath()) == numberOf(topOf(layer.write())))
              .map(Layer::write)
              .toList();
      List<Write> writes = free.isEmpty() ? free : fits.apply(free);
      if (!writes.isEmpty()) {
        return Optional.of(new Redone(undone.undoSeq(), writes));
      }
    }
    return Optional.empty();
  }

  /** The writes that make every part what it was at {@code seq}. */
  List<Write> changesBackTo(long seq) {
    List<Write> changes = new ArrayList<>();
    for (Part part :
        parts.values().stream().sorted(Comparator.comparingInt(Part::number)).toList()) {
      Write now = part.values().lastEntry().getValue();
      Map.Entry<Long, Write> then = part.values().floorEntry(seq);
      Write old = then == null ? now.erased() : then.getValue();
      if (!old.equals(now)) {
        changes.add(old);
      }
    }
    return changes;
  }

  /** Every write there has been, the latest first. It costs by the length of the game. */
  <W extends Write> List<Change<W>> changes(Class<W> type) {
    List<Change<W>> all = new ArrayList<>();
    for (Map.Entry<Write, Part> part : parts.entrySet()) {
      Write before = part.getKey();
      for (Map.Entry<Long, Write> value : part.getValue().values().entrySet()) {
        all.add(new Change<>(value.getKey(), type.cast(before), type.cast(value.getValue())));
        before = value.getValue();
      }
    }
    all.sort(Comparator.<Change<W>>comparingLong(Change::seq).reversed());
    return all;
  }

  /** A new move empties its player's redo list. */
  History afterMove(List<Write> writes, boolean continued, Stamp stamp) {
    History next =
        continued ? this : new History(parts, undos.minus(stamp.player()), stamp.seq(), layers);
    for (Write write : writes) {
      Layer beneath = next.topOf(write);
      // A move has one layer on a part, however often it writes it.
      if (beneath != null && beneath.move() == next.move) {
        beneath = beneath.beneath();
      }
      next =
          next.with(
              write, new Layer(next.layers, next.move, stamp.player(), write, beneath), stamp);
    }
    return next;
  }

  History afterUndo(Undone undo, Stamp stamp) {
    History next = this;
    List<Layer> lifted = new ArrayList<>(undo.parts().size());
    for (Write write : undo.parts()) {
      Layer top = requireNonNull(topOf(write), "an undo of an untouched part");
      lifted.add(top);
      next = next.with(write, top.beneath(), stamp);
    }
    return next.withUndos(
        stamp.player(), undosOf(stamp.player()).plus(new Lifted(stamp.seq(), lifted)));
  }

  History afterRedo(Redone redo, Stamp stamp) {
    PStack<Lifted> own = undosOf(stamp.player());
    int place = (int) own.stream().takeWhile(it -> it.undoSeq() != redo.undo()).count();
    Set<Write> written = Set.copyOf(redo.parts());
    History next = withUndos(stamp.player(), own.minus(place));
    for (Layer layer : own.get(place).layers()) {
      next = written.contains(layer.write()) ? next.with(layer.write(), layer, stamp) : next;
    }
    return next;
  }

  private History with(Write write, @Nullable Layer top, Stamp stamp) {
    Write name = write.erased();
    Part old = parts.get(name);
    Part part =
        old == null
            ? new Part(parts.size(), top, TreePMap.singleton(stamp.seq(), write))
            : new Part(old.number(), top, old.values().plus(stamp.seq(), write));
    return new History(parts.plus(name, part), undos, move, layers + 1);
  }

  private History withUndos(PlayerId player, PStack<Lifted> own) {
    return new History(parts, undos.plus(player, own), move, layers);
  }

  private PStack<Lifted> undosOf(PlayerId player) {
    return undos.getOrDefault(player, ConsPStack.empty());
  }

  private @Nullable Layer topOf(Write write) {
    Part part = parts.get(write.erased());
    return part == null ? null : part.top();
  }

  private static int numberOf(@Nullable Layer layer) {
    return layer == null ? -1 : layer.number();
  }
}
