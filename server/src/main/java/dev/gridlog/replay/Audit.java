package dev.gridlog.replay;

import static java.util.Objects.requireNonNull;

import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.SharedStore;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.Survey;
import dev.gridlog.table.DamagedLog;
import dev.gridlog.table.Library;
import dev.gridlog.table.LogEntry;
import dev.gridlog.table.Rules;
import dev.gridlog.table.Table;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Folds every stored log, and holds each event to the checks that an import makes. */
public final class Audit {
  /** Hears of each log in turn. */
  @FunctionalInterface
  public interface Report {
    void checked(Survey.Entry log, @Nullable String damage);
  }

  private final Library games;
  private final EventStore store;

  public Audit(Library games, EventStore store) {
    this.games = games;
    this.store = store;
  }

  /** Blocks until it is done. */
  public void run(Report report) {
    Survey.forEach(store, entry -> report.checked(entry, damageIn(entry.log())));
  }

  private @Nullable String damageIn(Log log) {
    Rules rules = games.find(log.game());
    if (rules == null) {
      return "this version of Gridlog has no such game";
    }
    try {
      long head =
          store instanceof SharedStore shared
              ? shared.heads(List.of(log.key())).join().getOrDefault(log.key(), 0L)
              : 0;
      long events = store.read(log, new StrictFold(rules)).join();
      boolean deletedMeanwhile = events == 0 && store.find(log.sessionId()).join().isEmpty();
      return deletedMeanwhile || events >= Math.max(1, head)
          ? null
          : DamagedLog.missing(events + 1).getMessage();
    } catch (CompletionException e) {
      return requireNonNull(e.getCause()).getMessage();
    }
  }

  private static final class StrictFold implements Consumer<StoredEvent> {
    private final Rules rules;
    private @Nullable Table table;

    StrictFold(Rules rules) {
      this.rules = rules;
    }

    @Override
    public void accept(StoredEvent stored) {
      DamagedLog.requireSeq(stored, table == null ? 1 : table.seq() + 1);
      LogEntry entry = rules.codec().decode(stored);
      try {
        Table.vet(rules, table, entry);
        table = Table.fold(rules, table, entry, stored);
      } catch (Refusal e) {
        throw new DamagedLog(stored, "cannot have happened: " + e.getMessage());
      } catch (RuntimeException e) {
        throw new DamagedLog(stored, "does not fit the events before it", e);
      }
    }
  }
}
