package dev.gridlog.store;

/**
 * One session's log.
 *
 * @param key the store's own number for it, which unlike the ids is no secret
 */
public record Log(long key, String sessionId, String watchId, String game) {

  /** Leaves out the ids, so that no log line can give a link away. */
  @Override
  public String toString() {
    return game + " session " + key;
  }
}
