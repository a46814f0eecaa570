package dev.gridlog.session.fanout;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.view.Patches;
import dev.gridlog.game.view.Viewer;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.seats.SeatEvent;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One event's {@code diff} message for every viewer, serialised once for all who share a view. */
public final class Diff {
  private static final int OVERHEAD_BYTES = 56;

  private final long seq;
  private final byte[] shared;
  private final Map<Viewer, byte[]> personal;
  private final @Nullable PlayerId unseated;

  private Diff(long seq, byte[] shared, Map<Viewer, byte[]> personal, @Nullable PlayerId unseated) {
    this.seq = seq;
    this.shared = shared;
    this.personal = personal;
    this.unseated = unseated;
  }

  public static Diff of(LogEntry entry, Patches patches) {
    String eventName = entry.stored().type();
    Stamp stamp = entry.stamp();
    Map<Viewer, byte[]> personal = new HashMap<>();
    patches.personal().forEach((who, patch) -> personal.put(who, encode(stamp, eventName, patch)));
    return new Diff(
        stamp.seq(),
        encode(stamp, eventName, patches.shared()),
        Map.copyOf(personal),
        entry.event() instanceof SeatEvent event ? event.unseated(stamp) : null);
  }

  private static byte[] encode(Stamp stamp, String eventName, JsonNode patch) {
    String by = stamp.by() == null ? null : stamp.by().toString();
    return Wire.encode(new ServerMessage.Diff(stamp.seq(), stamp.at(), by, eventName, null, patch));
  }

  public long seq() {
    return seq;
  }

  public byte[] messageFor(@Nullable PlayerId viewer) {
    return viewer == null ? shared : personal.getOrDefault(viewer, shared);
  }

  /** The size of the longest message, which is the most that any one viewer is sent. */
  public int bytes() {
    int longest = shared.length;
    for (byte[] message : personal.values()) {
      longest = Math.max(longest, message.length);
    }
    return longest;
  }

  long heapBytes() {
    return (long) (OVERHEAD_BYTES + bytes()) * (1 + personal.size());
  }

  /** The player for whom this diff is the last. */
  public @Nullable PlayerId unseated() {
    return unseated;
  }
}
