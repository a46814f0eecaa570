package dev.gridlog.boggle.rules;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Private;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a Boggle's log holds. Words carry their points, so a log needs no word list. */
sealed interface BoggleEvent {
  /**
   * The rules of the game.
   *
   * @param seconds 0 for untimed rounds
   * @param grid the first round's tiles, if they were given. A copy of the log lacks them
   * @param typedIn true if they were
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
      @Private @Nullable Long seed)
      implements BoggleEvent {}

  @JsonTypeName("countdown_started")
  record CountdownStarted(long startsAt) implements BoggleEvent {}

  /** With how many words there are to find, and what they are worth together. */
  @JsonTypeName("round_started")
  record RoundStarted(List<List<String>> tiles, int wordCount, int possiblePoints)
      implements BoggleEvent {}

  @JsonTypeName("word_found")
  record WordFound(String word, int points) implements BoggleEvent {}

  @JsonTypeName("round_paused")
  record RoundPaused() implements BoggleEvent {}

  @JsonTypeName("round_resumed")
  record RoundResumed() implements BoggleEvent {}

  /** Of the words that nobody found, the first {@code everyday} are everyday ones. */
  @JsonTypeName("round_ended")
  record RoundEnded(List<String> missed, int everyday) implements BoggleEvent {}

  /** A player asks the host to count a word that the list lacks. */
  @JsonTypeName("word_appealed")
  record WordAppealed(String word) implements BoggleEvent {}

  @JsonTypeName("word_accepted")
  record WordAccepted(String word, int points, List<PlayerId> players) implements BoggleEvent {}
}
