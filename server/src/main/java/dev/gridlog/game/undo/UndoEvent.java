package dev.gridlog.game.undo;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;

/** Each holds what it wrote, so replaying it needs no rule but "write this". */
public sealed interface UndoEvent {
  List<Write> parts();

  /** Takes back the move that began at seq {@code move}, by writing what it had covered. */
  @JsonTypeName("undone")
  record Undone(long move, List<Write> parts) implements UndoEvent {}

  /** Puts back a move, as it was before the undo at seq {@code undo}. */
  @JsonTypeName("redone")
  record Redone(long undo, List<Write> parts) implements UndoEvent {}

  /** Makes the parts what they were at seq {@code to}. It is a move like any other. */
  @JsonTypeName("rewound")
  record Rewound(long to, List<Write> parts) implements UndoEvent {}

  default UndoCommand command() {
    if (this instanceof Rewound rewound) {
      return new UndoCommand.Rewind(rewound.to());
    }
    return this instanceof Undone ? new UndoCommand.Undo() : new UndoCommand.Redo();
  }
}
