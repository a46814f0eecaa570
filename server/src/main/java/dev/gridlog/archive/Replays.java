package dev.gridlog.archive;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.archive.save.SaveWriter;
import dev.gridlog.game.Decision;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.session.SessionCache;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.LogSize;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.Log;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Reads logs out up to their horizon, past which players still hide moves. Thread-safe. */
public final class Replays {
  /** A log, its size, its uploaded picture, and the newest event that may be shown. */
  record Extent(Log log, LogSize size, long eventsToCopy, @Nullable String picture, long horizon) {
    static Extent of(Log log, SessionState state) {
      return new Extent(
          log,
          state.size(),
          state.savedSize().eventsToCopy(),
          state.board().upload(),
          state.horizon());
    }

    /** The last event of a save or a fork that goes up to {@code seq}. */
    long toCopy(@Nullable Long seq) {
      return Math.min(upTo(seq, "seq"), eventsToCopy);
    }

    long upTo(@Nullable Long seq, String field) {
      if (seq == null) {
        return horizon;
      }
      Decision.requireSeq(field, seq, size.events());
      if (seq > horizon) {
        throw new Refusal(
            WRONG_PHASE,
            phrase("the events after {step} stay hidden until the round or race is over", horizon));
      }
      return seq;
    }
  }

  /**
   * All replays, saves and forks take short steps on this one thread, so that together they use one
   * core and one database connection. It needs no bound: each request has one step waiting at most.
   */
  final Executor thread = Environment.pool("archive", 1, Integer.MAX_VALUE);

  final SharedFolds folds;

  private final SessionDirectory directory;
  private final SessionCache cache;

  public Replays(SessionDirectory directory, SessionCache cache) {
    this.directory = directory;
    this.cache = cache;
    this.folds = new SharedFolds(directory, thread);
  }

  /** From the state at {@code from} to seq {@code to}, or if that is null, to the horizon. */
  public CompletableFuture<Recording> replay(String id, long from, @Nullable Long to, Quota quota) {
    return extent(id, quota)
        .thenCompose(
            extent -> {
              long last = extent.upTo(to, "to");
              if (extent.upTo(from, "from") > last) {
                throw new Refusal(BAD_REQUEST, phrase("from must not be greater than to"));
              }
              charge(extent, last, quota);
              return folds.recording(extent.log(), from, last);
            });
  }

  /** The first frames, without opening the session unless its puzzle may still be sealed. */
  public CompletableFuture<ReplayStart> start(String id, Quota quota) {
    return directory
        .find(id, quota)
        .thenApplyAsync(log -> ReplayStart.read(directory, log, folds.forStates, quota), thread)
        .thenCompose(
            start ->
                start.maybeSealed()
                    ? extent(id, quota).thenApply(unsealed -> start)
                    : completedFuture(start));
  }

  /** The replay's state at one event; or with null, the state that a spectator sees now. */
  public CompletableFuture<ServerMessage.State> stateAt(
      String id, @Nullable Long seq, Quota quota) {
    if (seq == null) {
      return directory
          .find(id, quota)
          .thenCompose(
              log ->
                  cache.ask(
                      log, state -> new ServerMessage.State(null, state.seq(), state.view(null))));
    }
    return extent(id, quota)
        .thenCompose(
            extent -> {
              charge(extent, extent.upTo(seq, "seq"), quota);
              return folds.stateAt(extent.log(), seq);
            })
        .thenApplyAsync(ReplayFrames::frameOf, thread);
  }

  public CompletableFuture<SaveWriter> export(String id, Quota quota) {
    return extent(id, quota)
        .thenCompose(
            extent -> {
              LogReader log = reader(extent, quota);
              String game = extent.log().game();
              return pictureOf(extent, quota)
                  .thenApply(jpeg -> new SaveWriter(log, game, extent.toCopy(null), jpeg, thread));
            });
  }

  private CompletableFuture<byte @Nullable []> pictureOf(Extent extent, Quota quota) {
    if (extent.picture() == null) {
      return completedFuture(null);
    }
    return directory
        .store()
        .pictures()
        .find(extent.picture())
        .thenApply(
            found -> {
              byte[] jpeg = found.orElseThrow(LogReader::deleted).jpeg();
              quota.readKib.charge(jpeg.length / 1024);
              return jpeg;
            });
  }

  /** Each viewer pays as if the log were read for them alone, by its events' mean size. */
  private static void charge(Extent extent, long last, Quota quota) {
    quota.readKib.requireSome();
    quota.readKib.charge(extent.size().logBytes() * last / extent.size().events() / 1024);
  }

  CompletableFuture<Extent> extent(String id, Quota quota) {
    return directory
        .find(id, quota)
        .thenCompose(log -> cache.ask(log, state -> Extent.of(log, state)));
  }

  LogReader reader(Extent extent, Quota quota) {
    quota.readKib.requireSome();
    return new LogReader(directory.store().events(), extent.log(), quota.readKib);
  }

  StepwiseFold fold(Extent extent, Quota quota) {
    return new StepwiseFold(
        directory.games().of(extent.log()),
        reader(extent, quota),
        thread,
        directory.environment().sessionMemory().newShare());
  }
}
