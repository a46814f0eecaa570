package dev.gridlog.kakuro.rules;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.DailyPuzzles;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Options;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.generator.Generator;
import dev.gridlog.kakuro.state.KakuroEvent;
import dev.gridlog.kakuro.state.KakuroEvent.Created;
import dev.gridlog.kakuro.state.Mode;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A day's puzzle has its weekday's level, and is the same however it is played. */
final class DailyKakuro implements DailyPuzzles<KakuroEvent> {
  private static final List<Level> FROM_MONDAY =
      List.of(
          Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.EXPERT);

  /** Day 0 was a Thursday. */
  private static final int WEEKDAY_OF_DAY_0 = 3;

  private static Level levelOn(long day) {
    return FROM_MONDAY.get(Math.floorMod(day + WEEKDAY_OF_DAY_0, 7));
  }

  @Override
  public @Nullable Object kindOf(Options<KakuroEvent> options, long day) {
    KakuroOptions it = (KakuroOptions) options;
    boolean isUsual =
        it.puzzle() == null
            && (it.size() == null || it.size().equals(Generator.DEFAULT_SIZE))
            && (it.level() == null || it.level() == levelOn(day));
    return isUsual ? "usual" : null;
  }

  @Override
  public Decision<KakuroEvent> make(
      Options<KakuroEvent> options, long day, RandomGenerator random) {
    KakuroOptions it = (KakuroOptions) options;
    return new KakuroOptions(
            it.puzzle(),
            it.size(),
            requireNonNullElse(it.level(), levelOn(day)),
            it.seed(),
            null,
            null)
        .create(random);
  }

  @Override
  public KakuroEvent playedBy(Options<KakuroEvent> options, KakuroEvent stored) {
    KakuroOptions rules = (KakuroOptions) options;
    Created puzzle = (Created) stored;
    return new Created(puzzle.grid(), rules.mode(), rules.help(), puzzle.level());
  }

  @Override
  public Object contestOf(KakuroEvent created) {
    // A race may show its grid before its clock starts.
    return List.of(((Created) created).grid(), ((Created) created).mode() == Mode.RACE);
  }
}
