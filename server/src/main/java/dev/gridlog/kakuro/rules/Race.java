package dev.gridlog.kakuro.rules;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.Cell;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.View;
import dev.gridlog.game.view.Viewer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/**
 * The same puzzle, on a private sheet each. A latecomer starts at once. There are no cursors, as
 * where a rival is working gives away where the puzzle opens up.
 */
record Race(
    Setup setup,
    @Override Status status,
    @Nullable Long startsAt,
    @Nullable Long startedAt,
    PMap<PlayerId, Racer> racers,
    @Nullable String solution)
    implements KakuroState {
  /** One who has finished has a rank, and the time from the start. */
  record Racer(Sheet sheet, @Nullable Integer rank, @Nullable Long millis, boolean left) {
    boolean hasFinished() {
      return rank != null;
    }
  }

  record Snapshot(
      Status status,
      @Nullable Long startsAt,
      @Nullable Long startedAt,
      Map<PlayerId, RacerSnapshot> racers,
      @Nullable String solution) {}

  record RacerSnapshot(
      Map<Cell, Sheet.Entry> cells, @Nullable Integer rank, @Nullable Long millis, boolean left) {}

  @Override
  public KakuroState.Snapshot toSnapshot() {
    Map<PlayerId, RacerSnapshot> all = new LinkedHashMap<>();
    racers.forEach(
        (player, it) ->
            all.put(
                player,
                new RacerSnapshot(it.sheet().written(), it.rank(), it.millis(), it.left())));
    return new KakuroState.Snapshot(null, new Snapshot(status, startsAt, startedAt, all, solution));
  }

  @Override
  public Race restore(KakuroState.Snapshot snapshot) {
    Snapshot race = requireNonNull(snapshot.race());
    Sheet blank = Sheet.blank(setup.puzzle());
    Map<PlayerId, Racer> all = new HashMap<>();
    race.racers()
        .forEach(
            (player, it) ->
                all.put(
                    player, new Racer(blank.with(it.cells()), it.rank(), it.millis(), it.left())));
    return new Race(
        setup,
        race.status(),
        race.startsAt(),
        race.startedAt(),
        TreePMap.from(all),
        race.solution());
  }

  Racer racer(PlayerId player) {
    return requireNonNull(racers.get(player));
  }

  @Override
  public Race after(KakuroEvent event, Stamp stamp) {
    if (event instanceof KakuroEvent.CountdownStarted countdown) {
      return new Race(setup, status, countdown.startsAt(), startedAt, racers, solution);
    } else if (event instanceof KakuroEvent.RaceStarted) {
      return new Race(setup, Status.PLAYING, startsAt, stamp.at(), racers, solution);
    }
    return event instanceof KakuroEvent.RaceEnded end
        ? new Race(setup, Status.FINISHED, startsAt, startedAt, racers, end.solution())
        : this;
  }

  @Override
  public Race write(List<CellWrite> writes, Stamp stamp) {
    Sheet sheet = racer(stamp.player()).sheet().write(writes);
    if (!sheet.isSolved()) {
      return with(stamp.player(), new Racer(sheet, null, null, false));
    }
    int rank = 1 + (int) racers.values().stream().filter(Racer::hasFinished).count();
    return with(
        stamp.player(), new Racer(sheet, rank, stamp.at() - requireNonNull(startedAt), false));
  }

  @Override
  public Race seat(PlayerId player) {
    return status == Status.FINISHED
        ? this
        : with(player, new Racer(Sheet.blank(setup.puzzle()), null, null, false));
  }

  @Override
  public Race unseat(PlayerId player) {
    if (status == Status.FINISHED) {
      return this;
    }
    Racer racer = racer(player);
    return with(player, new Racer(racer.sheet(), racer.rank(), racer.millis(), true));
  }

  /** The race ends by itself once someone has finished, and nobody is still racing. */
  private Race with(PlayerId player, Racer racer) {
    PMap<PlayerId, Racer> all = racers.plus(player, racer);
    boolean isOver =
        all.values().stream().allMatch(it -> it.hasFinished() || it.left())
            && all.values().stream().anyMatch(Racer::hasFinished);
    return new Race(setup, isOver ? Status.FINISHED : status, startsAt, startedAt, all, solution);
  }

  @Override
  public boolean holdsSecrets() {
    return status == Status.PLAYING;
  }

  @Override
  public Race sealed() {
    return new Race(setup.toSealed(), status, startsAt, startedAt, racers, solution);
  }

  @Override
  public boolean isSealed() {
    return setup.sealed() && status == Status.WAITING;
  }

  @Override
  public Race withoutCountdown() {
    return new Race(setup, status, null, startedAt, racers, solution);
  }

  @Override
  public @Nullable Long dueAt() {
    return status == Status.WAITING ? startsAt : null;
  }

  @Override
  public Race postpone(long millis) {
    return status == Status.FINISHED
        ? this
        : new Race(
            setup,
            status,
            startsAt == null ? null : startsAt + millis,
            startedAt == null ? null : startedAt + millis,
            racers,
            solution);
  }

  @Override
  public void show(View view) {
    setup.show(view.in("board"), isSealed());
    view.in("board").put("startsAt", startsAt).put("startedAt", startedAt);
    racers.forEach((player, racer) -> showRacer(player, racer, view));
  }

  private void showRacer(PlayerId player, Racer racer, View view) {
    View seat = view.in("players").in(player);
    seat.put("filled", racer.sheet().filledCells())
        .put("rank", racer.rank())
        .put("millis", racer.millis())
        .put("right", solution == null ? null : rightDigits(racer.sheet(), solution));
    if (status == Status.FINISHED) {
      racer.sheet().show(seat.in("cells"));
    } else {
      seat.onlyFor(Viewer.REPLAY, replay -> racer.sheet().show(replay.in("cells")));
    }
    view.in("board").in("cells").onlyFor(player, racer.sheet()::show);
  }

  @Override
  public void patchTo(KakuroState after, List<CellWrite> writes, PlayerId by, Patch patch) {
    if (after.status() == Status.FINISHED) {
      patch.between(this::show, after::show);
      return;
    }
    Racer old = racer(by);
    Racer next = ((Race) after).racer(by);
    Consumer<Patch> cells =
        owner -> owner.in("cells", each -> old.sheet().patchTo(next.sheet(), writes, each));
    Consumer<Patch> seat =
        it ->
            it.change("filled", old.sheet().filledCells(), next.sheet().filledCells())
                .change("rank", old.rank(), next.rank())
                .change("millis", old.millis(), next.millis())
                .onlyFor(Viewer.REPLAY, cells);
    patch.in("players", all -> all.in(by, seat)).in("board", board -> board.onlyFor(by, cells));
  }

  private long rightDigits(Sheet sheet, String answer) {
    int[] digits = sheet.whiteDigits();
    int[] givens = setup.puzzle().givens();
    return IntStream.range(0, digits.length)
        .filter(cell -> givens[cell] == 0 && digits[cell] == answer.charAt(cell) - '0')
        .count();
  }
}
