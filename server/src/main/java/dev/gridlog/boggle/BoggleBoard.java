package dev.gridlog.boggle;

import static dev.gridlog.protocol.ErrorCode.ALREADY_FOUND;
import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOT_A_WORD;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;

import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.game.Board;
import dev.gridlog.game.Cell;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Command;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Countdown;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fact;
import dev.gridlog.game.History;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Quote;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.protocol.Refusal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** What may happen in a Boggle, and when. {@link Rounds} holds what has. */
final class BoggleBoard implements Board {
  static final List<CommandForm> COMMANDS =
      List.of(
          CommandForm.slow("start", "countdown"),
          CommandForm.of("finish"),
          CommandForm.of("pause", "paused"),
          CommandForm.of("word", "word"),
          CommandForm.of("appeal", "word"),
          CommandForm.of("accept", "word", "player"));

  private final Referee referee;
  private final Rounds rounds;
  private final Hourglass hourglass;
  private final Tally tally;

  BoggleBoard(BoggleEvent.Created rules, Referee referee) {
    this.referee = referee;
    this.rounds = new Rounds(rules);
    this.hourglass = rounds.hourglass();
    this.tally = rounds.tally();
  }

  @Override
  public Decision decide(Command command) {
    return switch (command.type()) {
      case "start" -> start(command);
      case "finish" -> finish(command);
      case "pause" -> pause(command);
      case "word" -> word(command);
      case "undo", "redo" -> notepadInPlay(command.by()).history().decide(command);
      case "appeal" -> appeal(command);
      case "accept" -> accept(command);
      default -> throw new Refusal(FORBIDDEN, command.type() + " is off in Boggle");
    };
  }

  private Decision start(Command command) {
    command.requireHost();
    OptionalLong startsAt = Countdown.endOf(command);
    requireBetweenRounds();
    return startsAt.isPresent()
        ? Decision.of(new BoggleEvent.CountdownStarted(startsAt.getAsLong()))
        : new Decision.Slow<>(rounds.number() + 1, (round, limit) -> List.of(referee.deal(round)));
  }

  private Decision finish(Command command) {
    command.requireHost();
    requireRound();
    return Decision.of(referee.end(rounds.grid(), tally::wasFound));
  }

  private Decision pause(Command command) {
    command.requireHost();
    boolean paused = command.fields().flag("paused", true);
    requireRound();
    if (paused == hourglass.isPaused()) {
      return Decision.NOTHING;
    }
    return Decision.of(paused ? new BoggleEvent.RoundPaused() : new BoggleEvent.RoundResumed());
  }

  private Decision word(Command command) {
    String typed = command.fields().text("word");
    Notepad notepad = notepadInPlay(command.by());
    String word = referee.trace(typed, rounds.grid());
    if (!referee.knows(word)) {
      throw new Refusal(NOT_A_WORD, Quote.of(word) + " is not in the word list");
    }
    requireNew(word, notepad);
    return Decision.of(new BoggleEvent.WordFound(word, Points.of(word)));
  }

  private Decision appeal(Command command) {
    String word = unlistedWord(command);
    requireNew(word, tally.of(command.by()));
    return rounds.appellants(word).contains(command.by())
        ? Decision.NOTHING
        : Decision.of(new BoggleEvent.WordAppealed(word));
  }

  /** For those who appealed and the player who is named; with neither, for the host. */
  private Decision accept(Command command) {
    command.requireHost();
    String word = unlistedWord(command);
    Set<PlayerId> players = new LinkedHashSet<>(rounds.appellants(word));
    if (command.fields().has("player") || players.isEmpty()) {
      players.add(
          command.fields().has("player") ? known(command.fields().player("player")) : command.by());
    }
    players.forEach(player -> requireNew(word, tally.of(player)));
    return Decision.of(new BoggleEvent.WordAccepted(word, Points.of(word), List.copyOf(players)));
  }

  private String unlistedWord(Command command) {
    String typed = command.fields().text("word");
    requireResults();
    String word = referee.trace(typed, rounds.grid());
    if (referee.knows(word)) {
      throw new Refusal(
          WRONG_PHASE, Quote.of(word) + " is in the word list, so it had to be entered in time");
    }
    return word;
  }

