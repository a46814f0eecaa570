package dev.gridlog.boggle.state;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.Word;
import dev.gridlog.boggle.words.Points;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Private;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a Boggle's log holds. Words carry their points, so a log needs no word list. */
public sealed interface BoggleEvent {
  /**
   * The rules of the game.
   *
   * @param seconds 0 for untimed rounds
   * @param grid the first round's tiles, if they were given or are a Daily's. A copy of the log
   *     lacks them
   * @param typedIn true if they were given
   * @param language absent for English
   * @param everyday true if only everyday words count
   * @param teams how many pool their words. With 1, all play together, and with none, each alone
   * @param target the points that all together try for in a round. By default each deal sets it
   */
  @JsonTypeName("created")
  record Created(
      int size,
      Dice dice,
      int seconds,
      int minLength,
      int rounds,
      boolean cancelShared,
      @Private @Nullable List<List<String>> grid,
      @Nullable Boolean typedIn,
      @Private @Nullable Long seed,
      @Nullable Language language,
      @Nullable Boolean everyday,
      @Nullable Integer teams,
      @Nullable Integer target)
      implements BoggleEvent {
    public Created withGrid(@Nullable List<List<String>> tiles) {
      return new Created(
          size,
          dice,
          seconds,
          minLength,
          rounds,
          cancelShared,
          tiles,
          typedIn,
          seed,
          language,
          everyday,
          teams,
          target);
    }

    public Language wordsIn() {
      return requireNonNullElse(language, Language.EN);
    }

    public boolean allows(Word word) {
      return everyday == null || word.isEveryday();
    }

    public int teamCount() {
      return requireNonNullElse(teams, 0);
    }
  }

  @JsonTypeName("team_joined")
  record TeamJoined(PlayerId player, int team) implements BoggleEvent {}

  @JsonTypeName("countdown_started")
  record CountdownStarted(long startsAt) implements BoggleEvent {}

  /** With how many words there are to find, and what they are worth together. */
  @JsonTypeName("round_started")
  record RoundStarted(
      List<List<String>> tiles,
      int wordCount,
      int possiblePoints,
      @Nullable Integer everydayCount,
      @Nullable Integer target)
      implements BoggleEvent {}

  @JsonTypeName("word_found")
  record WordFound(
      String word, int points, @Nullable String spelling, FoundWord.@Nullable Kind kind)
      implements BoggleEvent {
    public static WordFound of(Word it) {
      return new WordFound(
          it.letters(),
          Points.of(it.letters()),
          it.spelling().equals(it.letters()) ? null : it.spelling(),
          it.isRude() ? FoundWord.Kind.RUDE : it.isEveryday() ? null : FoundWord.Kind.RARE);
    }

    public FoundWord write() {
      return new FoundWord(word, points, spelling, kind);
    }
  }

  @JsonTypeName("round_paused")
  record RoundPaused() implements BoggleEvent {}

  @JsonTypeName("round_resumed")
  record RoundResumed() implements BoggleEvent {}

  /** Of the words that nobody found, the first {@code everyday} are everyday ones. */
  @JsonTypeName("round_ended")
  record RoundEnded(List<String> missed, int everyday, @Nullable Map<String, String> spellings)
      implements BoggleEvent {}

  /** A player asks the host to count a word that the list lacks. */
  @JsonTypeName("word_appealed")
  record WordAppealed(String word) implements BoggleEvent {}

  @JsonTypeName("word_accepted")
  record WordAccepted(String word, int points, List<PlayerId> players) implements BoggleEvent {}
}
