package dev.gridlog.kakuro;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;

import dev.gridlog.game.Board;
import dev.gridlog.game.Cell;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Command;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fact;
import dev.gridlog.game.History;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.stream.Stream;

/** Co-operative Kakuro: everyone writes on one sheet, and sees the same help. */
final class CoopBoard implements Board {
  private final Setup setup;
  private final Worksheet worksheet;
  private final Tutor tutor;

  CoopBoard(Setup setup) {
    this.setup = setup;
    this.worksheet =
        new Worksheet(
            setup.puzzle(), List.of(new SheetView.Window(List.of("board", "cells"), null)));
    this.tutor = new Tutor(setup, worksheet);
  }

  @Override
  public Decision decide(Command command) {
    if (command.isOneOf(RaceBoard.COMMANDS)) {
      command.requireHost();
      throw new Refusal(
          WRONG_PHASE, command.type() + " is for races, and this game is co-operative");
    }
    if (command.type().equals("rewind")) {
      requireMayRewind(command.fields().seq("seq"), command.byHost());
    }
    return command.isOneOf(Tutor.COMMANDS) ? tutor.decide(command) : worksheet.decide(command);
  }

  private void requireMayRewind(long seq, boolean byHost) {
    if (!byHost && !tutor.advisesRewindTo(seq)) {
      throw new Refusal(FORBIDDEN, "only the host may rewind, except to a check's lastGood");
    }
  }

  @Override
  public void apply(Event event, Stamp stamp, Changes changes) {
    tutor.apply(event, stamp, changes);
  }

  @Override
  public void vet(Event event, Stamp stamp, boolean byHost) {
    stamp.requirePlayer();
    if (event instanceof History.Rewound rewound) {
      requireMayRewind(rewound.to(), byHost);
    }
    tutor.vet(event, stamp);
  }

  @Override
  public List<Fact> facts() {
    return Stream.of(setup.facts(), worksheet.view().facts(), tutor.facts())
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public Status status() {
    return worksheet.sheet().isSolved() ? Status.FINISHED : Status.PLAYING;
  }

  @Override
  public boolean allowsCursorAt(Cell cell) {
    return setup.puzzle().contains(cell);
  }
}
