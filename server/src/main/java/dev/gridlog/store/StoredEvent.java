package dev.gridlog.store;

import org.jspecify.annotations.Nullable;

/**
 * An event as it lies in a log.
 *
 * @param player absent on the server's own events
 * @param data a JSON object with the fields of this type of event
 * @param secrets a JSON object with what must never leave the server, such as a token's hash
 */
public record StoredEvent(
    long seq,
    long at,
    @Nullable String player,
    String type,
    String data,
    @Nullable String secrets) {
  public StoredEvent withoutSecrets() {
    return new StoredEvent(seq, at, player, type, data, null);
  }
}
