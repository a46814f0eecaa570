package dev.gridlog.projection;

import dev.gridlog.codec.DamagedLog;
import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.Games;
import dev.gridlog.state.LogFold;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.Seats;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.Summary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out a game's {@link Summary}, as it is played or from its log. Thread-safe. */
public record Summaries(Games games, EventStore store, Memory memory) {
  /** So that most appends leave the summary as it is. */
  private static final long ACTIVITY_STEP_MILLIS = 60_000;

  private record Details(List<String> names, @Nullable String daily) {}

  public static Summary of(SessionState state) {
    Seats seats = state.seats();
    return new Summary(
        activeAt(state),
        Wire.tree(state.status()).asText(),
        seats.roles().locked() || seats.next() != null,
        Wire.line(
            new Details(
                seats.inUse().keySet().stream().map(seats.names()::get).toList(),
                state.settings().daily())),
        Ranks.resultOf(state));
  }

  private static long activeAt(SessionState state) {
    return state.latest().at() / ACTIVITY_STEP_MILLIS * ACTIVITY_STEP_MILLIS;
  }

  /** The summary of the later state, or null if that of the earlier still holds. */
  public static @Nullable Summary ifChanged(SessionState before, SessionState after) {
    boolean isQuiet =
        before.seats().equals(after.seats())
            && before.status() == after.status()
            && activeAt(before) == activeAt(after);
    if (isQuiet) {
      return null;
    }
    Summary summary = of(after);
    return summary.equals(of(before)) ? null : summary;
  }

  /** Blocks while it folds a log that has no summary yet. Null if the log cannot be opened. */
  public @Nullable Summary make(Log log) {
    try {
      SessionState state = fold(log);
      Summary summary = of(state);
      // If it cannot be stored, it is made again next time.
      store.summarise(log, state.seq(), summary).exceptionally(failure -> null).join();
      return summary;
    } catch (Refusal | DamagedLog | StoreException e) {
      return null;
    }
  }

  private SessionState fold(Log log) {
    try (Memory.Share share = memory.newShare()) {
      LogFold fold = new LogFold(games.of(log), SessionState::fold, share::require);
      StoreException.await(new LogReader(store, log).forEach(Long.MAX_VALUE, fold::add));
      return fold.state();
    }
  }
}
