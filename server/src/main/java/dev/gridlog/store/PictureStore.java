package dev.gridlog.store;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Uploaded pictures. A log names its picture when it is created, and a picture is erased with its
 * last log. The defaults are for a database that keeps none.
 */
public interface PictureStore {
  PictureStore NONE = new PictureStore() {};

  /** How long an upload waits for its game. */
  long UNUSED_MILLIS = 60 * 60 * 1000;

  /** Its size is in pixels, and {@code picture} is its id. */
  record Description(String picture, int width, int height) {}

  @SuppressWarnings("ArrayRecordComponent") // Never changed, nor compared as a record.
  record Picture(Description about, byte[] jpeg) {}

  /** One that is there already waits for a game anew. */
  default CompletableFuture<Void> add(Picture picture, long now) {
    return failedFuture(new StoreException("this store keeps no pictures"));
  }

  default CompletableFuture<Optional<Description>> describe(String id) {
    return completedFuture(Optional.empty());
  }

  default CompletableFuture<Optional<Picture>> find(String id) {
    return completedFuture(Optional.empty());
  }

  default CompletableFuture<Optional<Picture>> usedBy(Log log) {
    return completedFuture(Optional.empty());
  }

  /** Erases those that no log uses, unless they still wait for one. */
  default CompletableFuture<Void> eraseUnused(long now) {
    return completedFuture(null);
  }
}
