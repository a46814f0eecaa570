package dev.gridlog.store;

import java.util.List;
import java.util.function.Consumer;

/** Walks through every log in a store. */
public final class Survey {
  private static final int PAGE = 200;

  /** A log, with the seq and the time of its newest event. */
  public record Entry(Log log, long head, long lastAt, boolean listed) {}

  private Survey() {}

  /** Blocks until it is done, oldest log first, or throws a {@link StoreException}. */
  public static void forEach(EventStore store, Consumer<Entry> visitor) {
    List<Entry> page = StoreException.await(store.survey(0, PAGE));
    while (!page.isEmpty()) {
      page.forEach(visitor);
      page = StoreException.await(store.survey(page.get(page.size() - 1).log().key(), PAGE));
    }
  }
}
