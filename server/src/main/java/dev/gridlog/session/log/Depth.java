package dev.gridlog.session.log;

/** How much of a log's past is in memory. Each includes those before it, and costs more to load. */
public enum Depth {
  /** A snapshot and the events after it, which cost the same at any length. */
  STATE,
  /** Also the ids of all requests, which are read from the snapshots in bulk. */
  RECEIPTS,
  /** Also every move that undo may reach, for which the whole log is folded. */
  HISTORY
}
