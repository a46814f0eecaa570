package dev.gridlog.kakuro;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says why a state marks a digit as a conflict. */
record Clashes(Puzzle puzzle, JsonNode cells) {
  Clashes(List<String> grid, JsonNode cells) {
    this(GridNotation.read(grid), cells);
  }

  /** A sentence for each of the cell's runs that its digit breaks. */
  List<String> of(Cell cell) {
    return puzzle.runsThrough(cell).stream()
        .flatMap(
            run -> faultIn(run, cell).map(fault -> "Clash: " + nameOf(run) + " " + fault).stream())
        .toList();
  }

  private Optional<String> faultIn(Run run, Cell cell) {
    String twins =
        run.cells().stream()
            .filter(other -> !other.equals(cell) && digit(other) == digit(cell))
            .map(Cell::toString)
            .collect(Collectors.joining(" and "));
    if (!twins.isEmpty()) {
      return Optional.of("also has %d in %s.".formatted(digit(cell), twins));
    }
    int total = run.cells().stream().mapToInt(this::digit).sum();
    boolean isFull = run.cells().stream().allMatch(member -> digit(member) != 0);
    return run.rulesOut(total, isFull)
        ? Optional.of((isFull ? "adds up to " : "already adds up to ") + total + ".")
        : Optional.empty();
  }

  private static String nameOf(Run run) {
    return (run.hasClue() ? run.sum() + " " : "the run ") + run.direction();
  }

  private int digit(Cell cell) {
    return cells.path(cell.toString()).path("digit").asInt(puzzle.given(cell));
  }
}
