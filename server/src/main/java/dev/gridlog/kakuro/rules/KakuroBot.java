package dev.gridlog.kakuro.rules;

import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.Bot;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.teacher.Lesson;
import dev.gridlog.kakuro.teacher.Teacher;
import dev.gridlog.protocol.Refusal;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** It takes the teacher's next step, and longer over a harder one. */
final class KakuroBot implements Bot {
  /** For each elimination that a step builds on. */
  private static final double SECONDS_FOR_A_NOTE = 4;

  @Override
  public Optional<Move> next(Sight sight, RandomGenerator random, TimeLimit limit) {
    JsonNode cells = sight.board().path("cells");
    Puzzle puzzle =
        GridNotation.read(sight.board().path("grid").valueStream().map(JsonNode::asText).toList());
    int[] digits =
        puzzle.whiteCells().stream()
            .mapToInt(cell -> cells.path(cell.toString()).path("digit").asInt(puzzle.given(cell)))
            .toArray();
    long empty = IntStream.of(digits).filter(digit -> digit == 0).count();
    boolean isRace = sight.board().path("mode").asText().equals("race");
    // A partner leaves the last digit to the people.
    if (isRace ? empty == 0 : empty <= 1 || !sight.isBehindThePeople(cells)) {
      return Optional.empty();
    }
    Teacher.Step step;
    try {
      Cell focus = puzzle.whiteCells().get(random.nextInt(digits.length));
      step = new Teacher(puzzle, digits, focus, limit).step();
    } catch (Refusal stuck) {
      if (stuck.code() != WRONG_PHASE) {
        throw stuck;
      }
      // It is for whoever made the mistake to find it.
      return Optional.empty();
    }
    Lesson lesson = step.lesson();
    double seconds = secondsFor(lesson.technique()) + SECONDS_FOR_A_NOTE * lesson.earlier().size();
    Move move =
        Move.after(
            seconds * sight.skill().pick(3, 1.7, 1, 0.55),
            new KakuroCommand.SetDigit(lesson.cell(), step.digit()),
            random);
    long wait = Math.max(0, sight.seat().path("startsAt").asLong() - sight.now());
    return Optional.of(new Move(move.command(), wait + move.thinkingMillis()));
  }

  /** For a strong player. */
  private static double secondsFor(Technique technique) {
    return switch (technique) {
      case LAST_CELL -> 3;
      case NO_REPEATS, ONE_COMBINATION -> 6;
      case CROSSING -> 8;
      case BOUNDS, ONE_HOME -> 13;
      case UNSUPPLIED, PAIRS_AND_TRIPLES, CHOICE -> 18;
      case ARRANGEMENTS -> 25;
      case REGION_TOTALS, WHAT_IF -> 40;
      case SEARCH -> 60;
    };
  }
}
