package dev.gridlog.archive;

import static dev.gridlog.store.StoreException.await;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayList;
import java.util.List;

/**
 * The first frames of a replay, made from the log's first events alone, so that they cost the same
 * however long it is. A horizon never goes back, so what those events leave open is open now.
 *
 * @param lines the state at 1, then some diffs
 * @param head the log's newest seq
 * @param maybeSealed the puzzle was still sealed after those events, and only the session can say
 *     whether the lines may be shown
 */
public record ReplayStart(List<String> lines, long head, boolean maybeSealed) {
  /** About 100 moves, and too little to need a share of the frames' memory. */
  private static final int DIFF_CHARS = 16 * 1024;

  /** One step on the archive's thread. */
  static ReplayStart read(SessionDirectory directory, Log log, Memory forStates, Quota quota) {
    quota.readKib.requireSome();
    EventStore.Page page =
        await(directory.store().events().read(log, 1, Limits.EVENTS_PER_ARCHIVE_STEP));
    LogReader.requireToFollow(0, StoredEvent.NO_CHECKSUM, page);
    quota.readKib.charge(StoredEvent.bytesOf(page.events()) / 1024);
    try (Memory.Share memory = forStates.newShare()) {
      return fold(page, new ReplayFrames(directory.games().of(log), memory::reserve));
    }
  }

  private static ReplayStart fold(EventStore.Page page, ReplayFrames frames) {
    List<StoredEvent> events = page.events();
    frames.skip(events.get(0));
    List<String> lines = new ArrayList<>(List.of(Wire.line(frames.begin())));
    int room = DIFF_CHARS;
    for (StoredEvent event : events.subList(1, events.size())) {
      if (room > 0) {
        String line = Wire.line(frames.show(event));
        room -= line.length();
        if (room >= 0) {
          lines.add(line);
        }
      } else if (frames.state().board().isSealed()) {
        frames.skip(event);
      } else {
        break;
      }
    }
    SessionState state = frames.state();
    boolean sealed = state.board().isSealed();
    int open = (int) Math.min(lines.size(), sealed ? 1 : state.horizon());
    return new ReplayStart(List.copyOf(lines.subList(0, open)), page.head(), sealed);
  }
}
