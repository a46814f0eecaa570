package dev.gridlog.codec;

import dev.gridlog.game.Quote;
import dev.gridlog.store.StoredEvent;
import org.jspecify.annotations.Nullable;

/** A log that cannot be folded. Its session stays shut, since skipping an event would be a lie. */
public final class DamagedLog extends RuntimeException {
  DamagedLog(String problem) {
    super(problem);
  }

  public DamagedLog(StoredEvent event, String problem) {
    this(event, problem, null);
  }

  public DamagedLog(StoredEvent event, String problem, @Nullable Exception cause) {
    super("event " + event.seq() + " (" + Quote.of(event.type()) + ") " + problem, cause);
  }

  public static DamagedLog missing(long seq) {
    return new DamagedLog("event " + seq + " is missing");
  }
}
