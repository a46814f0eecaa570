package dev.gridlog.store;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Which logs there are. */
public interface Catalog {
  int PAGE = 200;

  /** A log, its newest seq, whether it is public, and its summary if it has one yet. */
  record Entry(Log log, long head, boolean listed, @Nullable Summary summary) {}

  /** Finds the log that has this id as its session id or as its watch id. */
  CompletableFuture<Optional<Entry>> find(String id);

  /** The newest public logs, newest first. */
  CompletableFuture<List<Entry>> listed(int most);

  /** The logs whose keys come after this one, in order. */
  CompletableFuture<List<Entry>> after(long key, int most);

  /** Blocks until it has been through all, oldest first, or throws a {@link StoreException}. */
  default void forEach(Consumer<Entry> visitor) {
    List<Entry> page = StoreException.await(after(0, PAGE));
    while (!page.isEmpty()) {
      page.forEach(visitor);
      page = StoreException.await(after(page.get(page.size() - 1).log().key(), PAGE));
    }
  }
}
