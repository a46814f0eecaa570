package dev.gridlog.kakuro.teacher;

import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.protocol.Phrase;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why one cell holds the digit that it does. This is {@code board.hint}, and is stored in events.
 *
 * @param technique the hardest that the reasoning uses
 * @param key with {@code values}, the text as a {@link Phrase}; older logs lack it
 * @param runs those that the text speaks of
 * @param candidates what is known of the other cells that it names
 * @param earlier the eliminations that it builds on, in order
 */
public record Lesson(
    Cell cell,
    Technique technique,
    String text,
    @Nullable String key,
    @Nullable ObjectNode values,
    List<RunName> runs,
    Map<String, Digits> candidates,
    List<Note> earlier) {

  static Lesson of(
      Cell cell,
      Technique technique,
      Phrase said,
      List<RunName> runs,
      Map<String, Digits> candidates,
      List<Note> earlier) {
    return new Lesson(
        cell, technique, said.toString(), said.key(), said.values(), runs, candidates, earlier);
  }

  /** A run, by its first cell. */
  public record RunName(Cell from, Direction direction) {
    public static RunName of(Run run) {
      return new RunName(run.cells().get(0), run.direction());
    }
  }

  /** One elimination, and the candidates of the cells that it is about once it is made. */
  public record Note(
      Technique technique,
      String text,
      @Nullable String key,
      @Nullable ObjectNode values,
      List<RunName> runs,
      Map<String, Digits> candidates) {}

  /** The runs of the text and of the notes before it. */
  public Stream<RunName> allRuns() {
    return Stream.concat(runs.stream(), earlier.stream().flatMap(note -> note.runs().stream()));
  }

  /** Every cell that it refers to, outside its words. */
  public Stream<Cell> cells() {
    Stream<Cell> withCandidates =
        Stream.concat(Stream.of(candidates), earlier.stream().map(Note::candidates))
            .flatMap(known -> known.keySet().stream().map(Cell::parse));
    return Stream.of(Stream.of(cell), allRuns().map(RunName::from), withCandidates)
        .flatMap(cells -> cells);
  }

  Lesson endingWith(Phrase clause) {
    Phrase reasons = new Phrase(requireNonNull(key), values);
    return of(
        cell,
        technique,
        phrase("{reasons} {conclusion, sentences}", reasons, List.of(clause)),
        runs,
        candidates,
        earlier);
  }

  Lesson without(Predicate<Note> alreadyShown) {
    return new Lesson(
        cell,
        technique,
        text,
        key,
        values,
        runs,
        candidates,
        earlier.stream().filter(alreadyShown.negate()).toList());
  }
}
