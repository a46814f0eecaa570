package dev.gridlog.kakuro.rules;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.DailyPuzzles;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Options;
import dev.gridlog.kakuro.generator.Generator;
import dev.gridlog.kakuro.rules.KakuroEvent.Created;
import dev.gridlog.kakuro.teacher.Level;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A day has one puzzle for each size and level, however it is played. */
final class DailyKakuro implements DailyPuzzles<KakuroEvent> {
  private static final List<Level> FROM_MONDAY =
      List.of(
          Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.EXPERT);

  /** Day 0 was a Thursday. */
  private static final int WEEKDAY_OF_DAY_0 = 3;

  private static KakuroOptions puzzleOf(KakuroOptions it, long day) {
    return new KakuroOptions(
        null,
        Generator.size(requireNonNullElse(it.size(), KakuroOptions.DEFAULT_SIZE)).toString(),
        requireNonNullElse(it.level(), FROM_MONDAY.get(Math.floorMod(day + WEEKDAY_OF_DAY_0, 7))),
        it.seed(),
        null,
        null);
  }

  @Override
  public @Nullable Object kindOf(Options<KakuroEvent> options, long day) {
    KakuroOptions given = (KakuroOptions) options;
    KakuroOptions it = given.puzzle() == null ? puzzleOf(given, day) : null;
    return it == null ? null : it.size() + " " + it.level();
  }

  @Override
  public Decision<KakuroEvent> make(
      Options<KakuroEvent> options, long day, RandomGenerator random) {
    return puzzleOf((KakuroOptions) options, day).create(random);
  }

  @Override
  public KakuroEvent playedBy(Options<KakuroEvent> options, KakuroEvent stored) {
    KakuroOptions rules = (KakuroOptions) options;
    Created puzzle = (Created) stored;
    return new Created(puzzle.grid(), rules.mode(), rules.help(), puzzle.level());
  }

  @Override
  public Object contestOf(KakuroEvent created) {
    return ((Created) created).grid();
  }
}
