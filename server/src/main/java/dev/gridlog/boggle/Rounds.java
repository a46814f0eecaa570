package dev.gridlog.boggle;

import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;

import dev.gridlog.boggle.BoggleEvent.RoundEnded;
import dev.gridlog.boggle.BoggleEvent.RoundStarted;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fact;
import dev.gridlog.game.History;
import dev.gridlog.game.Move;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.Write;
import dev.gridlog.protocol.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fold of a Boggle's events, and the phase that they have brought it to. */
final class Rounds {
  private final BoggleEvent.Created rules;
  private final Hourglass hourglass = new Hourglass();
  private final Tally tally;
  private final List<Fact> facts;
  private int number;
  private @Nullable RoundStarted deal;
  private @Nullable RoundEnded end;
  private Map<String, List<PlayerId>> appeals = Map.of();

  Rounds(BoggleEvent.Created rules) {
    this.rules = rules;
    this.tally = new Tally(rules.cancelShared());
    this.facts = Stream.concat(hourglass.facts().stream(), roundFacts().stream()).toList();
  }

  void apply(Event event, Stamp stamp, Changes changes) {
    if (event instanceof Move || event instanceof History.Restoration) {
      for (Write entry : tally.of(stamp.player()).history().apply(event, stamp)) {
        tally.write(stamp.player(), (FoundWord) entry, changes);
      }
    } else {
      facts.forEach(changes::expect);
      advance(event, stamp, changes);
    }
  }

  private void advance(Event event, Stamp stamp, Changes changes) {
    if (event instanceof BoggleEvent.CountdownStarted countdown) {
      clearTable(changes);
      hourglass.countDownTo(countdown.startsAt());
    } else if (event instanceof RoundStarted started) {
      clearTable(changes);
      number++;
      deal = started;
      hourglass.start(stamp.at(), rules.seconds());
    } else if (event instanceof BoggleEvent.RoundPaused) {
      hourglass.pause(stamp.at());
    } else if (event instanceof BoggleEvent.RoundResumed) {
      hourglass.unpause(stamp.at());
    } else if (event instanceof RoundEnded ended) {
      end = ended;
      hourglass.stop();
      tally.score(changes);
    } else if (event instanceof BoggleEvent.WordAppealed appeal) {
      appeals = new LinkedHashMap<>(appeals);
      appeals.put(
          appeal.word(),
          Stream.concat(appellants(appeal.word()).stream(), Stream.of(stamp.player())).toList());
    } else {
      accept((BoggleEvent.WordAccepted) event, changes);
    }
  }

  private void clearTable(Changes changes) {
    tally.turnPage(changes);
    deal = null;
    end = null;
    appeals = Map.of();
  }

  private void accept(BoggleEvent.WordAccepted event, Changes changes) {
    appeals = new LinkedHashMap<>(appeals);
    appeals.remove(event.word());
    event
        .players()
        .forEach(
            player -> tally.write(player, new FoundWord(event.word(), event.points()), changes));
    tally.score(changes);
  }

  Status status() {
    if (deal != null && end == null) {
      return Status.PLAYING;
    }
    return number >= rules.rounds() ? Status.FINISHED : Status.WAITING;
  }

  /** The player's list, or a refusal unless words can be entered now. */
  Notepad notepadInPlay(PlayerId player) {
    requireRound();
    requirePhase(!hourglass.isPaused(), "the round is paused");
    return tally.of(player);
  }

  void requireRound() {
    requirePhase(status() == Status.PLAYING, "no round is under way");
  }

  void requireBetweenRounds() {
    requirePhase(status() != Status.FINISHED, "the last round has been played");
    requirePhase(
        status() == Status.WAITING && !hourglass.isCountingDown(),
        "the round has been started already");
  }

  void requireResults() {
    requirePhase(end != null, "that waits until the round's results are shown");
  }

  static void requirePhase(boolean holds, String otherwise) {
    if (!holds) {
      throw new Refusal(WRONG_PHASE, otherwise);
    }
  }

  /** The round that is under way, or that ended last; 0 before the first. */
  int number() {
    return number;
  }

  Grid grid() {
    return Grid.of(Objects.requireNonNull(deal).tiles());
  }

  List<PlayerId> appellants(String word) {
    return appeals.getOrDefault(word, List.of());
  }

  Hourglass hourglass() {
    return hourglass;
  }

  Tally tally() {
    return tally;
  }

  List<Fact> facts() {
    return Stream.concat(facts.stream(), tally.facts().stream()).toList();
  }

  private List<Fact> roundFacts() {
    return List.of(
        fact("size", rules::size),
        fact("seconds", rules::seconds),
        fact("minLength", rules::minLength),
        fact("rounds", rules::rounds),
        fact("cancelShared", rules::cancelShared),
        fact("round", () -> number),
        fact("tiles", () -> deal == null || hourglass.isPaused() ? null : deal.tiles()),
        fact("wordCount", () -> deal == null ? null : deal.wordCount()),
        fact("possiblePoints", () -> deal == null ? null : deal.possiblePoints()),
        fact("missed", () -> end == null ? null : end.missed()),
        fact("missedEveryday", () -> end == null ? null : end.everyday()),
        fact("appeals", () -> appeals.isEmpty() ? null : appeals));
  }

  private static Fact fact(String field, Supplier<? extends @Nullable Object> value) {
    return Fact.at(List.of("board", field), value);
  }
}
