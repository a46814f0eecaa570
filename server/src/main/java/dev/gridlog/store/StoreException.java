package dev.gridlog.store;

/** The store could not be opened, read or written. The message is one line for an operator. */
public final class StoreException extends RuntimeException {
  public StoreException(String message) {
    super(message);
  }

  public StoreException(String message, Throwable cause) {
    super(message, cause);
  }
}
