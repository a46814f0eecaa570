package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_REDO;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_UNDO;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Undo and redo for each player on a shared board.
 *
 * <p>Each part is a stack of layers, one for every move that wrote it. A move <em>stands</em> while
 * one of its layers is on top. Undo lifts those layers off, which can make a rival's older move
 * stand again; redo lays them back where the layer they covered is still on top.
 *
 * <p>A player's standing moves are kept sorted, and there are no more of them than parts, so the
 * cost of a move or an undo does not depend on the length of the game.
 */
public final class History {
  public static final List<CommandForm> COMMANDS =
      List.of(CommandForm.of("undo"), CommandForm.of("redo"), CommandForm.of("rewind", "seq"));

  /** For a board on which any value can be written back. */
  public static final UnaryOperator<List<Write>> ALL_FIT = UnaryOperator.identity();

  /** It holds what it wrote, so replaying it needs no rule but "write this". */
  public sealed interface Restoration extends Event {
    List<Write> parts();
  }

  /** Takes back the move that began at seq {@code move}, by writing what lay beneath it. */
  @JsonTypeName("undone")
  public record Undone(long move, List<Write> parts) implements Restoration {}

  /** Puts back a move, as it was before the undo at seq {@code undo}. */
  @JsonTypeName("redone")
  public record Redone(long undo, List<Write> parts) implements Restoration {}

  /** Makes the parts what they were at seq {@code to}. It is a move like any other. */
  @JsonTypeName("rewound")
  public record Rewound(long to, List<Write> parts) implements Restoration {}

  private static final class Move {
    final long seq;
    final Player player;
    final List<Layer> layers = new ArrayList<>(1);
    int layersOnTop;

    Move(long seq, Player player) {
      this.seq = seq;
      this.player = player;
    }
  }

  /** Compared by identity: two moves that wrote the same value are still two layers. */
  private static final class Layer {
    final Write part;
    final Move move;
    final @Nullable Layer beneath;
    final Write write;

    Layer(Write write, Move move, @Nullable Layer beneath) {
      this.part = beneath == null ? write.erased() : beneath.part;
      this.write = write;
      this.move = move;
      this.beneath = beneath;
    }

    Write covered() {
      return beneath == null ? part : beneath.write;
    }
  }

  private record Lifted(long undoSeq, List<Layer> layers) {}

  private static final class Player {
    final NavigableMap<Long, Move> standing = new TreeMap<>();
    final Deque<Lifted> undoneLatestFirst = new ArrayDeque<>();
    @Nullable Move latest;
  }

  private final Map<Write, Layer> tops = new HashMap<>();
  private final Map<PlayerId, Player> players = new HashMap<>();
  private final Timeline timeline = new Timeline();

  /** Records a new move, which empties its player's redo list. */
  public void record(Stamp stamp, List<? extends Write> writes) {
    Player player = player(stamp.player());
    player.undoneLatestFirst.clear();
    player.latest = new Move(stamp.seq(), player);
    extend(stamp, writes);
  }

  /** Adds to the player's latest move, for a move that takes several events. */
  public void extend(Stamp stamp, List<? extends Write> writes) {
    Move move = Objects.requireNonNull(player(stamp.player()).latest, "no move to go on with");
    for (Write write : writes) {
      Layer beneath = tops.get(write.erased());
      // A move has one layer on a part, however often it writes it.
      if (beneath != null && beneath.move.equals(move)) {
        move.layers.remove(beneath);
        beneath = beneath.beneath;
      }
      Layer layer = new Layer(write, move, beneath);
      move.layers.add(layer);
      setTop(layer.part, layer);
      timeline.note(stamp.seq(), write);
    }
  }

  /**
   * Decides what the player's undo writes.
   *
   * @param fits keeps the writes that the board can still take together; the rest are left alone
   */
  public Undone decideUndo(PlayerId by, UnaryOperator<List<Write>> fits) {
    for (Move move : playerOrBlank(by).standing.descendingMap().values()) {
      List<Write> parts =
          fits.apply(move.layers.stream().filter(this::isOnTop).map(Layer::covered).toList());
      if (!parts.isEmpty()) {
        return new Undone(move.seq, parts);
      }
    }
    throw new Refusal(NOTHING_TO_UNDO, "none of your moves is left to undo");
  }

  /** Decides what the player's redo writes. See {@link #decideUndo} for {@code fits}. */
  public Redone decideRedo(PlayerId by, UnaryOperator<List<Write>> fits) {
    for (Lifted undone : playerOrBlank(by).undoneLatestFirst) {
      List<Write> parts =
          fits.apply(
              undone.layers().stream()
                  .filter(this::isAsUndoLeftIt)
                  .map(layer -> layer.write)
                  .toList());
      if (!parts.isEmpty()) {
        return new Redone(undone.undoSeq(), parts);
      }
    }
    throw new Refusal(NOTHING_TO_REDO, "you have no undone move to put back");
  }

  /** Decides what a rewind writes, which is nothing if no part has changed since. */
  public Rewound decideRewind(long to, long head) {
    if (to < 1 || to > head) {
      throw new Refusal(BAD_REQUEST, "seq must be from 1 to " + head + ", the newest event");
    }
    return new Rewound(to, timeline.changesBackTo(to));
  }

  /**
   * Refuses an event from a save file that writes anything but what the log before it calls for.
   */
  public void vet(Restoration event, Stamp stamp, UnaryOperator<List<Write>> fits) {
    Restoration expected =
        event instanceof Rewound rewound
            ? decideRewind(rewound.to(), stamp.seq() - 1)
            : event instanceof Undone
                ? decideUndo(stamp.player(), fits)
                : decideRedo(stamp.player(), fits);
    if (!event.equals(expected)) {
      throw new Refusal(BAD_REQUEST, "it does not restore what the moves before it wrote");
    }
  }

  /** Takes in an undo, a redo or a rewind. The board writes its {@code parts} itself. */
  public void apply(Restoration event, Stamp stamp) {
    if (event instanceof Rewound) {
      record(stamp, event.parts());
      return;
    }
    event.parts().forEach(write -> timeline.note(stamp.seq(), write));
    Player player = player(stamp.player());
    if (event instanceof Redone redone) {
      layBack(takeUndone(player, redone.undo()), redone.parts());
    } else {
      player.undoneLatestFirst.push(new Lifted(stamp.seq(), lift(event.parts())));
    }
  }

  private List<Layer> lift(List<Write> parts) {
    List<Layer> lifted = new ArrayList<>(parts.size());
    for (Write write : parts) {
      Layer top = Objects.requireNonNull(tops.get(write.erased()), "an undo of an untouched part");
      setTop(top.part, top.beneath);
      lifted.add(top);
    }
    return lifted;
  }

  private void layBack(Lifted undone, List<Write> parts) {
    Set<Write> written = Set.copyOf(parts);
    for (Layer layer : undone.layers()) {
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
    if (layer != null && layer.move.layersOnTop++ == 0) {
      layer.move.player.standing.put(layer.move.seq, layer.move);
    }
    if (old != null && --old.move.layersOnTop == 0) {
      old.move.player.standing.remove(old.move.seq);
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
