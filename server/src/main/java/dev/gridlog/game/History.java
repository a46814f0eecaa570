package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_REDO;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_UNDO;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Undo, redo and rewind for each player on a board. A board hands it these commands and all its
 * {@link Move}s, and makes the writes that come back. Who may rewind is for the board to say.
 */
public final class History {
  public static final List<CommandForm> COMMANDS =
      List.of(CommandForm.of("undo"), CommandForm.of("redo"), CommandForm.of("rewind", "seq"));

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

  private final Layers layers = new Layers();
  private final Timeline timeline = new Timeline();
  private final UnaryOperator<List<Write>> fits;
  private @Nullable Stamp latestStep;

  /** For a board on which any value can be written back. */
  public History() {
    this(UnaryOperator.identity());
  }

  /** {@code fits} keeps the writes that the board can take together; an undo leaves the rest. */
  public History(UnaryOperator<List<Write>> fits) {
    this.fits = fits;
  }

  /** Decides one of the {@link #COMMANDS}. */
  public Decision decide(Command command) {
    Restoration event =
        switch (command.type()) {
          case "undo" -> undo(command.by());
          case "redo" -> redo(command.by());
          case "rewind" -> rewind(command.fields().seq("seq"), command.head());
          default -> throw new IllegalArgumentException("not for a history: " + command.type());
        };
    return event.parts().isEmpty() ? Decision.NOTHING : Decision.of(event);
  }

  private Undone undo(PlayerId by) {
    return layers
        .nextUndo(by, fits)
        .orElseThrow(() -> new Refusal(NOTHING_TO_UNDO, "none of your moves is left to undo"));
  }

  private Redone redo(PlayerId by) {
    return layers
        .nextRedo(by, fits)
        .orElseThrow(() -> new Refusal(NOTHING_TO_REDO, "you have no undone move to put back"));
  }

  private Rewound rewind(long to, long head) {
    if (to < 1 || to > head) {
      throw new Refusal(BAD_REQUEST, "seq must be from 1 to " + head + ", the newest event");
    }
    return new Rewound(to, timeline.changesBackTo(to));
  }

  /** Refuses a move or a restoration from a save file that the log before it does not call for. */
  public void vet(Event event, Stamp stamp) {
    if (event instanceof Restoration it && !it.equals(expected(it, stamp))) {
      throw new Refusal(BAD_REQUEST, "it does not restore what the moves before it wrote");
    }
    if (continues(event) && !followsAStep(stamp)) {
      throw new Refusal(
          BAD_REQUEST, "it continues a solve, but the event before it is not part of one");
    }
  }

  /** The steps of one move were one append, so they have one time and one player. */
  private boolean followsAStep(Stamp stamp) {
    return new Stamp(stamp.seq() - 1, stamp.at(), stamp.by()).equals(latestStep);
  }

  private Restoration expected(Restoration event, Stamp stamp) {
    if (event instanceof Rewound rewound) {
      return rewind(rewound.to(), stamp.seq() - 1);
    }
    return event instanceof Undone ? undo(stamp.player()) : redo(stamp.player());
  }

  /** Takes in a {@link Move} or a {@link Restoration}, and returns what the board must write. */
  public List<Write> apply(Event event, Stamp stamp) {
    PlayerId by = stamp.player();
    List<Write> writes =
        event instanceof Move move ? List.of(move.write(by)) : ((Restoration) event).parts();
    if (event instanceof Undone undo) {
      layers.lift(undo, stamp);
    } else if (event instanceof Redone redo) {
      layers.layBack(redo, by);
    } else {
      if (!continues(event)) {
        layers.begin(stamp);
      }
      writes.forEach(write -> layers.lay(by, write));
    }
    writes.forEach(write -> timeline.note(stamp.seq(), write));
    if (event instanceof Move.Step) {
      latestStep = stamp;
    }
    return writes;
  }

  private static boolean continues(Event event) {
    return event instanceof Move.Step step && step.continued() != null;
  }
}
