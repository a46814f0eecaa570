package dev.gridlog.archive;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.archive.save.SaveLines;
import dev.gridlog.archive.save.SaveReader;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.SlowWork;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.SessionDirectory;
import dev.gridlog.state.GameType;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Makes new sessions of old logs and of save files. Thread-safe. */
public record Copies(SessionDirectory directory, Replays replays) {

  /** Copies the events up to {@code seq}, or if that is null, the horizon. */
  public CompletableFuture<Log> fork(String id, @Nullable Long seq, Quota quota) {
    return replays
        .extent(id, quota)
        .thenCompose(
            extent -> {
              LogCopy copy = new LogCopy(directory, quota);
              long last = extent.upTo(seq, "seq");
              if (last > Limits.EVENTS) {
                throw new Refusal(
                    TOO_LARGE,
                    "a session holds " + Limits.EVENTS + " events at most; fork an earlier step");
              }
              GameType type = directory.games().of(extent.log());
              return replays
                  .reader(extent, quota)
                  .forEachPage(last, page -> copy.add(type, page))
                  .thenCompose(done -> copy.reopen(type))
                  .exceptionallyCompose(copy::discard);
            });
  }

  /**
   * Stores a save file as it arrives, so that none is ever held whole, or refuses all of it. It
   * waits for the sender on the caller's thread, and checks each page as slow work.
   *
   * @param length in bytes, or -1 if the sender has not said
   */
  public CompletableFuture<Log> load(InputStream file, long length, Quota quota) {
    return completedFuture(quota)
        .thenCompose(it -> load(file, length, new LogCopy(directory, quota), quota));
  }

  private CompletableFuture<Log> load(InputStream file, long length, LogCopy copy, Quota quota) {
    Environment environment = directory.environment();
    SaveLines.requireAtMost(length);
    SaveReader reader = new SaveReader(directory.games(), environment.clock().millis());
    try (Memory.Share forLines = environment.trafficMemory().newShare();
        Memory.Share forState = environment.sessionMemory().newShare()) {
      SaveLines lines = new SaveLines(file, forLines);
      while (lines.hasMore()) {
        List<String> page = lines.nextPage();
        List<StoredEvent> events =
            SlowWork.start(
                    limit -> reader.read(page, limit), Limits.SLOW_WORK_MILLIS, environment, quota)
                .join();
        if (!events.isEmpty()) {
          copy.add(reader.state().type(), events).join();
          forState.require(reader.state().size().heapBytes());
        }
      }
      reader.end();
      return completedFuture(copy.reopen(reader.state().type()).join());
    } catch (IOException e) {
      return copy.discard(new Refusal(BAD_REQUEST, "the upload broke off"));
    } catch (RuntimeException e) {
      return copy.discard(e);
    }
  }
}
