package dev.gridlog.store.sql;

import dev.gridlog.store.StoredEvent;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Events on their way into the table that holds them by session. */
public final class EventRows {
  private final BatchStatement rows =
      new BatchStatement("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?)");

  public EventRows add(long key, List<StoredEvent> events) {
    events.forEach(
        e ->
            rows.add(
                key,
                e.seq(),
                e.at(),
                e.player(),
                e.type(),
                e.data(),
                e.secrets(),
                e.checksum() == StoredEvent.NO_CHECKSUM ? null : e.checksum()));
    return this;
  }

  public void write(Handle sql) {
    rows.write(sql);
  }
}
