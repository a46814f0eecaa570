package dev.gridlog.projection;

import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;

import dev.gridlog.game.contest.HelpUsed;
import dev.gridlog.game.contest.Outcome;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.DailyPlay;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.Dailies;
import dev.gridlog.store.Summary;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** How a finished Daily ranks among this server's. It opens no other game. Thread-safe. */
public record Ranks(Dailies dailies) {
  /** A result, which does not say whose it is. */
  public record Entry(@Nullable Long millis, @Nullable Long score, HelpUsed help) {}

  /** Equal results share a rank. */
  public record Rank(
      String daily,
      @Nullable Long millis,
      @Nullable Long score,
      HelpUsed help,
      int rank,
      int of,
      int unaided,
      List<Entry> best) {}

  private static @Nullable Outcome outcomeOf(SessionState state) {
    return state.daily() == null ? null : state.daily().outcome();
  }

  @SuppressWarnings("EnumOrdinal") // The order is the meaning, and summaries can be rebuilt.
  static Summary.@Nullable Result resultOf(SessionState state) {
    Outcome outcome = outcomeOf(state);
    if (outcome == null) {
      return null;
    }
    DailyPlay play = requireNonNull(state.daily());
    long merit = outcome.score() != null ? -outcome.score() : requireNonNull(outcome.millis());
    return new Summary.Result(play.contest(), play.aid().ordinal(), merit);
  }

  public CompletableFuture<Rank> of(SessionState state) {
    Summary.Result result = resultOf(state);
    if (result == null) {
      throw new Refusal(
          WRONG_PHASE, phrase("only a Daily that was played to its end on this server has a rank"));
    }
    boolean isScore = requireNonNull(outcomeOf(state)).score() != null;
    Entry own = entryOf(result, isScore);
    return dailies
        .rank(result)
        .thenApply(
            it ->
                new Rank(
                    requireNonNull(state.settings().daily()),
                    own.millis(),
                    own.score(),
                    own.help(),
                    it.better() + 1,
                    // A summary may be missing, until it is rebuilt.
                    Math.max(it.all(), it.better() + 1),
                    it.unaided(),
                    it.best().stream().map(other -> entryOf(other, isScore)).toList()));
  }

  @SuppressWarnings("EnumOrdinal")
  private static Entry entryOf(Summary.Result it, boolean isScore) {
    return new Entry(
        isScore ? null : it.merit(), isScore ? -it.merit() : null, HelpUsed.values()[it.aid()]);
  }
}
