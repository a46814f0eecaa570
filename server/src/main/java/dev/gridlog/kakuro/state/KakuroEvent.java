package dev.gridlog.kakuro.state;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.teacher.Lesson;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a Kakuro's log holds. Conflicts and the finish are derived, so they are not events. */
public sealed interface KakuroEvent {
  /**
   * The puzzle in grid notation, and how it is played: by default in co-op, with all help.
   *
   * @param level known only of a generated puzzle
   */
  @JsonTypeName("created")
  record Created(List<String> grid, @Nullable Mode mode, @Nullable Help help, @Nullable Level level)
      implements KakuroEvent {}

  @JsonTypeName("digit_set")
  record DigitSet(Cell cell, int digit) implements KakuroEvent {}

  @JsonTypeName("digit_cleared")
  record DigitCleared(Cell cell) implements KakuroEvent {}

  @JsonTypeName("marks_set")
  record MarksSet(Cell cell, Digits digits) implements KakuroEvent {}

  /** The solver places a digit. {@code continued} is true if it did so just before, too. */
  @JsonTypeName("digit_deduced")
  record DigitDeduced(Cell cell, int digit, @Nullable Boolean continued, Lesson hint)
      implements KakuroEvent {}

  /** Of one cell, or with none named, of all. */
  @JsonTypeName("candidates_shown")
  record CandidatesShown(@Nullable Cell cell) implements KakuroEvent {}

  @JsonTypeName("candidates_hidden")
  record CandidatesHidden(@Nullable Cell cell) implements KakuroEvent {}

  /** An unsolvable board has no {@code lastGood} if the puzzle never had a solution. */
  @JsonTypeName("checked")
  record Checked(boolean solvable, @Nullable Long lastGood) implements KakuroEvent {}

  @JsonTypeName("hinted")
  record Hinted(Lesson hint) implements KakuroEvent {}

  /** Whichever of this and the start comes first has the digits that handicaps give. */
  @JsonTypeName("countdown_started")
  record CountdownStarted(long startsAt, @Nullable Map<PlayerId, Map<Cell, Integer>> given)
      implements KakuroEvent {}

  @JsonTypeName("race_started")
  record RaceStarted(@Nullable Map<PlayerId, Map<Cell, Integer>> given) implements KakuroEvent {}

  /**
   * The host ends a race. When all have finished, it ends without an event.
   *
   * @param solution the white cells' digits in reading order, if the puzzle has just one
   */
  @JsonTypeName("race_ended")
  record RaceEnded(@Nullable String solution) implements KakuroEvent {}
}
