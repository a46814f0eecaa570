package dev.gridlog.boggle.rules;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.boggle.format.GridReader;
import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.state.BoggleEvent;
import dev.gridlog.boggle.state.Dice;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Options;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.command.Typed;
import dev.gridlog.protocol.Refusal;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A {@code grid} decides the size, and with it the dice of any later rounds. */
@CommandType(
    name = "create",
    example = "boggle 5x5",
    help = "start a Boggle; letters such as mmgeuskde will do for the grid")
record BoggleOptions(
    @Typed(bareWord = "(\\d+)(?:x\\1)?")
        @Range(min = BoggleOptions.MIN_SIZE, max = BoggleOptions.MAX_SIZE)
        @Nullable Integer size,
    @Nullable Dice dice,
    @Typed(bareWord = "[\\p{L}/,.]{9,}") @Nullable String grid,
    @Range(min = 0, max = 24 * 60 * 60) @Nullable Integer seconds,
    @Range(min = 1, max = 12) @Nullable Integer minLength,
    @Range(min = 1, max = 100) @Nullable Integer rounds,
    @Nullable Boolean cancelShared,
    @Nullable Long seed,
    @Nullable Language language,
    @Nullable Boolean everyday,
    @Range(min = 0, max = 4) @Nullable Integer teams,
    @Range(min = 1, max = 100_000) @Nullable Integer target)
    implements Options<BoggleEvent> {
  static final int MIN_SIZE = 3;
  static final int MAX_SIZE = 10;

  @Override
  public Decision<BoggleEvent> create(RandomGenerator random) {
    return Decision.of(created());
  }

  BoggleEvent.Created created() {
    Language words = requireNonNullElse(language, Language.EN);
    if (target != null && !Objects.equals(teams, 1)) {
      throw new Refusal(BAD_REQUEST, phrase("target is for playing together, so teams must be 1"));
    }
    Grid given = grid == null ? null : playable(GridReader.readOne(grid, words));
    int side =
        given != null
            ? Math.max(MIN_SIZE, Math.max(given.rows(), given.columns()))
            : requireNonNullElse(size, dice == null ? 4 : dice.usualSize());
    if (given == null && dice != null && !dice.fit(side)) {
      throw new Refusal(
          BAD_REQUEST,
          phrase(
              "size must be {size} with those dice; the dice \"mix\" fit any size",
              dice.usualSize()));
    }
    return new BoggleEvent.Created(
        side,
        dice != null && dice.fit(side) ? dice : Dice.usualFor(side, words),
        requireNonNullElse(seconds, 180),
        requireNonNullElse(minLength, side <= 4 ? 3 : 4),
        requireNonNullElse(rounds, 1),
        requireNonNullElse(cancelShared, true),
        given == null ? null : given.toRows(),
        given == null ? null : true,
        seed,
        words == Language.EN ? null : words,
        Boolean.TRUE.equals(everyday) ? true : null,
        Objects.equals(teams, 0) ? null : teams,
        target);
  }

  static Grid playable(Grid grid) {
    if (Math.max(grid.rows(), grid.columns()) > MAX_SIZE) {
      throw new Refusal(
          BAD_PUZZLE, phrase("a game's grid has {most} rows and columns at most", MAX_SIZE));
    }
    return grid;
  }
}
