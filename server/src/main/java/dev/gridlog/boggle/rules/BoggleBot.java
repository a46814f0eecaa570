package dev.gridlog.boggle.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.Word;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.game.Bot;
import dev.gridlog.game.Skill;
import dev.gridlog.game.TimeLimit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * Each everyday word on the board has a chance a second of catching its eye, and a longer word has
 * less. So it finds short words first, and slows down as the board runs out.
 */
final class BoggleBot implements Bot {
  private static final double SECONDS_TO_TYPE_A_LETTER = 0.25;
  private static final int WORDS_KEPT = 20_000;

  private record Board(String language, JsonNode tiles, int minLength) {}

  private final Function<Language, Vocabulary> vocabularies;

  /** So that a board is not solved again for each move. */
  private final LoadingCache<Board, List<Word>> everydayWords =
      Caffeine.newBuilder()
          .maximumWeight(WORDS_KEPT)
          .<Board, List<Word>>weigher((board, words) -> 1 + words.size())
          .build(this::solve);

  BoggleBot(Function<Language, Vocabulary> vocabularies) {
    this.vocabularies = vocabularies;
  }

  @Override
  public Optional<Move> next(Sight sight, RandomGenerator random, TimeLimit limit) {
    JsonNode board = sight.board();
    boolean isTogether = board.path("teams").asInt() == 1;
    if (isTogether
        && !sight.isBehindThePeople(
            player -> sight.state().path("players").path(player).path("found").asInt())) {
      return Optional.empty();
    }
    List<Word> open =
        everydayWords
            .get(
                new Board(
                    board.path("language").asText("en"),
                    board.path("tiles"),
                    board.path("minLength").asInt()))
            .stream()
            .filter(it -> !board.path("words").has(it.letters()))
            .toList();
    Skill skill = sight.skill();
    double total = open.stream().mapToDouble(word -> chanceOf(word, skill)).sum();
    double drawn = random.nextDouble() * total;
    for (Word word : open) {
      drawn -= chanceOf(word, skill);
      if (drawn <= 0) {
        double seconds =
            skill.pick(9, 5, 2.5, 1)
                + 1 / total
                + SECONDS_TO_TYPE_A_LETTER * word.letters().length();
        return Optional.of(Move.after(seconds, new BoggleCommand.Word(word.letters()), random));
      }
    }
    return Optional.empty();
  }

  private static double chanceOf(Word word, Skill skill) {
    return skill.pick(0.002, 0.004, 0.008, 0.02)
        * Math.pow(skill.pick(0.45, 0.55, 0.65, 0.75), word.letters().length() - 3);
  }

  private List<Word> solve(Board board) {
    Language language = Language.valueOf(board.language().toUpperCase(Locale.ROOT));
    Grid grid =
        Grid.of(
            board
                .tiles()
                .valueStream()
                .map(row -> row.valueStream().map(JsonNode::asText).toList())
                .toList());
    return vocabularies.apply(language).wordsOn(grid, board.minLength()).stream()
        .filter(it -> it.isEveryday() && !it.isRude())
        .toList();
  }
}
