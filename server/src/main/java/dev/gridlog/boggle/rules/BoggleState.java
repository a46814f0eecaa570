package dev.gridlog.boggle.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.boggle.rules.BoggleEvent.*;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.contest.Attempt;
import dev.gridlog.game.contest.Handicap;
import dev.gridlog.game.contest.Outcome;
import dev.gridlog.game.view.View;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.OrderedPMap;

/** A Boggle at one moment. */
record BoggleState(Created settings, Round round, RoundClock clock, Scores scores)
    implements GameState<BoggleState> {
  /**
   * The round that is under way, or that ended last; number 0 before the first. Its {@code rivals}
   * are those who were seated at its end.
   */
  record Round(
      int number,
      @Nullable RoundStarted deal,
      @Nullable RoundEnded end,
      OrderedPMap<String, List<PlayerId>> appeals,
      boolean gridLost,
      List<PlayerId> rivals) {
    static Round cleared(int number) {
      return new Round(number, null, null, OrderedPMap.empty(), false, List.of());
    }

    Round with(OrderedPMap<String, List<PlayerId>> others) {
      return new Round(number, deal, end, others, gridLost, rivals);
    }
  }

  BoggleState after(BoggleEvent event, Stamp stamp) {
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
      Round next = new Round(round.number() + 1, deal, null, OrderedPMap.empty(), false, List.of());
      return new BoggleState(
          settings, next, clock.started(stamp.at(), settings.seconds()), scores.banked());
    } else if (event instanceof RoundEnded end) {
      Round ended =
          new Round(round.number(), round.deal(), end, round.appeals(), false, scores.seated());
      return new BoggleState(
          settings, ended, RoundClock.STOPPED, scores.scored(settings.cancelShared()));
    } else if (event instanceof WordAppealed appeal) {
      List<PlayerId> players =
          Stream.concat(appellants(appeal.word()).stream(), Stream.of(stamp.player())).toList();
      return new BoggleState(
          settings, round.with(round.appeals().plus(appeal.word(), players)), clock, scores);
    } else if (event instanceof WordAccepted accepted) {
      Scores all = scores;
      for (PlayerId player : accepted.players()) {
        // Teammates may both have asked for it.
        if (!all.sideHas(player, accepted.word())) {
          all =
              all.write(
                  player,
                  List.of(
                      new FoundWord(
                          accepted.word(), accepted.points(), null, FoundWord.Kind.ACCEPTED)));
        }
      }
      return new BoggleState(
          settings,
          round.with(round.appeals().minus(accepted.word())),
          clock,
          all.scored(settings.cancelShared()));
    }
    return with(
        event instanceof RoundPaused ? clock.paused(stamp.at()) : clock.resumed(stamp.at()));
  }

  BoggleState with(Scores other) {
    return new BoggleState(settings, round, clock, other);
  }

  BoggleState with(RoundClock other) {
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

  int minLengthFor(PlayerId player) {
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
    return scores.players().containsKey(player) ? (int) wordsForAnyone(player).count() : 0;
  }

  /** Without those that only a handicap allows. */
  private Stream<Map.Entry<String, Scores.Scored>> wordsForAnyone(PlayerId player) {
    return scores.of(player).words().entrySet().stream()
        .filter(it -> it.getValue().kind() != FoundWord.Kind.SHORT);
  }

  /**
   * A rude word scores unseen. The words count in full, since nobody shares them in a game against
   * a ghost.
   */
  @Override
  public @Nullable Attempt attemptOf(PlayerId player) {
    if (!scores.results().containsKey(player)) {
      return null;
    }
    Map<String, Integer> words = new LinkedHashMap<>();
    wordsForAnyone(player)
        .filter(it -> it.getValue().kind() != FoundWord.Kind.RUDE)
        .forEach(
            it ->
                words.put(
                    requireNonNullElse(it.getValue().spelling(), it.getKey()),
                    it.getValue().points()));
    String tiles =
        grid().toRows().stream()
            .map(
                row ->
                    row.stream()
                        .map(it -> it.isEmpty() ? "." : it)
                        .collect(Collectors.joining(" ")))
            .collect(Collectors.joining("/"));
    return new Attempt(
        Map.of(
            "grid",
            tiles,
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
        new Attempt.Result(
            progressOf(player),
            null,
            wordsForAnyone(player).mapToInt(it -> it.getValue().points()).sum(),
            words));
  }

  @Override
  public BoggleState postpone(long millis) {
    return with(clock.postponed(millis));
  }

  @Override
  public BoggleState copied() {
    return settings.typedIn() == null || round.number() > 0
        ? this
        : new BoggleState(
            settings, new Round(0, null, null, round.appeals(), true, List.of()), clock, scores);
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

  Grid grid() {
    return Grid.of(requireNonNull(round.deal()).tiles());
  }

  List<PlayerId> appellants(String word) {
    return round.appeals().getOrDefault(word, List.of());
  }

  @Override
  public void show(View view) {
    View board = view.in("board");
    clock.show(board);
    board
        .put("size", settings.size())
        .put("seconds", settings.seconds())
        .put("minLength", settings.minLength());
    board
        .put("rounds", settings.rounds())
        .put("cancelShared", settings.cancelShared())
        .put("round", round.number());
    board
        .put("language", settings.language())
        .put("everyday", settings.everyday())
        .put("teams", settings.teams());
    board.put("target", round.deal() == null ? settings.target() : round.deal().target());
    board.flag("gridLost", round.gridLost());
    RoundStarted deal = round.deal();
    if (deal != null) {
      board.put("tiles", clock.isPaused() ? null : deal.tiles());
      board.put("wordCount", deal.wordCount()).put("possiblePoints", deal.possiblePoints());
      board.put("everydayCount", deal.everydayCount());
    }
    if (round.end() != null) {
      board.put("missed", round.end().missed()).put("missedEveryday", round.end().everyday());
      board.put("spellings", round.end().spellings());
    }
    board.put("appeals", round.appeals().isEmpty() ? null : round.appeals());
    scores.show(view);
  }
}
