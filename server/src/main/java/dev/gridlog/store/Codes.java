package dev.gridlog.store;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The short codes that lead to live tables. Times are in epoch milliseconds. */
public interface Codes {
  /**
   * Has a table's code lead to its newest game until then, and gives it.
   *
   * @param sessions the playing ids of the table's games, the newest last
   * @param fresh is used if none of them has a code. The answer is empty if another table has it
   */
  CompletableFuture<Optional<String>> renew(
      List<String> sessions, String fresh, long now, long until);

  /** The playing id that a code leads to. */
  CompletableFuture<Optional<String>> find(String code, long now);
}
