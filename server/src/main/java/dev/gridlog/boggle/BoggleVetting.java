package dev.gridlog.boggle;

import static dev.gridlog.boggle.Rounds.requirePhase;
import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;

import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.game.Board;
import dev.gridlog.game.Countdown;
import dev.gridlog.game.Event;
import dev.gridlog.game.History;
import dev.gridlog.game.Stamp;
import dev.gridlog.protocol.Refusal;
import java.util.List;

/** Refuses the events of a save file that no Boggle could have had. See {@link Board#vet}. */
final class BoggleVetting {
  private final Rounds rounds;
  private final Hourglass hourglass;

  BoggleVetting(Rounds rounds) {
    this.rounds = rounds;
    this.hourglass = rounds.hourglass();
  }

  void vet(Event event, Stamp stamp, boolean byHost) {
    boolean isDue = hourglass.dueAt().orElse(Long.MAX_VALUE) <= stamp.at();
    if (stamp.by() == null) {
      Class<?> due =
          hourglass.isCountingDown()
              ? BoggleEvent.RoundStarted.class
              : BoggleEvent.RoundEnded.class;
      requirePhase(
          isDue && due.isInstance(event), "it names no player, and the clock does not call for it");
    } else {
      requirePhase(!isDue, "the time was up");
      vetPlayersEvent(event, stamp, byHost);
    }
    if (event instanceof BoggleEvent.RoundStarted started) {
      vetTiles(started.tiles());
    }
  }

  private static void vetTiles(List<List<String>> rows) {
    if (rows.isEmpty()
        || rows.stream().anyMatch(row -> row.isEmpty() || row.size() != rows.get(0).size())
        || !Grid.of(rows).tiles().stream().allMatch(tile -> tile.matches("[a-z]{0,2}"))) {
      throw new Refusal(
          BAD_PUZZLE, "tiles must be a rectangle, with up to two lower-case letters on each");
    }
    BoggleGame.playable(Grid.of(rows));
  }

  private void vetPlayersEvent(Event event, Stamp stamp, boolean byHost) {
    if (event instanceof BoggleEvent.WordFound found) {
      rounds.notepadInPlay(stamp.player()).requireNew(found.word());
    } else if (event instanceof History.Restoration it && !(it instanceof History.Rewound)) {
      rounds.notepadInPlay(stamp.player()).history().vet(it, stamp);
    } else if (event instanceof BoggleEvent.WordAppealed) {
      rounds.requireResults();
    } else if (!byHost
        || event instanceof BoggleEvent.Created
        || event instanceof History.Rewound) {
      throw new Refusal(FORBIDDEN, "that player could not do it");
    } else if (event instanceof BoggleEvent.WordAccepted accepted) {
      rounds.requireResults();
      accepted.players().forEach(rounds.tally()::known);
    } else if (event instanceof BoggleEvent.CountdownStarted countdown) {
      rounds.requireBetweenRounds();
      Countdown.vet(countdown.startsAt(), stamp);
    } else if (event instanceof BoggleEvent.RoundStarted) {
      rounds.requireBetweenRounds();
    } else {
      rounds.requireRound();
      requirePhase(
          !(event instanceof BoggleEvent.RoundPaused && hourglass.isPaused()),
          "the round is paused");
      requirePhase(
          !(event instanceof BoggleEvent.RoundResumed) || hourglass.isPaused(),
          "the round is not paused");
    }
  }
}
