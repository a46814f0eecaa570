package dev.gridlog.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Whose move lies on each part of a board, and what lies beneath it.
 *
 * <p>Each part is a stack of layers, one for every move that wrote it. A move <em>stands</em> while
 * one of its layers is on top. Undo lifts those layers off, which can make a rival's older move
 * stand again; redo lays them back where the layer they covered is still on top.
 *
 * <p>A player's standing moves are kept sorted, and there are no more of them than parts, so the
 * cost of a move or an undo does not depend on the length of the game.
 */
final class Layers {
  /** All the layers of one move. */
  private static final class Stroke {
    final long seq;
    final Player player;
    final List<Layer> layers = new ArrayList<>(1);
    int layersOnTop;

    Stroke(long seq, Player player) {
      this.seq = seq;
      this.player = player;
    }
  }

  /** Compared by identity: two moves that wrote the same value are still two layers. */
  private static final class Layer {
    final Write part;
    final Stroke stroke;
    final @Nullable Layer beneath;
    final Write write;

    Layer(Write write, Stroke stroke, @Nullable Layer beneath) {
      this.part = beneath == null ? write.erased() : beneath.part;
      this.write = write;
      this.stroke = stroke;
      this.beneath = beneath;
    }

    Write covered() {
      return beneath == null ? part : beneath.write;
    }
  }

  private record Lifted(long undoSeq, List<Layer> layers) {}

  private static final class Player {
    final NavigableMap<Long, Stroke> standing = new TreeMap<>();
    final Deque<Lifted> undoneLatestFirst = new ArrayDeque<>();
    @Nullable Stroke latest;
  }

  private final Map<Write, Layer> tops = new HashMap<>();
  private final Map<PlayerId, Player> players = new HashMap<>();

  /** Begins a new move, which empties its player's redo list. */
  void begin(Stamp stamp) {
    Player player = player(stamp.player());
    player.undoneLatestFirst.clear();
    player.latest = new Stroke(stamp.seq(), player);
  }

  /** Adds to the player's latest move. */
  void lay(PlayerId by, Write write) {
    Stroke stroke = Objects.requireNonNull(player(by).latest, "no move to go on with");
    Layer beneath = tops.get(write.erased());
    // A move has one layer on a part, however often it writes it.
    if (beneath != null && beneath.stroke.equals(stroke)) {
      stroke.layers.remove(beneath);
      beneath = beneath.beneath;
    }
    Layer layer = new Layer(write, stroke, beneath);
    stroke.layers.add(layer);
    setTop(layer.part, layer);
  }

  /** The undo of the player's latest standing move of which anything {@code fits}. */
  Optional<History.Undone> nextUndo(PlayerId by, UnaryOperator<List<Write>> fits) {
    for (Stroke stroke : playerOrBlank(by).standing.descendingMap().values()) {
      List<Write> parts =
          fits.apply(stroke.layers.stream().filter(this::isOnTop).map(Layer::covered).toList());
      if (!parts.isEmpty()) {
        return Optional.of(new History.Undone(stroke.seq, parts));
      }
    }
    return Optional.empty();
  }

  /** The redo of the player's latest undo of which anything still {@code fits}. */
  Optional<History.Redone> nextRedo(PlayerId by, UnaryOperator<List<Write>> fits) {
    for (Lifted undone : playerOrBlank(by).undoneLatestFirst) {
      List<Write> parts =
          fits.apply(
              undone.layers().stream()
                  .filter(this::isAsUndoLeftIt)
                  .map(layer -> layer.write)
                  .toList());
      if (!parts.isEmpty()) {
        return Optional.of(new History.Redone(undone.undoSeq(), parts));
      }
    }
    return Optional.empty();
  }

  void lift(History.Undone undo, Stamp stamp) {
    List<Layer> lifted = new ArrayList<>(undo.parts().size());
    for (Write write : undo.parts()) {
      Layer top = Objects.requireNonNull(tops.get(write.erased()), "an undo of an untouched part");
      setTop(top.part, top.beneath);
      lifted.add(top);
    }
    player(stamp.player()).undoneLatestFirst.push(new Lifted(stamp.seq(), lifted));
  }

  void layBack(History.Redone redo, PlayerId by) {
    Set<Write> written = Set.copyOf(redo.parts());
    for (Layer layer : takeUndone(player(by), redo.undo()).layers()) {
      if (written.contains(layer.write)) {
        setTop(layer.part, layer);
      }
    }
  }

  private static Lifted takeUndone(Player player, long undoSeq) {
    for (Iterator<Lifted> all = player.undoneLatestFirst.iterator(); all.hasNext(); ) {
      Lifted undone = all.next();
      if (undone.undoSeq() == undoSeq) {
        all.remove();
        return undone;
      }
    }
    throw new IllegalStateException("a redo of " + undoSeq + ", which is no undo of that player");
  }

  private void setTop(Write part, @Nullable Layer layer) {
    Layer old = layer == null ? tops.remove(part) : tops.put(part, layer);
    if (layer != null && layer.stroke.layersOnTop++ == 0) {
      layer.stroke.player.standing.put(layer.stroke.seq, layer.stroke);
    }
    if (old != null && --old.stroke.layersOnTop == 0) {
      old.stroke.player.standing.remove(old.stroke.seq);
    }
  }

  private boolean isOnTop(Layer layer) {
    return layer.equals(tops.get(layer.part));
  }

  private boolean isAsUndoLeftIt(Layer layer) {
    return Objects.equals(layer.beneath, tops.get(layer.part));
  }

  private Player player(PlayerId id) {
    return players.computeIfAbsent(id, unused -> new Player());
  }

  private Player playerOrBlank(PlayerId id) {
    return players.getOrDefault(id, new Player());
  }
}
