package dev.gridlog.boggle;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOT_A_WORD;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;

import dev.gridlog.game.Board;
import dev.gridlog.game.Cell;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Command;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Countdown;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fact;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Quote;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.protocol.Refusal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Decides a Boggle's commands. {@link Rounds} holds what has happened. */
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
      case "undo", "redo" -> rounds.notepadInPlay(command.by()).history().decide(command);
      case "appeal" -> appeal(command);
      case "accept" -> accept(command);
      default -> throw new Refusal(FORBIDDEN, command.type() + " is off in Boggle");
    };
  }

  private Decision start(Command command) {
    command.requireHost();
    OptionalLong startsAt = Countdown.endOf(command);
    rounds.requireBetweenRounds();
    return startsAt.isPresent()
        ? Decision.of(new BoggleEvent.CountdownStarted(startsAt.getAsLong()))
        : new Decision.Slow<>(rounds.number() + 1, (round, limit) -> List.of(referee.deal(round)));
  }

  private Decision finish(Command command) {
    command.requireHost();
    rounds.requireRound();
    return Decision.of(referee.end(rounds.grid(), tally::wasFound));
  }

  private Decision pause(Command command) {
    command.requireHost();
    boolean paused = command.fields().flag("paused", true);
    rounds.requireRound();
    if (paused == hourglass.isPaused()) {
      return Decision.NOTHING;
    }
    return Decision.of(paused ? new BoggleEvent.RoundPaused() : new BoggleEvent.RoundResumed());
  }

  private Decision word(Command command) {
    String typed = command.fields().text("word");
    Notepad notepad = rounds.notepadInPlay(command.by());
    String word = referee.trace(typed, rounds.grid());
    if (!referee.knows(word)) {
      throw new Refusal(NOT_A_WORD, Quote.of(word) + " is not in the word list");
    }
    notepad.requireNew(word);
    return Decision.of(new BoggleEvent.WordFound(word, Points.of(word)));
  }

  private Decision appeal(Command command) {
    String word = unlistedWord(command);
    tally.of(command.by()).requireNew(word);
    return rounds.appellants(word).contains(command.by())
        ? Decision.NOTHING
        : Decision.of(new BoggleEvent.WordAppealed(word));
  }

  /** For those who appealed and the player who is named; with neither, for the host. */
  private Decision accept(Command command) {
    command.requireHost();
    String word = unlistedWord(command);
    Set<PlayerId> players = new LinkedHashSet<>(rounds.appellants(word));
    if (command.fields().has("player")) {
      players.add(tally.known(command.fields().player("player")));
    } else if (players.isEmpty()) {
      players.add(command.by());
    }
    players.forEach(player -> tally.of(player).requireNew(word));
    return Decision.of(new BoggleEvent.WordAccepted(word, Points.of(word), List.copyOf(players)));
  }

  private String unlistedWord(Command command) {
    String typed = command.fields().text("word");
    rounds.requireResults();
    String word = referee.trace(typed, rounds.grid());
    if (referee.knows(word)) {
      throw new Refusal(
          WRONG_PHASE, Quote.of(word) + " is in the word list, so it had to be entered in time");
    }
    return word;
  }

  @Override
  public void vet(Event event, Stamp stamp, boolean byHost) {
    new BoggleVetting(rounds).vet(event, stamp, byHost);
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
