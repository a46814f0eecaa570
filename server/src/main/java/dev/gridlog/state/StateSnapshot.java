package dev.gridlog.state;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectReader;
import dev.gridlog.codec.SnapshotCodec;
import dev.gridlog.game.SnapshotForm;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.view.Viewer;
import dev.gridlog.state.seats.Seats;
import org.jspecify.annotations.Nullable;

/** What a {@link SessionState} has that its first event does not give, but for its history. */
public record StateSnapshot<T>(
    T game,
    Seats seats,
    Stamp latest,
    long checksum,
    LogSize size,
    long playedMillis,
    @Nullable Long suspendedAt,
    @Nullable Long lastOpen,
    @Nullable DailyPlay daily) {
  /** To be raised when this record, anything in it, or the form of receipts changes. */
  private static final int VERSION = 4;

  /** That of the snapshots which this program writes and reads, or null if a game has none. */
  public static @Nullable String versionOf(GameType type) {
    SnapshotForm<?, ?> form = type.game().snapshots();
    return form == null ? null : VERSION + "." + form.version();
  }

  static ObjectReader readerOf(SnapshotForm<?, ?> form) {
    return SnapshotCodec.readerOf(StateSnapshot.class, form.type());
  }

  public static byte[] encode(SessionState it) {
    return SnapshotCodec.encode(
        new StateSnapshot<>(
            it.game().toSnapshot(),
            it.seats(),
            it.latest(),
            it.checksum(),
            it.size(),
            it.playedMillis(),
            it.suspendedAt(),
            it.lastOpen(),
            it.daily()));
  }

  /** Takes the state after a log's first event to that of a snapshot. Throws if that is damaged. */
  public static SessionState decode(SessionState first, byte[] stored) {
    ObjectReader reader = readerOf(requireNonNull(first.type().game().snapshots()));
    StateSnapshot<?> it = (StateSnapshot<?>) SnapshotCodec.decode(stored, reader);
    SessionState state =
        new SessionState(
            first.type(),
            first.settings(),
            first.game().restore(it.game),
            it.seats,
            it.latest,
            it.checksum,
            it.size,
            it.playedMillis,
            it.suspendedAt,
            it.lastOpen,
            it.daily);
    // One that is intact and yet cannot be shown would shut the game, so that is tried now.
    var unused = state.view(Viewer.REPLAY);
    return state;
  }
}
