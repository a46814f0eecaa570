package dev.gridlog.kakuro.deduction;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.solver.OpenCells;
import java.util.EnumMap;
import java.util.Map;

/**
 * How far the techniques get on a puzzle, and what it takes.
 *
 * @param uses how often each technique was the easiest that would place a digit
 * @param doubt none, if the puzzle was solved
 */
public record Grade(Map<Technique, Integer> uses, OpenCells doubt) {
  /** Grades a puzzle that has a solution. */
  public static Grade of(Puzzle puzzle, TimeLimit limit) {
    return of(new Network(puzzle), puzzle.givens(), Technique.WHAT_IF, limit);
  }

  /** Solves as far as it can with no technique harder than {@code top}. */
  public static Grade of(Network network, int[] givens, Technique top, TimeLimit limit) {
    Deducer deducer = new Deducer(network, givens, top, limit, deduction -> {});
    Map<Technique, Integer> uses = new EnumMap<>(Technique.class);
    for (var found = deducer.find(); found.isPresent(); found = deducer.find()) {
      uses.merge(found.get().hardest(), 1, Integer::sum);
      deducer.placeFindings();
    }
    return new Grade(uses, OpenCells.in(deducer.candidates()));
  }

  public Technique hardest() {
    return !doubt.isNone()
        ? Technique.SEARCH
        : uses.keySet().stream().reduce(Technique.LAST_CELL, Technique::orHarder);
  }

  /** How often it took this technique or a harder one. */
  int usesFrom(Technique easiest) {
    return uses.entrySet().stream()
        .filter(use -> !easiest.isHarderThan(use.getKey()))
        .mapToInt(Map.Entry::getValue)
        .sum();
  }
}
