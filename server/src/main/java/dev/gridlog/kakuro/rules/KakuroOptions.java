package dev.gridlog.kakuro.rules;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.Decision;
import dev.gridlog.game.Options;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.OverriddenBy;
import dev.gridlog.game.command.Typed;
import dev.gridlog.game.grid.Size;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.format.PuzzleReader;
import dev.gridlog.kakuro.generator.Generator;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.state.Help;
import dev.gridlog.kakuro.state.KakuroEvent;
import dev.gridlog.kakuro.state.Mode;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A {@code puzzle} overrides {@code size}, {@code level} and {@code seed}. */
@CommandType(
    name = "create",
    example = "kakuro 9x9 easy",
    help = "start a Kakuro; a puzz.link address will do for the puzzle")
record KakuroOptions(
    @Typed(bareWord = ".*kakuro/.*") @Nullable String puzzle,
    @Typed(bareWord = "\\d+x\\d+") @OverriddenBy("puzzle") @Nullable String size,
    @Nullable Level level,
    @Nullable Long seed,
    @Nullable Mode mode,
    @Nullable Help help)
    implements Options<KakuroEvent> {

  @Override
  public Decision<KakuroEvent> create(RandomGenerator random) {
    if (puzzle != null) {
      return Decision.of(created(PuzzleReader.read(puzzle), null));
    }
    Size sides = Generator.size(requireNonNullElse(size, Generator.DEFAULT_SIZE));
    Generator generator = new Generator(seed != null ? seed : random.nextLong());
    return Decision.<KakuroEvent, KakuroEvent.Created>computed(
            KakuroEvent.Created.class,
            limit -> {
              Generator.Made made = generator.next(sides, level, limit);
              return List.of(created(made.puzzle(), made.level()));
            },
            any -> {})
        .slowly(this);
  }

  private KakuroEvent.Created created(Puzzle made, @Nullable Level known) {
    return new KakuroEvent.Created(GridNotation.write(made), mode, help, known);
  }
}
