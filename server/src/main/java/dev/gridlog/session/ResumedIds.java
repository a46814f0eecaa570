package dev.gridlog.session;

import dev.gridlog.codec.RequestMark;
import dev.gridlog.limits.Limits;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The unanswered ids that resuming clients have taken over from their broken connections.
 *
 * <p>The server may learn of a break long after the client does, and the old connection's requests
 * can still arrive. One that the client has since resent may have been refused, or have changed
 * nothing, so no receipt would stop the late copy from overwriting a newer move. This does. The old
 * connection may be on another node, so the ids also travel as a log's notes, and an append that
 * has not seen the latest notes is a conflict.
 */
public final class ResumedIds {
  /** Far longer than a broken connection lasts. */
  private static final long LIFE_MILLIS = 60 * 60 * 1000;

  private static final int NUMBERS_PER_MILLI = 1_000;

  /** The number of the newest connection that has taken an id over, by {@link RequestMark#key}. */
  private final Map<Long, Long> owners = new LinkedHashMap<>();

  private final InstantSource clock;
  private String storedNotes = "";
  private boolean changed;

  ResumedIds(InstantSource clock) {
    this.clock = clock;
  }

  /** A connection's number. It goes by the clock, so that those of different nodes compare. */
  public static long numberAfter(long previous, InstantSource clock) {
    return Math.max(previous + 1, clock.millis() * NUMBERS_PER_MILLI);
  }

  public void takeOver(long key, long connection) {
    changed = true;
    add(key, connection);
  }

  private void add(long key, long connection) {
    owners.merge(key, connection, Math::max);
    if (owners.size() > Limits.RESUMED_IDS) {
      owners.remove(owners.keySet().iterator().next());
    }
  }

  boolean isTakenFrom(long connection, long key) {
    return owners.getOrDefault(key, 0L) > connection;
  }

  boolean haveChanged() {
    return changed;
  }

  String storedNotes() {
    return storedNotes;
  }

  /** The notes that the next append is to leave. */
  String notes() {
    long oldest = (clock.millis() - LIFE_MILLIS) * NUMBERS_PER_MILLI;
    return owners.values().removeIf(connection -> connection < oldest) || changed
        ? owners.entrySet().stream()
            .map(it -> it.getKey() + " " + it.getValue())
            .collect(Collectors.joining("\n"))
        : storedNotes;
  }

  void stored(String notes) {
    storedNotes = notes;
    changed = false;
  }

  /** Takes in the notes that another node has left. */
  void merge(String notes) {
    notes
        .lines()
        .map(line -> line.split(" ", -1))
        .forEach(it -> add(Long.parseLong(it[0]), Long.parseLong(it[1])));
    storedNotes = notes;
  }
}
