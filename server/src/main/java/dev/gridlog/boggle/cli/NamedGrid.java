package dev.gridlog.boggle.cli;

import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;

import dev.gridlog.boggle.format.GridReader;
import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.game.cli.Input;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** A grid that a command was given, and what to call it in the results. */
record NamedGrid(String name, Grid grid) {
  private static final int MAX_BYTES = 64 * 1024 * 1024;

  /** A dot is a blank tile, so a mistyped {@code board.txt} would pass for a grid of 3 by 3. */
  private static final Pattern FILE_NAME =
      Pattern.compile("(?i)\\w\\.(txt|text|csv|tsv|dat|json|board|boggle)$");

  /** Sixteen lines of sixteen letters are one large grid, or sixteen from a box. */
  private static final Set<Integer> BOX_TILES = Set.of(9, 16, 25, 36);

  /** Those in a file, in standard input, or in the argument itself. */
  static List<NamedGrid> in(String argument, Language language) {
    boolean isFile = Input.isFile(argument);
    boolean isRead = isFile || argument.equals(Input.STANDARD_INPUT);
    try {
      if (!isRead && FILE_NAME.matcher(argument).find()) {
        throw new Refusal(NOT_FOUND, "there is no such file");
      }
      String text = isRead ? Input.read(argument, MAX_BYTES).strip() : argument;
      List<Grid> grids = GridReader.readAll(text, language);
      int side = grids.get(0).rows();
      if (BOX_TILES.contains(side)
          && grids.get(0).columns() == side
          && text.lines().count() >= side) {
        LoggerFactory.getLogger(NamedGrid.class)
            .warn(
                "{}: read as one grid of {} rows; if each line is a board, put / between its rows",
                isRead ? argument : Quote.of(argument),
                side);
      }
      boolean isItsOwnName =
          !isFile && grids.size() == 1 && text.chars().noneMatch(Character::isDigit);
      return grids.stream()
          .map(grid -> new NamedGrid(isItsOwnName ? text : grid.toText(), grid))
          .toList();
    } catch (Refusal e) {
      throw new Refusal(e.code(), (isRead ? argument : Quote.of(argument)) + ": " + e.getMessage());
    }
  }
}
