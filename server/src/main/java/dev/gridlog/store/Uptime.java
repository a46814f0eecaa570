package dev.gridlog.store;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/** When nodes were serving. A round's clock can be held for the time in between. */
@FunctionalInterface
public interface Uptime {
  /** In epoch milliseconds. */
  record Span(long since, long until) {}

  /** Stores or lengthens a node's span, and gives the latest of all nodes, by their starts. */
  CompletableFuture<List<Span>> record(Span own);
}
