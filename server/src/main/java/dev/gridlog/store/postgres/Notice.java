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

  /** Escaped, so many bytes still fit in a payload. */
  private static final int MOST_BYTES_TOLD = 1_000;

  private static final JsonMapper JSON =
      JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  static Notice follower(long key) {
    return new Notice(FOLLOWER, key, "");
  }

  static Notice head(long key, long head) {
    return new Notice(TAIL, key, Long.toString(head));
  }

  /** Only the head, if the events are long or hold secrets: a database may log its notices. */
  static Notice tail(long key, Page tail) {
    if (tail.events().isEmpty()
        || StoredEvent.bytesOf(tail.events()) + tail.notes().length() > MOST_BYTES_TOLD
        || tail.events().stream().anyMatch(event -> event.secrets() != null)) {
      return head(key, tail.head());
    }
    try {
      return new Notice(TAIL, key, JSON.writeValueAsString(tail));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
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
      case TAIL -> listener.onTail(Long.parseLong(parts[1]), tailIn(parts[2]));
      case PRESENCE -> listener.onPresence(Long.parseLong(parts[1]), sender, parts[2]);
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
