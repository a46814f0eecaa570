package dev.gridlog.archive;

import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.store.StoreException.await;
import static java.util.Objects.requireNonNull;

import dev.gridlog.game.Stamp;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Rate;
import dev.gridlog.limits.SlowWork;
import dev.gridlog.projection.Summaries;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.SessionDirectory;
import dev.gridlog.state.GameType;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes new sessions of old logs and of save files, a page at a time. Nobody is told a copy's ids
 * until it is whole, so it is all or nothing to everyone outside. Thread-safe, and each method
 * blocks.
 */
public record Copies(SessionDirectory directory, Replays replays, Summaries summaries) {
  /** Copies the events up to {@code seq}, or if that is null, the horizon. */
  public Log fork(String id, @Nullable Long seq, Quota quota) {
    Replays.Extent extent = await(replays.extent(id, quota));
    try (Copy copy = new Copy(quota)) {
      long last = extent.upTo(seq, "seq");
      if (last > Limits.EVENTS) {
        throw new Refusal(
            TOO_LARGE,
            "a session holds " + Limits.EVENTS + " events at most; fork an earlier step");
      }
      GameType type = directory.games().of(extent.log());
      LogReader reader = replays.reader(extent, quota);
      while (copy.last == null || copy.last.seq() < last) {
        copy.add(type, await(reader.next(last)));
      }
      return copy.finish(type);
    }
  }

  /** Stores a save file as it arrives, or refuses all of it. Each page is checked as slow work. */
  public Log load(InputStream file, Quota quota) throws IOException {
    Environment environment = directory.environment();
    SaveReader reader = new SaveReader(directory.games(), environment.clock().millis());
    try (Copy copy = new Copy(quota);
        Memory.Share forLines = environment.trafficMemory().newShare();
        Memory.Share forState = environment.sessionMemory().newShare()) {
      for (SaveLines lines = new SaveLines(file, forLines); lines.hasMore(); ) {
        List<String> page = lines.nextPage();
        List<StoredEvent> events =
            await(
                SlowWork.start(
                    limit -> reader.read(page, limit),
                    Limits.SLOW_WORK_MILLIS,
                    environment,
                    quota));
        if (!events.isEmpty()) {
          copy.add(reader.state().type(), events);
          forState.require(reader.state().size().heapBytes());
        }
      }
      reader.end();
      return copy.finish(reader.state().type());
    }
  }

  /** Closing it erases what was written, unless it was finished. */
  private final class Copy implements AutoCloseable {
    private final Rate kib;
    private @Nullable Log unfinished;
    private @Nullable StoredEvent last;

    Copy(Quota quota) {
      quota.copiedKib.requireSome();
      quota.creations.take();

      this.kib = quota.copiedKib;
    }

    void add(GameType type, List<StoredEvent> page) {
      last = page.get(page.size() - 1);
      kib.charge(StoredEvent.bytesOf(page) / 1024);
      List<StoredEvent> copies = page.stream().map(StoredEvent::withoutSecrets).toList();
      if (unfinished == null) {
        unfinished = await(directory.add(type, false, copies, null));
      } else if (!await(
          directory.store().events().append(EventStore.Append.of(unfinished, copies, null)))) {
        throw LogReader.deleted();
      }
    }

    /** Ends the copy with the event that makes it a session of its own. */
    Log finish(GameType type) {
      StoredEvent end = requireNonNull(last);
      Stamp stamp =
          new Stamp(
              end.seq() + 1, Math.max(directory.environment().clock().millis(), end.at()), null);
      add(type, List.of(type.codec().encode(stamp, new SeatEvent.Reopened(), null).stored()));
      Log log = requireNonNull(unfinished);
      unfinished = null;
      summaries.make(log);
      return log;
    }

    @Override
    public void close() {
      if (unfinished != null) {
        await(directory.store().events().delete(unfinished, Long.MAX_VALUE));
      }
    }
  }
}
