package dev.gridlog.session.fanout;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.view.Patches;
import dev.gridlog.game.view.Viewer;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.store.StoredEvent;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One event's {@code diff} message for every viewer, serialised once for all who share a view.
 *
 * @param bytes of the longest message, which is the most that any one viewer is sent
 * @param unseated the player for whom this diff is the last
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are shared, and never changed or compared.
public record Diff(
    long seq, byte[] shared, Map<Viewer, byte[]> personal, int bytes, @Nullable PlayerId unseated) {
  private static final int OVERHEAD_BYTES = 56;

  public static Diff of(LogEntry entry, Patches patches) {
    byte[] shared = encode(entry.stored(), patches.shared());
    Map<Viewer, byte[]> personal = new HashMap<>();
    patches.personal().forEach((who, patch) -> personal.put(who, encode(entry.stored(), patch)));
    int longest = shared.length;
    for (byte[] message : personal.values()) {
      longest = Math.max(longest, message.length);
    }
    PlayerId unseated = entry.event() instanceof SeatEvent it ? it.unseated(entry.stamp()) : null;
    return new Diff(entry.stamp().seq(), shared, Map.copyOf(personal), longest, unseated);
  }

  private static byte[] encode(StoredEvent it, JsonNode patch) {
    return Wire.encode(
        new ServerMessage.Diff(it.seq(), it.at(), it.player(), it.type(), null, patch));
  }

  public byte[] messageFor(@Nullable PlayerId viewer) {
    return viewer == null ? shared : personal.getOrDefault(viewer, shared);
  }

  long heapBytes() {
    return (long) (OVERHEAD_BYTES + bytes) * (1 + personal.size());
  }
}
