package dev.gridlog.store.postgres;

import dev.gridlog.store.OtherNodes;

/**
 * One line of a {@code NOTIFY} payload, such as {@code h 7 120}. A payload is its sender's name,
 * and then such lines.
 */
record Notice(String kind, long key, String text) {
  private static final String FOLLOWER = "f";
  private static final String HEAD = "h";
  private static final String PRESENCE = "g";

  static Notice follower(long key) {
    return new Notice(FOLLOWER, key, "");
  }

  static Notice head(long key, long head) {
    return new Notice(HEAD, key, Long.toString(head));
  }

  static Notice presence(long key, String report) {
    return new Notice(PRESENCE, key, report);
  }

  String line() {
    return "\n" + kind + " " + key + " " + text;
  }

  static void deliver(String line, String sender, OtherNodes.Listener listener) {
    String[] parts = line.split(" ", 3);
    switch (parts[0]) {
      case FOLLOWER -> listener.onFollower(Long.parseLong(parts[1]), sender);
      case HEAD -> listener.onHead(Long.parseLong(parts[1]), Long.parseLong(parts[2]));
      case PRESENCE -> listener.onPresence(Long.parseLong(parts[1]), sender, parts[2]);
      default -> {} // From a newer node, in a rolling upgrade.
    }
  }
}
