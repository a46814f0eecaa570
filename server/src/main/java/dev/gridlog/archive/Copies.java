package dev.gridlog.archive;

import static dev.gridlog.store.StoreException.await;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.runAsync;

import dev.gridlog.archive.save.SaveLines;
import dev.gridlog.archive.save.SaveReader;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.Stamp;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Rate;
import dev.gridlog.limits.SlowWork;
import dev.gridlog.picture.Pictures;
import dev.gridlog.projection.Summaries;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.GameType;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes new sessions of old logs and of save files, a page at a time. Nothing finds a copy until it
 * is whole, and one that a crash cuts short is erased. Thread-safe, and each method blocks.
 */
public final class Copies {
  /** A copy whose process has not been heard of for this long is given up. */
  private static final long UNFINISHED_MILLIS = 15_000;

  private final SessionDirectory directory;
  private final Replays replays;
  private final Pictures pictures;

  /** One share for all imports, so that a crowd of them leaves play as much room as one would. */
  private final Memory.Share forImports;

  public Copies(SessionDirectory directory, Replays replays, Pictures pictures) {
    this.pictures = pictures;
    this.directory = directory;
    this.replays = replays;
    this.forImports = directory.environment().sessionMemory().newShare();
  }

  /** Copies the events up to {@code seq}, or if that is null, the horizon. */
  public Log fork(String id, @Nullable Long seq, Quota quota) {
    Replays.Extent extent = await(replays.extent(id, quota));
    try (Copy copy = new Copy(quota)) {
      long last = extent.toCopy(seq);
      copy.picture = extent.picture();
      GameType type = directory.games().of(extent.log());
      LogReader reader = replays.reader(extent, quota);
      while (copy.last == null || copy.last.seq() < last) {
        await(runAsync(() -> copy.add(type, reader.nextFew(last)), replays.thread));
      }
      // A summary that there is no room to make now is made when it is needed.
      return copy.finish(
          type, replays.folds.stateAt(extent.log(), last).exceptionally(failure -> null).join());
    }
  }

  /** Stores a save file as it arrives, or refuses all of it. Each page is checked as slow work. */
  public Log load(InputStream file, Quota quota) throws IOException {
    Environment environment = directory.environment();
    SaveReader reader = new SaveReader(directory.games(), environment.clock().millis());
    long stateBytes = 0;
    long heldBytes = 0;
    try (Copy copy = new Copy(quota);
        Memory.Share forLines = environment.trafficMemory().newShare()) {
      for (SaveLines lines = new SaveLines(file, forLines); lines.hasMore(); ) {
        List<String> page = lines.nextPage();
        long needed =
            stateBytes + page.stream().mapToLong(SaveLines::parsedBytesOf).max().orElse(0);
        heldBytes = hold(heldBytes, needed);
        List<StoredEvent> events =
            await(
                SlowWork.start(
                    limit -> reader.read(page, limit),
                    Limits.SLOW_WORK_MILLIS,
                    environment,
                    quota));
        if (!events.isEmpty()) {
          if (copy.last == null && reader.picture() != null) {
            copy.picture = pictures.restore(reader.picture(), quota).picture();
          }
          copy.add(reader.state().type(), events);
          stateBytes = reader.state().weightBytes();
        }
        heldBytes = hold(heldBytes, stateBytes);
      }
      reader.end();
      return copy.finish(reader.state().type(), reader.state());
    } finally {
      forImports.growBy(-heldBytes);
    }
  }

  /** Changes what one import holds and returns that, or throws a {@link Refusal}. */
  private long hold(long before, long needed) {
    directory.environment().sessionMemory().requirePossible(needed);
    forImports.growBy(needed - before);
    return needed;
  }

  /** Closing it erases what was written, unless it was finished. */
  private final class Copy implements AutoCloseable {
    private final Rate kib;
    private @Nullable String picture;
    private volatile @Nullable Log unfinished;
    private @Nullable StoredEvent last;
    private volatile Runnable cancelExtension = () -> {};

    Copy(Quota quota) {
      await(directory.requireMayAdd(quota));
      quota.copiedKib.requireSome();

      this.kib = quota.copiedKib;
    }

    void add(GameType type, List<StoredEvent> page) {
      await(directory.store().upkeep().requireRoom());
      kib.charge(StoredEvent.bytesOf(page) / 1024);
      List<StoredEvent> copies = new ArrayList<>();
      for (StoredEvent event : page) {
        last =
            event
                .withoutSecrets()
                .chainedTo(last == null ? StoredEvent.NO_CHECKSUM : last.checksum());
        copies.add(last);
      }
      if (unfinished == null) {
        unfinished = await(directory.add(type, false, picture, copies, null, "", deadline()));
        keepExtending();
      } else if (!await(
          directory.store().events().append(EventStore.Append.of(unfinished, copies, null)))) {
        throw LogReader.deleted();
      }
    }

    private long deadline() {
      return directory.environment().clock().millis() + UNFINISHED_MILLIS;
    }

    /** By the clock and not by the page, since a sender may be slow. */
    @SuppressWarnings("FutureReturnValueIgnored") // If it is erased, the next append fails.
    private void keepExtending() {
      cancelExtension =
          directory
              .environment()
              .timer()
              .after(
                  UNFINISHED_MILLIS / 5,
                  () -> {
                    Log log = unfinished;
                    if (log != null) {
                      directory.store().upkeep().extend(log, deadline());
                      keepExtending();
                    }
                  });
    }

    /** Ends the copy with the event that makes it a session of its own. */
    Log finish(GameType type, @Nullable SessionState state) {
      StoredEvent end = requireNonNull(last);
      Stamp stamp =
          new Stamp(
              end.seq() + 1, Math.max(directory.environment().clock().millis(), end.at()), null);
      LogEntry reopened = type.codec().encode(stamp, new SeatEvent.Reopened(), null);
      add(type, List.of(reopened.stored()));
      Log log = requireNonNull(unfinished);
      if (state != null) {
        Summary summary = Summaries.of(state.evolve(reopened));
        directory
            .store()
            .events()
            .summarise(log, stamp.seq(), summary)
            .exceptionally(failure -> null)
            .join();
      }
      if (!await(directory.store().upkeep().finish(log))) {
        throw LogReader.deleted();
      }
      unfinished = null;
      return log;
    }

    @Override
    public void close() {
      Log log = unfinished;
      unfinished = null;
      cancelExtension.run();
      if (log != null) {
        await(directory.store().events().delete(log, Long.MAX_VALUE));
      }
    }
  }
}
