package dev.gridlog.store;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** The store could not be opened, read or written. The message is one line for an operator. */
public final class StoreException extends RuntimeException {
  public StoreException(String message) {
    super(message);
  }

  public StoreException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Whether the database itself says that its file is broken. */
  public boolean isCorruption() {
    return getCause() instanceof SQLiteException e
        && e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code;
  }

  /** Waits for a store's answer, and throws what it failed with. */
  public static <T> T await(CompletableFuture<T> answer) {
    try {
      return answer.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
