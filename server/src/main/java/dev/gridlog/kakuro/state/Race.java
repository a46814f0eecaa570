package dev.gridlog.kakuro.state;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.contest.Attempt;
import dev.gridlog.game.contest.Handicap;
import dev.gridlog.game.contest.Outcome;
import dev.gridlog.game.contest.Places;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.View;
import dev.gridlog.game.view.Viewer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/**
 * The same puzzle, on a private sheet each. A latecomer starts at once. There are no cursors, as
 * where a rival is working gives away where the puzzle opens up.
 */
public record Race(
    Setup setup,
    @Override Status status,
    @Nullable Long startsAt,
    @Nullable Long startedAt,
    PMap<PlayerId, Racer> racers,
    @Nullable String solution)
    implements KakuroState {
  record Snapshot(
      Status status,
      @Nullable Long startsAt,
      @Nullable Long startedAt,
      Map<PlayerId, Racer.Snapshot> racers,
      @Nullable String solution) {}

  public static Race waiting(Setup setup) {
    return new Race(setup, Status.WAITING, null, null, TreePMap.empty(), null);
  }

  @Override
  public KakuroState.Snapshot toSnapshot() {
    Map<PlayerId, Racer.Snapshot> all = new LinkedHashMap<>();
    racers.forEach((player, it) -> all.put(player, it.toSnapshot()));
    return new KakuroState.Snapshot(null, new Snapshot(status, startsAt, startedAt, all, solution));
  }

  @Override
  public Race restore(KakuroState.Snapshot snapshot) {
    Snapshot race = requireNonNull(snapshot.race());
    Sheet blank = Sheet.blank(setup.puzzle());
    Map<PlayerId, Racer> all = new HashMap<>();
    race.racers().forEach((player, it) -> all.put(player, it.restore(blank)));
    return new Race(
        setup,
        race.status(),
        race.startsAt(),
        race.startedAt(),
        TreePMap.from(all),
        race.solution());
  }

  public Racer racer(PlayerId player) {
    return requireNonNull(racers.get(player));
  }

  @Override
  public Sheet sheetOf(PlayerId player) {
    return racer(player).sheet();
  }

  @Override
  public Race after(KakuroEvent event, Stamp stamp) {
    if (event instanceof KakuroEvent.CountdownStarted countdown) {
      return new Race(
          setup, status, countdown.startsAt(), startedAt, withGiven(countdown.given()), solution);
    } else if (event instanceof KakuroEvent.RaceStarted start) {
      long longest = racers.values().stream().mapToLong(Racer::headStartMillis).max().orElse(0);
      Map<PlayerId, Racer> all =
          new HashMap<>(start.given() == null ? racers : withGiven(start.given()));
      all.replaceAll((player, it) -> it.lateBy(longest - it.headStartMillis()));
      return new Race(setup, Status.PLAYING, startsAt, stamp.at(), TreePMap.from(all), solution);
    }
    return event instanceof KakuroEvent.RaceEnded end
        ? new Race(setup, Status.FINISHED, startsAt, startedAt, racers, end.solution())
        : this;
  }

  /** Everyone on a sheet that has nothing but the digits of their handicap. */
  private PMap<PlayerId, Racer> withGiven(@Nullable Map<PlayerId, Map<Cell, Integer>> given) {
    Sheet blank = Sheet.blank(setup.puzzle());
    Map<PlayerId, Racer> all = new HashMap<>(racers);
    all.replaceAll(
        (player, it) -> {
          Map<Cell, Integer> own = given == null ? Map.of() : given.getOrDefault(player, Map.of());
          List<CellWrite> writes = new ArrayList<>();
          own.forEach((cell, digit) -> writes.add(new CellWrite.Digit(cell, digit, player, true)));
          return it.with(blank.write(writes), null);
        });
    return TreePMap.from(all);
  }

  @Override
  public Race write(List<CellWrite> writes, Stamp stamp) {
    Racer racer = racer(stamp.player());
    Sheet sheet = racer.sheet().write(writes);
    if (!sheet.isSolved()) {
      return with(stamp.player(), racer.with(sheet, null));
    }
    int rank = 1 + (int) racers.values().stream().filter(Racer::hasFinished).count();
    return with(
        stamp.player(),
        racer.with(sheet, new Racer.Finish(rank, stamp.at() - requireNonNull(startedAt))));
  }

  @Override
  public Race seat(PlayerId player) {
    long late = racers.values().stream().mapToLong(Racer::lateMillis).max().orElse(0);
    return status == Status.FINISHED
        ? this
        : with(player, new Racer(Sheet.blank(setup.puzzle()), null, false, Handicap.NONE, late));
  }

  @Override
  public Race unseat(PlayerId player) {
    return status == Status.FINISHED ? this : with(player, racer(player).gone());
  }

  @Override
  public Race handicapped(PlayerId player, Handicap handicap) {
    return status == Status.FINISHED ? this : with(player, racer(player).with(handicap));
  }

  /** When a player may make their first move. */
  public long startOf(PlayerId player) {
    return requireNonNull(startedAt) + racer(player).lateMillis();
  }

  /** Those who have not finished come after the others, by how far they got. */
  @Override
  public Map<PlayerId, Integer> places() {
    Map<PlayerId, Long> merits = new HashMap<>();
    racers.forEach(
        (player, it) -> {
          if (it.finish() != null) {
            merits.put(player, Long.MAX_VALUE - it.finish().rank());
          } else if (!it.left() || it.sheet().filledCells() > 0) {
            merits.put(player, it.goodDigits(solution));
          }
        });
    return Places.byMerit(merits);
  }

  @Override
  public @Nullable Outcome outcome(long playedMillis) {
    return racers.values().stream()
        .filter(it -> Objects.equals(it.rank(), 1))
        .findAny()
        .map(it -> Outcome.ofTime(requireNonNull(it.millis())))
        .orElse(null);
  }

  @Override
  public int progressOf(PlayerId player) {
    Racer it = racers.get(player);
    return it == null ? 0 : it.progress();
  }

  @Override
  public @Nullable Attempt attemptOf(PlayerId player) {
    Racer it = racers.get(player);
    return it == null || status != Status.FINISHED ? null : it.attempt(solution);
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
    // A handicap's digits are on the sheets from the countdown on.
    return status == Status.PLAYING
        || (status == Status.WAITING
            && racers.values().stream().anyMatch(it -> it.sheet().filledCells() > 0));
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
    return new Race(setup, status, null, startedAt, withGiven(null), solution);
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
        .put("startsAt", racer.lateMillis() == 0 ? null : startOf(player))
        .put("right", solution == null ? null : racer.goodDigits(solution));
    if (status == Status.FINISHED) {
      racer.sheet().view().show(seat.in("cells"));
    } else {
      seat.onlyFor(Viewer.REPLAY, replay -> racer.sheet().view().show(replay.in("cells")));
    }
    if (status != Status.WAITING) {
      view.in("board").in("cells").onlyFor(player, racer.sheet().view()::show);
    }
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
        owner ->
            owner.in(
                "cells", each -> old.sheet().view().patchTo(next.sheet().view(), writes, each));
    Consumer<Patch> seat =
        it ->
            it.change("filled", old.sheet().filledCells(), next.sheet().filledCells())
                .change("rank", old.rank(), next.rank())
                .change("millis", old.millis(), next.millis())
                .onlyFor(Viewer.REPLAY, cells);
    patch.in("players", all -> all.in(by, seat)).in("board", board -> board.onlyFor(by, cells));
  }
}
