package dev.gridlog.session.directory;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.codec.EventCodec;
import dev.gridlog.codec.Secrets;
import dev.gridlog.game.DailyPuzzles;
import dev.gridlog.game.Game;
import dev.gridlog.game.Options;
import dev.gridlog.game.Stamp;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.GameType;
import dev.gridlog.store.Dailies;
import dev.gridlog.store.StoredEvent;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives a Daily the puzzle of its day, which is made by chance and stored when first asked for. */
record DailyGames(SessionDirectory directory, GameType type, LocalDate day, Quota quota) {
  private static final LocalDate FIRST_DAY = LocalDate.of(2000, 1, 1);

  /** Where each day begins first. */
  private static final ZoneOffset EARLIEST_ZONE = ZoneOffset.ofHours(14);

  /** Reads the option {@code daily}, and gives null if it asks for none. */
  static @Nullable LocalDate dayOf(@Nullable JsonNode option, Instant now) {
    if (option == null || option.isNull() || option.isBoolean()) {
      return option != null && option.booleanValue()
          ? LocalDate.ofInstant(now, ZoneOffset.UTC)
          : null;
    }
    LocalDate day;
    try {
      day = LocalDate.parse(option.asText());
    } catch (DateTimeParseException e) {
      throw new Refusal(BAD_REQUEST, "daily must be true, false or a date, like 2026-03-14");
    }
    if (day.isBefore(FIRST_DAY)) {
      throw new Refusal(
          BAD_REQUEST, phrase("the first Daily is that of {day}", FIRST_DAY.toString()));
    } else if (day.isAfter(LocalDate.ofInstant(now, EARLIEST_ZONE))) {
      throw new Refusal(
          BAD_REQUEST,
          phrase("{day} has not begun anywhere yet, so it has no Daily", day.toString()));
    }
    return day;
  }

  /** The game's {@code created} event. */
  CompletableFuture<Object> create(ObjectNode options) {
    if (options.hasNonNull("seed")) {
      throw new Refusal(
          BAD_REQUEST, phrase("daily has a seed of its own, so seed must be left out"));
    }
    Supplier<CompletableFuture<Dailies.Puzzle>> newSeed =
        () ->
            completedFuture(
                new Dailies.Puzzle(
                    nameOf("seed"),
                    Integer.toString(directory.environment().random().nextInt(Integer.MAX_VALUE)),
                    null));
    return findOrKeep(nameOf("seed"), newSeed)
        .thenComposeAsync(
            seed -> create(type.game(), options.put("seed", Integer.parseInt(seed.data()))),
            directory.environment().turns());
  }

  private <E> CompletableFuture<Object> create(Game<?, ?, E> game, ObjectNode given) {
    Options<E> options = game.types().options().cast(type.options().read(given));
    DailyPuzzles<E> puzzles = game.dailyPuzzles();
    if (options.upload() != null) {
      return directory.firstEventOf(options, quota);
    }
    Supplier<CompletableFuture<Object>> puzzle =
        () ->
            directory.firstEventOf(
                puzzles.make(options, day.toEpochDay(), directory.environment().random()), quota);
    Object kind = puzzles.kindOf(options, day.toEpochDay());
    return (kind == null ? puzzle.get() : stored(kind, puzzle))
        .thenApply(event -> puzzles.playedBy(options, game.types().events().cast(event)));
  }

  private CompletableFuture<Object> stored(
      Object kind, Supplier<CompletableFuture<Object>> puzzle) {
    String name = nameOf(Secrets.hashOf(Wire.line(kind)));
    Supplier<CompletableFuture<Dailies.Puzzle>> make =
        () ->
            puzzle
                .get()
                .thenApply(
                    event -> type.codec().encode(new Stamp(1, 0, null), event, null).stored())
                .thenApply(event -> new Dailies.Puzzle(name, event.data(), event.secrets()));
    return findOrKeep(name, make).thenApplyAsync(this::eventOf, directory.environment().turns());
  }

  private Object eventOf(Dailies.Puzzle it) {
    return type.codec()
        .decode(new StoredEvent(1, 0, null, EventCodec.CREATED, it.data(), it.secrets()))
        .event();
  }

  private String nameOf(String part) {
    return type.name() + " " + day + " " + part;
  }

  /** Of several that are made at once, on any nodes, all get the first to be stored. */
  private CompletableFuture<Dailies.Puzzle> findOrKeep(
      String name, Supplier<CompletableFuture<Dailies.Puzzle>> make) {
    Dailies stored = directory.store().dailies();
    return stored
        .find(name)
        .thenComposeAsync(
            found ->
                found.isPresent()
                    ? completedFuture(found.get())
                    : make.get().thenCompose(stored::keep),
            directory.environment().turns());
  }
}
