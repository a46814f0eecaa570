package dev.gridlog.cli;

import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.store.StoreException.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.archive.upkeep.Repairer;
import dev.gridlog.cli.options.SizeConverter;
import dev.gridlog.cli.options.StoreLocation;
import dev.gridlog.cli.options.StoreOptions;
import dev.gridlog.codec.Secrets;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.Catalog;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import dev.gridlog.store.Summary;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "games",
    description =
        "Lists the stored games with their sizes, or erases one. A server may be running.")
final class GamesCommand implements Runnable {
  static final String HOW_TO_NAME = "A game's number, either of its ids, or its link.";
  private static final String COLUMNS = "%6s  %-8s %-12s  %-8s %-20s %7s %9s  %s";

  private record Row(
      long number,
      String game,
      String watch,
      @Nullable String status,
      @Nullable String activeAt,
      long events,
      long bytes,
      List<String> players) {}

  @Spec CommandSpec spec;
  @Mixin StoreOptions where = new StoreOptions();

  @Option(
      names = "--erase",
      paramLabel = "GAME",
      description = HOW_TO_NAME + " This cannot be undone.")
  @Nullable String toErase;

  @Option(names = "--json", description = "Print a line of JSON for each game.")
  boolean json;

  @Override
  public void run() {
    if (toErase == null) {
      list();
    } else {
      erase(toErase);
    }
  }

  /** Throws a {@link Refusal} if there is no such game. */
  static Catalog.Entry find(Store store, String name) {
    String id = Secrets.normalId(name.replaceAll("[?#].*", "").replaceAll(".*/", ""));
    Optional<Catalog.Entry> found =
        name.matches("\\d{1,11}")
            ? await(store.catalog().after(Long.parseLong(name) - 1, 1)).stream()
                .filter(it -> it.log().key() == Long.parseLong(name))
                .findAny()
            : await(store.catalog().find(id));
    return found.orElseThrow(
        () -> new Refusal(NOT_FOUND, "there is no game " + Quote.of(name) + "; see gridlog games"));
  }

  private void erase(String name) {
    StoreLocation location = where.location();
    Log log;
    try (Store store = location.inspect()) {
      log = find(store, name).log();
    }
    location.erase(log);
    spec.commandLine().getOut().println("Erased " + log);
  }

  private void list() {
    PrintWriter out = spec.commandLine().getOut();
    try (Store store = where.location().inspect()) {
      if (json) {
        store.catalog().forEach(entry -> out.println(Wire.line(rowOf(store, entry))));
        return;
      }
      out.println(
          COLUMNS.formatted(
              "NUMBER", "GAME", "WATCH", "STATUS", "LAST ACTIVE", "EVENTS", "SIZE", "PLAYERS"));
      store.catalog().forEach(entry -> out.println(Quote.harmless(lineOf(rowOf(store, entry)))));
      out.println(
          "The store takes " + SizeConverter.format(await(store.upkeep().bytesUsed())) + ".");
    }
  }

  private static String lineOf(Row it) {
    return COLUMNS
        .formatted(
            it.number(),
            it.game(),
            it.watch(),
            requireNonNullElse(it.status(), "?"),
            requireNonNullElse(it.activeAt(), "?"),
            it.events(),
            SizeConverter.format(it.bytes()),
            String.join(", ", it.players()))
        .stripTrailing();
  }

  /**
   * It folds no log, so a damaged game is listed too. The size is of its events and its picture.
   */
  private static Row rowOf(Store store, Catalog.Entry entry) {
    Log log = entry.log();
    long[] bytes = {await(store.pictures().usedBy(log)).map(it -> it.jpeg().length).orElse(0)};
    long[] activeAt = {0};
    new Repairer(store)
        .forEachRow(
            log,
            1,
            entry.head(),
            event -> {
              bytes[0] += event.bytes() + requireNonNullElse(event.secrets(), "").length();
              activeAt[0] = event.at();
            });
    Summary summary = entry.summary();
    return new Row(
        log.key(),
        log.game(),
        log.watchId(),
        summary == null ? null : summary.status(),
        activeAt[0] == 0
            ? null
            : Instant.ofEpochMilli(activeAt[0]).truncatedTo(ChronoUnit.SECONDS).toString(),
        entry.head(),
        bytes[0],
        summary == null
            ? List.of()
            : Wire.decodeObject(summary.players().getBytes(UTF_8))
                .path("names")
                .valueStream()
                .map(JsonNode::asText)
                .toList());
  }
}
