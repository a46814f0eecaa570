package dev.gridlog.boggle.state;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.contest.Attempt;
import dev.gridlog.game.contest.Handicap;
import dev.gridlog.game.contest.Places;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.OrderedPMap;
import org.pcollections.TreePMap;

/**
 * Everyone's words and scores. Results are fixed when a round ends or a word is accepted. A
 * player's side is their team, or else they alone, and a side has each word once.
 */
public record Scores(TreePMap<PlayerId, Player> players, Map<PlayerId, Result> results) {
  /** This round's words, before any are cancelled, and the earlier score. Team 0 is none. */
  public record Player(
      OrderedPMap<String, Scored> words, int banked, boolean left, int team, Handicap handicap) {
    Player with(OrderedPMap<String, Scored> others) {
      return new Player(others, banked, left, team, handicap);
    }

    /** Without those that only a handicap allows. */
    Stream<Map.Entry<String, Scored>> wordsForAnyone() {
      return words.entrySet().stream().filter(it -> it.getValue().kind() != FoundWord.Kind.SHORT);
    }

    /** Each word counts in full, shared or not, and a rude one scores unseen. */
    Attempt.Result attempt() {
      Map<String, Integer> shown = new LinkedHashMap<>();
      wordsForAnyone()
          .filter(it -> it.getValue().kind() != FoundWord.Kind.RUDE)
          .forEach(
              it ->
                  shown.put(
                      requireNonNullElse(it.getValue().spelling(), it.getKey()),
                      it.getValue().points()));
      int score = wordsForAnyone().mapToInt(it -> it.getValue().points()).sum();
      return new Attempt.Result((int) wordsForAnyone().count(), null, score, shown);
    }
  }

  public record Result(int score, Map<String, Scored> words, @Nullable Double multiplier) {
    static Result of(Map<String, Scored> words, @Nullable Double multiplier) {
      int points = words.values().stream().mapToInt(Scored::points).sum();
      return multiplier == null || multiplier == 1
          ? new Result(points, words, null)
          : new Result((int) Math.round(points * multiplier), words, multiplier);
    }
  }

  /** A word that several sides found may be worth nothing. A teammate's has {@code by}. */
  public record Scored(
      int points,
      @Nullable Boolean shared,
      @Nullable String spelling,
      FoundWord.@Nullable Kind kind,
      @Nullable PlayerId by) {}

  public Player of(PlayerId player) {
    return requireNonNull(players.get(player));
  }

  public long finders(String word) {
    return players.values().stream().filter(player -> player.words().containsKey(word)).count();
  }

  List<PlayerId> sideOf(PlayerId player) {
    int team = of(player).team();
    return team == 0
        ? List.of(player)
        : players.keySet().stream().filter(id -> of(id).team() == team).toList();
  }

  public boolean sideHas(PlayerId player, String word) {
    return sideOf(player).stream().anyMatch(id -> of(id).words().containsKey(word));
  }

  /** In the smallest of the teams, if there are any. */
  Scores seat(PlayerId player, int teams) {
    int team =
        IntStream.rangeClosed(1, teams).boxed().min(Comparator.comparing(this::sizeOf)).orElse(0);
    return new Scores(
        players.plus(player, new Player(OrderedPMap.empty(), 0, false, team, Handicap.NONE)),
        results);
  }

  private long sizeOf(int team) {
    return players.values().stream().filter(it -> it.team() == team && !it.left()).count();
  }

  Scores unseat(PlayerId player) {
    return change(
        player, it -> new Player(it.words(), it.banked(), true, it.team(), it.handicap()));
  }

  Scores inTeam(PlayerId player, int team) {
    return change(
        player, it -> new Player(it.words(), it.banked(), it.left(), team, it.handicap()));
  }

  Scores handicapped(PlayerId player, Handicap handicap) {
    return change(
        player, it -> new Player(it.words(), it.banked(), it.left(), it.team(), handicap));
  }

  List<PlayerId> seated() {
    return players.keySet().stream().filter(id -> !of(id).left()).toList();
  }

  /** Each side's score. */
  Map<List<PlayerId>, Long> totalsOf(List<PlayerId> rivals) {
    Map<List<PlayerId>, Long> totals = new HashMap<>();
    rivals.forEach(id -> totals.merge(sideOf(id), (long) scoreOf(id), Long::sum));
    return totals;
  }

  /** Teammates share a place. */
  Map<PlayerId, Integer> placesOf(List<PlayerId> rivals) {
    Map<PlayerId, Integer> places = new HashMap<>();
    Places.byMerit(totalsOf(rivals))
        .forEach(
            (side, place) ->
                side.stream().filter(rivals::contains).forEach(id -> places.put(id, place)));
    return places;
  }

  private Scores change(PlayerId player, UnaryOperator<Player> change) {
    return new Scores(players.plus(player, change.apply(of(player))), results);
  }

  public Scores write(PlayerId player, List<FoundWord> writes) {
    OrderedPMap<String, Scored> words = of(player).words();
    for (FoundWord it : writes) {
      words =
          it.points() == null
              ? words.minus(it.word())
              : words.plus(
                  it.word(), new Scored(it.points(), null, it.spelling(), it.kind(), null));
    }
    return new Scores(players.plus(player, of(player).with(words)), results);
  }

  Scores accept(BoggleEvent.WordAccepted event) {
    FoundWord word = new FoundWord(event.word(), event.points(), null, FoundWord.Kind.ACCEPTED);
    Scores all = this;
    for (PlayerId player : event.players()) {
      // Teammates may both have asked for it.
      all = all.sideHas(player, word.word()) ? all : all.write(player, List.of(word));
    }
    return all;
  }

  /** Works out the round's results, which shows every list to everyone. */
  Scores scored(boolean cancelShared) {
    Map<PlayerId, Result> fresh = new LinkedHashMap<>();
    players.forEach(
        (id, player) -> {
          Map<String, Scored> words = new LinkedHashMap<>(player.words());
          words.replaceAll(
              (word, it) ->
                  cancelShared && finders(word) > 1
                      ? new Scored(0, true, it.spelling(), it.kind(), null)
                      : it);
          Result first = results.get(id);
          if (first != null || !player.left() || !words.isEmpty()) {
            // A handicap that was set after the round is for the next.
            fresh.put(
                id,
                Result.of(
                    words, first != null ? first.multiplier() : player.handicap().multiplier()));
          }
        });
    return new Scores(players, fresh);
  }

  /** Adds the results to the running scores, and empties every list. */
  Scores banked() {
    TreePMap<PlayerId, Player> all = players;
    for (PlayerId id : players.keySet()) {
      all =
          all.plus(
              id,
              new Player(
                  OrderedPMap.empty(),
                  scoreOf(id),
                  of(id).left(),
                  of(id).team(),
                  of(id).handicap()));
    }
    return new Scores(all, Map.of());
  }

  int scoreOf(PlayerId player) {
    Result result = results.get(player);
    return of(player).banked() + (result == null ? 0 : result.score());
  }
}
