package dev.gridlog.codec;

import dev.gridlog.game.Stamp;
import dev.gridlog.store.StoredEvent;
import org.jspecify.annotations.Nullable;

/**
 * An event in its log, both as a record and as it is stored.
 *
 * @param request on the last event of a command that had an id
 */
public record LogEntry(
    Stamp stamp, Object event, @Nullable RequestMark request, StoredEvent stored) {
  public LogEntry chainedTo(long checksum) {
    return new LogEntry(stamp, event, request, stored.chainedTo(checksum));
  }
}
