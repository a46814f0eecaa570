package dev.gridlog.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.Catalog;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.Summary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The public sessions that can still be joined. It opens none of them. Thread-safe. */
public record Lobby(Catalog catalog, Summaries summaries) {
  public record Listing(
      String session,
      String watch,
      String game,
      String status,
      JsonNode players,
      @Nullable String daily) {}

  /** Blocks, and returns the newest first. */
  public List<Listing> list() {
    List<Listing> open = new ArrayList<>();
    for (Catalog.Entry entry : StoreException.await(catalog.listed(Limits.LOBBY_SESSIONS))) {
      Log log = entry.log();
      Summary it = entry.summary() != null ? entry.summary() : summaries.make(log);
      if (it != null
          && !it.locked()
          && !it.status().equals("finished")
          && summaries.games().find(log.game()) != null) {
        JsonNode details = Wire.decodeObject(it.players().getBytes(UTF_8));
        open.add(
            new Listing(
                log.sessionId(),
                log.watchId(),
                log.game(),
                it.status(),
                details.path("names"),
                details.path("daily").textValue()));
      }
    }
    return open;
  }
}
