package dev.gridlog.store;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the stores have in common: one thread that writes, and a few that read. */
abstract class SqlStore implements EventStore {
  private static final Logger LOG = LoggerFactory.getLogger(SqlStore.class);

  final GroupCommit writer;
  final Readers readers;

  SqlStore(GroupCommit writer, DataSource source) {
    this.writer = writer;
    this.readers = new Readers(source);
  }

  @Override
  public CompletableFuture<Optional<Log>> find(String id) {
    return readers.submit(sql -> Queries.find(sql, id));
  }

  @Override
  public CompletableFuture<Long> read(Log log, Consumer<StoredEvent> reader) {
    return readers.submit(sql -> Queries.stream(sql, log, reader));
  }

  @Override
  public CompletableFuture<List<StoredEvent>> read(Log log, long from, long to) {
    return readers.submit(sql -> Queries.page(sql, log, from, to));
  }

  @Override
  public CompletableFuture<Void> list(Log log) {
    return writer.submit(log, sql -> Queries.list(sql, log)).thenAccept(rows -> {});
  }

  @Override
  public CompletableFuture<List<Log>> listed(int most) {
    return readers.submit(sql -> Queries.listed(sql, most));
  }

  @Override
  public CompletableFuture<List<Survey.Entry>> survey(long afterKey, int most) {
    return readers.submit(sql -> Queries.survey(sql, afterKey, most));
  }

  @Override
  public CompletableFuture<Void> delete(Log log) {
    return writer
        .submit(log, sql -> Queries.markErased(sql, log))
        .thenCompose(marked -> erase(log));
  }

  /** A step to a commit, so that other sessions' moves go in between. */
  private CompletableFuture<Void> erase(Log log) {
    return writer
        .submit(log, sql -> Queries.eraseSome(sql, log))
        .thenCompose(gone -> gone ? completedFuture(null) : erase(log));
  }

  /** Takes up, in the background, the deletions that a crash or a full disk cut short. */
  @SuppressWarnings("FutureReturnValueIgnored") // The next start tries again.
  void finishErasures() {
    readers
        .submit(Queries::unfinishedErasures)
        .thenCompose(
            logs ->
                CompletableFuture.allOf(
                    logs.stream().map(this::delete).toArray(CompletableFuture<?>[]::new)))
        .exceptionally(
            failure -> {
              LOG.debug("Deleted games are still to be erased", failure);
              return null;
            });
  }

  /**
   * Only a write shows whether the disk takes writes, and no player may be making one. A real write
   * counts first, since the probe is so small that it may fit where no move does.
   */
  @Override
  public CompletableFuture<Void> checkHealth() {
    return writer
        .latestOutcome()
        .map(
            succeeded ->
                succeeded
                    ? CompletableFuture.<Void>completedFuture(null)
                    : CompletableFuture.<Void>failedFuture(
                        new StoreException("the latest commit failed")))
        .orElseGet(() -> writer.submit(Queries::probe).thenAccept(rows -> {}));
  }

  @Override
  public void close() {
    readers.close();
    writer.close();
  }
}
