package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Kakuro with no givens, and what has been written on it. */
final class KakuroGrid {
  record Run(String direction, int sum, List<String> cells) {}

  private static final String MARKS = " marks";

  final Moves moves = new Moves();
  private final List<Run> runs = new ArrayList<>();
  private final Set<String> cells = new TreeSet<>();

  KakuroGrid(JsonNode rows) {
    String[][] grid =
        rows.valueStream().map(row -> row.asText().trim().split(" +", -1)).toArray(String[][]::new);
    for (int row = 0; row < grid.length; row++) {
      for (int column = 0; column < grid[row].length; column++) {
        String[] clue = grid[row][column].split("\\\\", -1);
        if (clue.length == 2) {
          addRun(grid, row, column, 1, clue[0]);
          addRun(grid, row, column, 0, clue[1]);
        }
      }
    }
  }

  private void addRun(String[][] grid, int row, int column, int down, String sum) {
    List<String> run = new ArrayList<>();
    for (int r = row + down, c = column + 1 - down;
        r < grid.length && c < grid[r].length && grid[r][c].equals(".");
        r += down, c += 1 - down) {
      run.add("r" + (r + 1) + "c" + (c + 1));
    }
    if (!run.isEmpty()) {
      runs.add(new Run(down == 1 ? "down" : "across", Integer.parseInt(sum), run));
      cells.addAll(run);
    }
  }

  /** Takes a move, an undo or a redo. */
  void add(Event event) {
    event.require(!isSolved() || event.is("undone"), "a solved puzzle takes no move");
    String cell = event.text("cell");
    event.require(cells.contains(cell) || event.is("undone", "redone"), "moves are on white cells");
    switch (event.type()) {
      case "digit_set" -> moves.write(event, cell, event.only("digit", "by"));
      case "digit_deduced" -> {
        event.require(digit(cell) == 0, "the solver writes in an empty cell");
        moves.write(event, cell, event.only("digit", "by").put("deduced", true));
      }
      case "digit_cleared" -> moves.write(event, cell, Moves.EMPTY);
      case "marks_set" ->
          moves.write(event, cell + MARKS, Model.object().set("marks", event.get("digits")));
      case "undone", "redone" -> moves.undoOrRedo(event);
      default -> throw event.unknown();
    }
  }

  private int digit(String cell) {
    return moves.get(cell).path("digit").asInt();
  }

  /** Of the cells that have one. */
  Map<String, Integer> digits() {
    return cells.stream()
        .filter(cell -> digit(cell) != 0)
        .collect(Collectors.toMap(cell -> cell, this::digit));
  }

  List<Run> runsThrough(String cell) {
    return runs.stream().filter(run -> run.cells().contains(cell)).toList();
  }

  private List<Integer> digitsIn(Run run) {
    return run.cells().stream().map(this::digit).filter(digit -> digit != 0).toList();
  }

  boolean isSolved() {
    return cells.stream().allMatch(cell -> digit(cell) != 0 && !conflicts(cell));
  }

  private boolean conflicts(String cell) {
    for (Run run : runsThrough(cell)) {
      List<Integer> digits = digitsIn(run);
      int total = digits.stream().mapToInt(digit -> digit).sum();
      if (Collections.frequency(digits, digit(cell)) > 1
          || total > run.sum()
          || (digits.size() == run.cells().size() && total < run.sum())) {
        return true;
      }
    }
    return false;
  }

  private static boolean canComplete(Run run, List<Integer> digits, int next) {
    List<Integer> more = new ArrayList<>(digits);
    more.add(next);
    if (new HashSet<>(more).size() < more.size()) {
      return false;
    }
    return more.size() == run.cells().size()
        ? more.stream().mapToInt(digit -> digit).sum() == run.sum()
        : IntStream.rangeClosed(1, 9).anyMatch(digit -> canComplete(run, more, digit));
  }

  private boolean isCandidate(String cell, int digit) {
    return runsThrough(cell).stream().allMatch(run -> canComplete(run, digitsIn(run), digit));
  }

  ObjectNode show(boolean withCandidates) {
    ObjectNode all = Model.object();
    for (String cell : cells) {
      ObjectNode shown = Model.object().setAll(moves.get(cell));
      shown.setAll(moves.get(cell + MARKS));
      if (digit(cell) != 0 && conflicts(cell)) {
        shown.put("conflict", true);
      } else if (digit(cell) == 0 && withCandidates) {
        IntStream.rangeClosed(1, 9)
            .filter(digit -> isCandidate(cell, digit))
            .forEach(shown.putArray("candidates")::add);
      }
      if (!shown.isEmpty()) {
        all.set(cell, shown);
      }
    }
    return all;
  }
}
