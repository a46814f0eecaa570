package dev.gridlog.projection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.Catalog;
import dev.gridlog.store.Log;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The public sessions that can still be joined. It opens none of them. Thread-safe. */
public record Lobby(Catalog catalog, Summaries summaries) {
  public record Listing(
      String session, String watch, String game, String status, JsonNode players) {}

  /** Newest first. */
  public CompletableFuture<List<Listing>> list() {
    return catalog
        .listed(Limits.LOBBY_SESSIONS)
        .thenCompose(
            entries -> {
              List<CompletableFuture<Stream<Listing>>> all =
                  entries.stream()
                      .filter(it -> summaries.games().find(it.log().game()) != null)
                      .map(this::listing)
                      .toList();
              return CompletableFuture.allOf(all.toArray(CompletableFuture<?>[]::new))
                  .thenApply(done -> all.stream().flatMap(CompletableFuture::join).toList());
            });
  }

  /**
   * A game from before summaries gets its own here. One whose log is damaged is left out, and hides
   * no other.
   */
  private CompletableFuture<Stream<Listing>> listing(Catalog.Entry entry) {
    Log log = entry.log();
    return (entry.summary() != null ? completedFuture(entry.summary()) : summaries.rebuild(log))
        .thenApply(
            it ->
                it.locked() || it.status().equals("finished")
                    ? Stream.<Listing>empty()
                    : Stream.of(
                        new Listing(
                            log.sessionId(),
                            log.watchId(),
                            log.game(),
                            it.status(),
                            Wire.decodeObject(it.players().getBytes(UTF_8)).path("names"))))
        .exceptionally(failure -> Stream.empty());
  }
}
