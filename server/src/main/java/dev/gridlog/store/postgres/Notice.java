package dev.gridlog.store.postgres;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gridlog.store.EventStore.Page;
import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.StoredEvent;
import java.io.UncheckedIOException;

/**
 * One line of a {@code NOTIFY} payload, such as {@code h 7 120}. A payload is its sender's name,
 * and then such lines, in ASCII.
 */
record Notice(String kind, long key, String text) {
  private static final String FOLLOWER = "f";

  /** Its text is the head, or a page in JSON. */
  private static final String TAIL = "h";

  private static final String PRESENCE = "g";
  private static final String TALKS = "k";

  /** Half of a payload. */
  private static final int MOST_CHARACTERS = 4_000;

  private static final JsonMapper JSON =
      JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  static Notice follower(long key) {
    return new Notice(FOLLOWER, key, "");
  }

  static Notice head(long key, long head) {
    return new Notice(TAIL, key, Long.toString(head));
  }

  /** Only the head, if the events are long. */
  static Notice tail(long key, Page tail) {
    long bytes = StoredEvent.bytesOf(tail.events());
    if (bytes == 0 || bytes > MOST_CHARACTERS) {
      return head(key, tail.head());
    }
    try {
      String json = JSON.writeValueAsString(tail);
      return json.length() > MOST_CHARACTERS ? head(key, tail.head()) : new Notice(TAIL, key, json);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Notice presence(long key, String report) {
    return new Notice(PRESENCE, key, report);
  }

  static Notice talks(long key, String report) {
    return new Notice(TALKS, key, report);
  }

  String line() {
    return "\n" + kind + " " + key + " " + text;
  }

  static void deliver(String line, String sender, OtherNodes.Listener listener) {
    String[] parts = line.split(" ", 3);
    switch (parts[0]) {
      case FOLLOWER -> listener.onFollower(Long.parseLong(parts[1]), sender);
      case TAIL -> listener.onTail(Long.parseLong(parts[1]), tailIn(parts[2]));
      case PRESENCE -> listener.onPresence(Long.parseLong(parts[1]), sender, parts[2]);
      case TALKS -> listener.onTalks(Long.parseLong(parts[1]), sender, parts[2]);
      default -> {} // From a newer node, in a rolling upgrade.
    }
  }

  private static Page tailIn(String text) {
    try {
      return text.startsWith("{")
          ? JSON.readValue(text, Page.class)
          : Page.headOnly(Long.parseLong(text));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
