package dev.gridlog.session;

import dev.gridlog.protocol.ServerMessage;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A stretch of a log as frames: one state, then diffs. For one caller at a time. */
public final class Recording {
  private final LogPages pages;
  private final Projector projector;
  private final long from;
  private final long to;
  private boolean begun;

  Recording(LogPages pages, Rules rules, long from, long to) {
    this.pages = pages;
    this.projector = new Projector(rules);
    this.from = from;
    this.to = to;
  }

  /** The next few frames; none at the end. The first call gives the state alone. */
  public CompletableFuture<List<ServerMessage>> next() {
    if (begun) {
      return pages
          .next(to)
          .thenApply(page -> page.stream().<ServerMessage>map(projector::show).toList());
    }
    begun = true;
    return pages.drain(from, projector::skip).thenApply(done -> List.of(projector.begin()));
  }
}
