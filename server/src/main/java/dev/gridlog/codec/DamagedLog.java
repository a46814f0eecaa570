package dev.gridlog.codec;

import dev.gridlog.game.text.Quote;
import dev.gridlog.store.StoredEvent;
import org.jspecify.annotations.Nullable;

/** A log that cannot be folded. Its session stays shut, since skipping an event would be a lie. */
public final class DamagedLog extends RuntimeException {
  private final long seq;

  private DamagedLog(long seq, String problem, @Nullable Exception cause) {
    super("event " + seq + " " + problem, cause);
    this.seq = seq;
  }

  public DamagedLog(StoredEvent event, String problem) {
    this(event, problem, null);
  }

  public DamagedLog(StoredEvent event, String problem, @Nullable Exception cause) {
    this(event.seq(), "(" + Quote.of(event.type()) + ") " + problem, cause);
  }

  public static DamagedLog missing(long seq) {
    return new DamagedLog(seq, "is missing", null);
  }

  /** That of the first bad event. */
  public long seq() {
    return seq;
  }
}
