package dev.gridlog.replay;

import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.table.Library;
import dev.gridlog.table.Rules;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** A save file that has been read whole and found sound, to be shown without a server. */
public final class SavedGame {
  /** The header was right, so this is a save file, but its events do not add up. */
  public static final class Damage extends RuntimeException {
    private final Refusal refusal;

    Damage(Refusal refusal) {
      super(refusal.getMessage(), null, false, false);
      this.refusal = refusal;
    }

    public Refusal refusal() {
      return refusal;
    }
  }

  private final Rules rules;
  private final List<StoredEvent> events;

  private SavedGame(Rules rules, List<StoredEvent> events) {
    this.rules = rules;
    this.events = events;
  }

  /**
   * Reads a file, whenever it claims to have been played. Throws a {@link Refusal} for what is no
   * save file, and {@link Damage} for a broken one.
   */
  public static SavedGame read(String text, Library games) {
    SaveReader reader = new SaveReader(games, Long.MAX_VALUE);
    List<StoredEvent> events = reader.read(text.lines().toList(), () -> {});
    reader.end();
    return new SavedGame(reader.rules(), events);
  }

  /** The replay: a state, then a diff for each later event, made as they are asked for. */
  public Iterator<ServerMessage> frames() {
    Projector projector = new Projector(rules);
    projector.skip(events.get(0));
    return Stream.<ServerMessage>concat(
            Stream.of(projector.begin()), events.stream().skip(1).map(projector::show))
        .iterator();
  }
}
