package dev.gridlog.kakuro;

import dev.gridlog.game.Changes;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fact;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Viewer;
import dev.gridlog.kakuro.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One player's private sheet in a race, and what the others may know of it. */
final class Racer {
  /** How a racer did: the place among those who finished, and the time from the start. */
  record Result(int rank, long millis) {}

  private final PlayerId player;
  private final Worksheet worksheet;
  private final int blanks;
  private @Nullable Result result;
  private boolean revealed;
  private boolean left;

  Racer(Puzzle puzzle, PlayerId player) {
    this.player = player;
    this.worksheet =
        new Worksheet(
            puzzle,
            List.of(
                new SheetView.Window(List.of("board", "cells"), player),
                new SheetView.Window(path("cells"), Viewer.REPLAY)));
    this.blanks = worksheet.sheet().emptyCells();
  }

  Worksheet worksheet() {
    return worksheet;
  }

  boolean hasFinished() {
    return result != null;
  }

  boolean isStillRacing() {
    return result == null && !left;
  }

  /** Takes in a move. If it solves the puzzle, {@code ifSolved} is the racer's result. */
  void apply(Event event, Stamp stamp, Changes changes, Result ifSolved) {
    progress().forEach(changes::expect);
    worksheet.apply(event, stamp, changes, write -> {});
    result = worksheet.sheet().isSolved() ? ifSolved : null;
  }

  void leave() {
    left = true;
  }

  /** Shows the sheet to everyone. It does not change afterwards. */
  void reveal(Changes changes) {
    changes.expect(revealedCells());
    revealed = true;
  }

  /** What a new racer adds to the state, each fact reading as absent until {@code present}. */
  List<Fact> summary(BooleanSupplier present) {
    List<Fact> facts = new ArrayList<>(progress());
    facts.add(Fact.at(path("cells"), Map::of).onlyFor(Viewer.REPLAY));
    return facts.stream()
        .map(
            fact ->
                new Fact(
                    fact.owner(),
                    fact.path(),
                    () -> present.getAsBoolean() ? fact.value().get() : null))
        .toList();
  }

  List<Fact> facts() {
    return Stream.of(summary(() -> true), List.of(revealedCells()), worksheet.view().facts())
        .flatMap(List::stream)
        .toList();
  }

  private List<Fact> progress() {
    return List.of(
        Fact.at(path("filled"), () -> blanks - worksheet.sheet().emptyCells()),
        Fact.at(path("rank"), () -> result == null ? null : result.rank()),
        Fact.at(path("millis"), () -> result == null ? null : result.millis()));
  }

  private Fact revealedCells() {
    return Fact.at(path("cells"), () -> revealed ? worksheet.view().snapshot() : null);
  }

  private List<String> path(String field) {
    return List.of("players", player.toString(), field);
  }
}
