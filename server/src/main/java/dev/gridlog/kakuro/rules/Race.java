package dev.gridlog.kakuro.rules;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.Cell;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.view.View;
import dev.gridlog.game.view.Viewer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcollections.PMap;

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
    racers.keySet().forEach(player -> showRacer(player, setup.puzzle().whiteCells(), view));
    revealIfOver(view);
  }

  @Override
  public void show(List<CellWrite> writes, PlayerId by, View view) {
    showRacer(by, racer(by).sheet().affectedBy(writes), view);
    revealIfOver(view);
  }

  private void showRacer(PlayerId player, List<Cell> cells, View view) {
    Racer racer = racer(player);
    View seat = view.in("players").in(player);
    seat.put("filled", racer.sheet().filledCells())
        .put("rank", racer.rank())
        .put("millis", racer.millis())
        .put("right", solution == null ? null : rightDigits(racer.sheet(), solution));
    seat.onlyFor(Viewer.REPLAY, replay -> racer.sheet().show(cells, replay.in("cells")));
    view.in("board").in("cells").onlyFor(player, own -> racer.sheet().show(cells, own));
  }

  private long rightDigits(Sheet sheet, String answer) {
    int[] digits = sheet.whiteDigits();
    int[] givens = setup.puzzle().givens();
    return IntStream.range(0, digits.length)
        .filter(cell -> givens[cell] == 0 && digits[cell] == answer.charAt(cell) - '0')
        .count();
  }

  private void revealIfOver(View view) {
    if (status == Status.FINISHED) {
      racers.forEach(
          (player, racer) ->
              racer
                  .sheet()
                  .show(setup.puzzle().whiteCells(), view.in("players").in(player).in("cells")));
    }
  }
}
