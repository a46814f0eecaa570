package dev.gridlog.session.fanout;

import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.Patches;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.store.StoredEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One event's {@code diff} message for every viewer, serialised once for all who share a view.
 *
 * @param bytes of the longest message, which is the most that any one viewer is sent
 * @param unseated the player for whom this diff is the last
 */
public record Diff(long seq, Patches messages, int bytes, @Nullable PlayerId unseated) {
  private static final int OVERHEAD_BYTES = 80;

  /** Writes a {@link ServerMessage.Diff}, with no record or tree on the way. */
  public static Diff of(LogEntry entry, Consumer<Patch> change) {
    StoredEvent event = entry.stored();
    Patches messages =
        Patches.of(
            message ->
                message
                    .change("type", null, "diff")
                    .change("seq", null, event.seq())
                    .change("at", null, event.at())
                    .change("by", null, event.player())
                    .change("event", null, event.type())
                    .add("patch", change),
            PlayerId.class::isInstance);
    int longest = messages.shared().length;
    for (byte[] message : messages.personal().values()) {
      longest = Math.max(longest, message.length);
    }
    PlayerId unseated = entry.event() instanceof SeatEvent it ? it.unseated(entry.stamp()) : null;
    return new Diff(event.seq(), messages, longest, unseated);
  }

  public byte[] messageFor(@Nullable PlayerId viewer) {
    return messages.seenBy(viewer);
  }

  long heapBytes() {
    return (long) (OVERHEAD_BYTES + bytes) * (1 + messages.personal().size());
  }
}