  private PlayerId known(PlayerId player) {
    if (!tally.has(player)) {
      throw new Refusal(BAD_REQUEST, "there is no player " + player);
    }
    return player;
  }

  private static void requireNew(String word, Notepad notepad) {
    if (notepad.words().containsKey(word)) {
      throw new Refusal(ALREADY_FOUND, Quote.of(word) + " is on the list already");
    }
  }

  private Notepad notepadInPlay(PlayerId player) {
    requireRound();
    requirePhase(!hourglass.isPaused(), "the round is paused");
    return tally.of(player);
  }

  private void requireRound() {
    requirePhase(status() == Status.PLAYING, "no round is under way");
  }

  private void requireBetweenRounds() {
    requirePhase(status() != Status.FINISHED, "the last round has been played");
    requirePhase(
        status() == Status.WAITING && !hourglass.isCountingDown(),
        "the round has been started already");
  }

  private void requireResults() {
    requirePhase(rounds.showsResults(), "that waits until the round's results are shown");
  }

  private static void requirePhase(boolean holds, String otherwise) {
    if (!holds) {
      throw new Refusal(WRONG_PHASE, otherwise);
    }
  }

  @Override
  public void vet(Event event, Stamp stamp, boolean byHost) {
    boolean isDue = dueAt().orElse(Long.MAX_VALUE) <= stamp.at();
    if (stamp.by() == null) {
      Class<?> due =
          hourglass.isCountingDown()
              ? BoggleEvent.RoundStarted.class
              : BoggleEvent.RoundEnded.class;
      requirePhase(
          isDue && due.isInstance(event), "it names no player, and the clock does not call for it");
    } else {
      requirePhase(!isDue, "the time was up");
      vetPlayers(event, stamp, byHost);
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

  private void vetPlayers(Event event, Stamp stamp, boolean byHost) {
    if (event instanceof BoggleEvent.WordFound found) {
      requireNew(found.word(), notepadInPlay(stamp.player()));
    } else if (event instanceof History.Restoration it && !(it instanceof History.Rewound)) {
      notepadInPlay(stamp.player()).history().vet(it, stamp);
    } else if (event instanceof BoggleEvent.WordAppealed) {
      requireResults();
    } else if (!byHost
        || event instanceof BoggleEvent.Created
        || event instanceof History.Rewound) {
      throw new Refusal(FORBIDDEN, "that player could not do it");
    } else if (event instanceof BoggleEvent.WordAccepted accepted) {
      requireResults();
      accepted.players().forEach(this::known);
    } else if (event instanceof BoggleEvent.CountdownStarted countdown) {
      requireBetweenRounds();
      Countdown.vet(countdown.startsAt(), stamp);
    } else if (event instanceof BoggleEvent.RoundStarted) {
      requireBetweenRounds();
    } else {
      requireRound();
      requirePhase(
          !(event instanceof BoggleEvent.RoundPaused && hourglass.isPaused()),
          "the round is paused");
      requirePhase(
          !(event instanceof BoggleEvent.RoundResumed) || hourglass.isPaused(),
          "the round is not paused");
    }
  }

  @Override
  public void apply(Event event, Stamp stamp, Changes changes) {
    rounds.apply(event, stamp, changes);
  }

  @Override
  public OptionalLong dueAt() {
    return hourglass.dueAt();
  }

  @Override
  public List<Event> decideDue(long now) {
    return List.of(
        hourglass.isCountingDown()
            ? referee.deal(rounds.number() + 1)
            : referee.end(rounds.grid(), tally::wasFound));
  }

  @Override
  public void seat(PlayerId player, Changes changes) {
    tally.seat(player, changes);
  }

  @Override
  public void unseat(PlayerId player, Changes changes) {
    tally.of(player).leave();
  }

  @Override
  public void postpone(long millis, Changes changes) {
    hourglass.facts().forEach(changes::expect);
    hourglass.postpone(millis);
  }

  @Override
  public List<Fact> facts() {
    return rounds.facts();
  }

  @Override
  public Status status() {
    return rounds.status();
  }

  @Override
  public boolean holdsSecrets() {
    return status() == Status.PLAYING;
  }

  /** A cursor would trace a word for all to see. */
  @Override
  public boolean allowsCursorAt(Cell cell) {
    return false;
  }
}
