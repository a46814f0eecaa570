package dev.gridlog.store.postgres;

import java.util.UUID;
import org.jdbi.v3.core.Handle;

/**
 * Where notices go. Each node has a channel of its own. Nodes of schema 4 or older, which a rolling
 * upgrade leaves running for a while, share one channel and are on no log's list.
 *
 * @param self this node's name, which is new at each start
 */
record Channels(String self, String shared) {
  private static final String PREFIX = "gridlog_";

  /** Two installations can share a database, each in its schema. */
  static Channels forNewNode(Handle sql) {
    return new Channels(
        UUID.randomUUID().toString().replace("-", ""),
        PREFIX + sql.select("SELECT md5(current_schema())").mapTo(String.class).one());
  }

  static boolean isOlder(String node) {
    return node.contains("-");
  }

  String of(String node) {
    return isOlder(node) ? shared : PREFIX + node;
  }

  /** False for what a newer node has told the older ones, and tells this one apart. */
  boolean isForThisNode(String channel, String sender) {
    return !sender.equals(self) && (channel.equals(of(self)) || channel.equals(of(sender)));
  }
}
