package dev.gridlog.boggle.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.boggle.state.BoggleEvent;
import dev.gridlog.boggle.state.BoggleState;
import dev.gridlog.boggle.state.FoundWord;
import dev.gridlog.boggle.state.Scores;
import dev.gridlog.boggle.state.Scores.Scored;
import dev.gridlog.boggle.words.NearMiss;
import dev.gridlog.boggle.words.Points;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Review.Step;
import dev.gridlog.game.TimeLimit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How one round went for each player. */
final class RoundReview {
  private static final int BEST_FINDS = 5;
  private static final int NEAR_MISSES = 8;

  private record Moment(long seq, long millis) {}

  private record Point(long seq, long millis, int score, @Nullable String word) {}

  private record Find(
      long seq,
      String word,
      @Nullable String spelling,
      int points,
      @Nullable Boolean rare,
      @Nullable Boolean alone) {}

  private record Miss(
      String word, @Nullable String spelling, int points, String near, NearMiss kind, long seq) {}

  private record Player(
      int score,
      int everydayFound,
      @Nullable Double everydayShare,
      List<Point> progress,
      List<Find> best,
      List<Miss> nearMisses) {}

  record Result(
      int round,
      long seq,
      long endSeq,
      long millis,
      List<List<String>> tiles,
      int wordCount,
      @Nullable Integer everydayCount,
      int everydayFound,
      Map<PlayerId, Player> players) {}

  /** A word that was on the board. */
  private record Known(String word, @Nullable String spelling, boolean isEveryday) {}

  private final Moment start;
  private final BoggleEvent.RoundStarted deal;
  private final Map<PlayerId, Map<String, Moment>> foundAt = new HashMap<>();
  private @Nullable Moment end;

  /** The latest that shows this round, with any word that was accepted after it. */
  private BoggleState state;

  RoundReview(Step<BoggleState> first) {
    start = new Moment(first.stamp().seq(), first.millis());
    deal = (BoggleEvent.RoundStarted) first.event();
    state = first.after();
  }

  void add(Step<BoggleState> step) {
    Moment now = new Moment(step.stamp().seq(), step.millis() - start.millis());
    if (step.event() instanceof BoggleEvent.WordFound it) {
      note(step.stamp().player(), it.word(), now);
    } else if (step.event() instanceof BoggleEvent.WordAccepted it) {
      it.players().forEach(player -> note(player, it.word(), now));
    } else if (step.event() instanceof BoggleEvent.RoundEnded) {
      end = now;
    }
    state = step.after().round().deal() == null ? state : step.after();
  }

  private void note(PlayerId player, String word, Moment now) {
    foundAt.computeIfAbsent(player, nobody -> new HashMap<>()).put(word, now);
  }

  private Moment momentOf(PlayerId player, String word) {
    return requireNonNull(requireNonNull(foundAt.get(player)).get(word));
  }

  boolean hasEnded() {
    return end != null;
  }

  Result write(TimeLimit limit) {
    Map<String, Known> found = new TreeMap<>();
    for (Scores.Result result : state.scores().results().values()) {
      result
          .words()
          .forEach(
              (word, it) -> {
                if (it.kind() == null || it.kind() == FoundWord.Kind.RARE) {
                  found.put(word, new Known(word, it.spelling(), it.kind() == null));
                }
              });
    }
    List<Known> all = withMissed(found.values());
    Map<PlayerId, Player> players = new TreeMap<>();
    state
        .scores()
        .results()
        .forEach((id, result) -> players.put(id, reviewOf(id, result, all, limit)));
    return new Result(
        state.round().number(),
        start.seq(),
        requireNonNull(end).seq(),
        end.millis(),
        deal.tiles(),
        deal.wordCount(),
        deal.everydayCount(),
        (int) found.values().stream().filter(Known::isEveryday).count(),
        players);
  }

  /** The everyday words first, and of those the longest. */
  private List<Known> withMissed(Collection<Known> found) {
    BoggleEvent.RoundEnded ended = requireNonNull(state.round().end());
    Map<String, String> spellings = requireNonNullElse(ended.spellings(), Map.of());
    List<Known> all = new ArrayList<>(found);
    for (int i = 0; i < ended.missed().size(); i++) {
      String word = ended.missed().get(i);
      all.add(new Known(word, spellings.get(word), i < ended.everyday()));
    }
    all.sort(
        Comparator.comparing(Known::isEveryday).thenComparing(it -> it.word().length()).reversed());
    return all;
  }

  private Player reviewOf(PlayerId id, Scores.Result result, List<Known> all, TimeLimit limit) {
    List<String> inOrder =
        result.words().keySet().stream()
            .sorted(Comparator.comparing(word -> momentOf(id, word).seq()))
            .toList();
    List<Point> progress = new ArrayList<>();
    List<Find> finds = new ArrayList<>();
    int points = 0;
    for (String word : inOrder) {
      Scored it = requireNonNull(result.words().get(word));
      Moment at = momentOf(id, word);
      boolean isShown = it.kind() != FoundWord.Kind.RUDE;
      points += it.points();
      int score = (int) Math.round(points * requireNonNullElse(result.multiplier(), 1.0));
      progress.add(new Point(at.seq(), at.millis(), score, isShown ? word : null));
      if (isShown) {
        boolean isAlone = state.scores().results().size() > 1 && state.scores().finders(word) == 1;
        finds.add(
            new Find(
                at.seq(),
                word,
                it.spelling(),
                it.points(),
                it.kind() == FoundWord.Kind.RARE ? true : null,
                isAlone ? true : null));
      }
    }
    int everyday = (int) result.words().values().stream().filter(it -> it.kind() == null).count();
    Integer possible = deal.everydayCount();
    Comparator<Find> worth =
        Comparator.comparingInt(Find::points)
            .thenComparing(it -> it.word().length())
            .thenComparing(it -> it.rare() != null);
    return new Player(
        result.score(),
        everyday,
        possible == null ? null : Math.min(1, everyday / Math.max(1.0, possible)),
        progress,
        finds.stream().sorted(worth.reversed()).limit(BEST_FINDS).toList(),
        nearMisses(id, finds, all, limit));
  }

  private List<Miss> nearMisses(PlayerId id, List<Find> finds, List<Known> all, TimeLimit limit) {
    Set<String> tiles = deal.tiles().stream().flatMap(List::stream).collect(Collectors.toSet());
    List<Miss> misses = new ArrayList<>();
    for (int i = 0; i < all.size() && misses.size() < NEAR_MISSES; i++) {
      limit.check();
      Known known = all.get(i);
      Miss nearest = null;
      for (Find find : state.scores().sideHas(id, known.word()) ? List.<Find>of() : finds) {
        NearMiss kind = NearMiss.between(find.word(), known.word(), tiles);
        if (kind != null && (nearest == null || kind.compareTo(nearest.kind()) < 0)) {
          nearest =
              new Miss(
                  known.word(),
                  known.spelling(),
                  Points.of(known.word()),
                  requireNonNullElse(find.spelling(), find.word()),
                  kind,
                  find.seq());
        }
      }
      if (nearest != null) {
        misses.add(nearest);
      }
    }
    return misses;
  }
}
