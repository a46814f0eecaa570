package dev.gridlog.boggle.state;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.boggle.state.BoggleEvent.*;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.contest.Attempt;
import dev.gridlog.game.contest.Handicap;
import dev.gridlog.game.contest.Outcome;
import dev.gridlog.game.view.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;

/** A Boggle at one moment. */
public record BoggleState(Created settings, Round round, RoundClock clock, Scores scores)
    implements GameState<BoggleState> {

  public static BoggleState of(Created settings) {
    return new BoggleState(
        settings, Round.cleared(0), RoundClock.STOPPED, new Scores(TreePMap.empty(), Map.of()));
  }

  public BoggleState after(BoggleEvent event, Stamp stamp) {
    if (event instanceof WordFound found) {
      return with(scores.write(stamp.player(), List.of(found.write())));
    } else if (event instanceof BoggleEvent.TeamJoined it) {
      return with(scores.inTeam(it.player(), it.team()));
    } else if (event instanceof CountdownStarted countdown) {
      return new BoggleState(
          settings,
          Round.cleared(round.number()),
          RoundClock.countingDownTo(countdown.startsAt()),
          scores.banked());
    } else if (event instanceof RoundStarted deal) {
      return new BoggleState(
          settings,
          round.next(deal),
          clock.started(stamp.at(), settings.seconds()),
          scores.banked());
    } else if (event instanceof RoundEnded end) {
      return new BoggleState(
          settings,
          round.ended(end, scores.seated()),
          RoundClock.STOPPED,
          scores.scored(settings.cancelShared()));
    } else if (event instanceof WordAppealed appeal) {
      return with(round.withAppeal(appeal.word(), stamp.player()));
    } else if (event instanceof WordAccepted it) {
      return with(round.withoutAppeal(it.word()))
          .with(scores.accept(it).scored(settings.cancelShared()));
    }
    return with(
        event instanceof RoundPaused ? clock.paused(stamp.at()) : clock.resumed(stamp.at()));
  }

  private BoggleState with(Round other) {
    return new BoggleState(settings, other, clock, scores);
  }

  public BoggleState with(Scores other) {
    return new BoggleState(settings, round, clock, other);
  }

  private BoggleState with(RoundClock other) {
    return new BoggleState(settings, round, other, scores);
  }

  @Override
  public BoggleState seat(PlayerId player) {
    return with(scores.seat(player, settings.teamCount()));
  }

  @Override
  public BoggleState unseat(PlayerId player) {
    return with(scores.unseat(player));
  }

  @Override
  public BoggleState handicapped(PlayerId player, Handicap handicap) {
    return with(scores.handicapped(player, handicap));
  }

  public int minLengthFor(PlayerId player) {
    return Math.min(
        settings.minLength(),
        requireNonNullElse(scores.of(player).handicap().minLength(), Integer.MAX_VALUE));
  }

  @Override
  public Map<PlayerId, Integer> places() {
    return scores.placesOf(round.rivals());
  }

  @Override
  public Outcome outcome(long playedMillis) {
    return Outcome.ofScore(
        scores.totalsOf(round.rivals()).values().stream().max(Long::compare).orElse(0L));
  }

  @Override
  public int progressOf(PlayerId player) {
    return scores.players().containsKey(player)
        ? (int) scores.of(player).wordsForAnyone().count()
        : 0;
  }

  /** Nobody shares words in a game against a ghost. */
  @Override
  public @Nullable Attempt attemptOf(PlayerId player) {
    if (!scores.results().containsKey(player)) {
      return null;
    }
    return new Attempt(
        Map.of(
            "grid",
            round.grid().toExactText(),
            "seconds",
            settings.seconds(),
            "minLength",
            settings.minLength(),
            "language",
            settings.wordsIn(),
            "everyday",
            settings.everyday() != null,
            "cancelShared",
            false),
        0,
        scores.of(player).attempt());
  }

  @Override
  public BoggleState postpone(long millis) {
    return with(clock.postponed(millis));
  }

  @Override
  public BoggleState copied() {
    return settings.typedIn() == null || round.number() > 0 ? this : with(round.withGridLost());
  }

  @Override
  public BoggleState withoutCountdown() {
    return with(RoundClock.STOPPED);
  }

  @Override
  public boolean isPaused() {
    return clock.isPaused();
  }

  @Override
  public Map<String, ?> nextOptions(JsonNode changed) {
    Map<String, Object> options = new HashMap<>();
    options.put("seconds", settings.seconds());
    options.put("rounds", settings.rounds());
    options.put("cancelShared", settings.cancelShared());
    options.put("language", settings.wordsIn());
    options.put("everyday", settings.everyday() != null);
    options.put("teams", settings.teamCount());
    if (changed.path("teams").asInt(1) == 1) {
      options.put("target", settings.target());
    }
    // These go with the size.
    if (!changed.has("dice")
        && !changed.has("grid")
        && changed.path("size").asInt(settings.size()) == settings.size()) {
      options.put("size", settings.size());
      boolean keepsLanguage =
          changed
              .path("language")
              .asText(settings.wordsIn().code())
              .equals(settings.wordsIn().code());
      options.put("dice", keepsLanguage ? settings.dice() : null);
      options.put("minLength", settings.minLength());
    }
    return options;
  }

  @Override
  public @Nullable Long dueAt() {
    return clock.dueAt();
  }

  @Override
  public boolean holdsSecrets() {
    return status() == Status.PLAYING;
  }

  @Override
  public Status status() {
    if (round.deal() != null && round.end() == null) {
      return Status.PLAYING;
    }
    return round.number() >= settings.rounds() ? Status.FINISHED : Status.WAITING;
  }

  @Override
  public void show(View view) {
    View board = view.in("board");
    clock.show(board);
    board
        .put("size", settings.size())
        .put("seconds", settings.seconds())
        .put("minLength", settings.minLength())
        .put("rounds", settings.rounds())
        .put("cancelShared", settings.cancelShared())
        .put("round", round.number())
        .put("language", settings.language())
        .put("everyday", settings.everyday())
        .put("teams", settings.teams())
        .put("target", round.deal() == null ? settings.target() : round.deal().target());
    round.show(board, clock.isPaused());
    new ScoresView(scores).show(view);
  }
}
