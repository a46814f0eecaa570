package dev.gridlog.kakuro.booklet;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Square;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Lays puzzles and answers out on pages. */
record Layout(PdfPages pdf) {
  private static final float MARGIN = 40;
  private static final float GAP = 22;
  private static final float CAPTION = 20;
  private static final float LARGEST_CELL = 48;
  private static final float PALE_GREY = 0.82f;

  /** Half a millimetre, which a phone reads from a home printer's page. */
  private static final float QR_SQUARE = 1.42f;

  private static final float SMALLEST_QR = 60;
  private static final int LARGEST_FOR_SIX_ANSWERS = 16;

  void puzzles(List<Booklet.Entry> entries, int perPage, String heading, String scan)
      throws IOException {
    List<Box> slots = List.of();
    for (int i = 0; i < entries.size(); i++) {
      if (i % perPage == 0) {
        slots = page(heading).split(Math.min(perPage, 2), perPage == 4 ? 2 : 1, GAP);
      }
      puzzle(entries.get(i), slots.get(i % perPage), scan);
    }
  }

  void answers(List<Booklet.Entry> entries, String heading) throws IOException {
    int rows = entries.get(0).puzzle().rows() <= LARGEST_FOR_SIX_ANSWERS ? 3 : 2;
    List<Box> slots = List.of();
    for (int i = 0; i < entries.size(); i++) {
      if (i % (2 * rows) == 0) {
        slots = page(heading).split(rows, 2, GAP);
      }
      grid(entries.get(i), slots.get(i % slots.size()), true);
    }
  }

  /** Begins a page, and returns the room on it. */
  private Box page(String heading) throws IOException {
    Box paper = pdf.addPage();
    float width = paper.width() - 2 * MARGIN;
    pdf.text(heading, MARGIN, MARGIN + 8, pdf.sizeToFit(heading, width - 40, 16), PdfPages.LEFT);
    pdf.text(
        Integer.toString(pdf.pageCount()), paper.right() - MARGIN, MARGIN + 8, 10, PdfPages.RIGHT);
    pdf.line(new Box(MARGIN, MARGIN + 15, width, 0), 0.5f);
    return new Box(MARGIN, MARGIN + 28, width, paper.height() - 2 * MARGIN - 22);
  }

  /** The code goes beside the grid in a wide slot, and under it in a tall one. */
  private void puzzle(Booklet.Entry entry, Box slot, String scan) throws IOException {
    ByteMatrix code = codeOf(entry.link());
    float side = Math.max(SMALLEST_QR, code.getWidth() * QR_SQUARE);
    float room = side + 12;
    Box at;
    if (slot.width() > slot.height()) {
      Box grid =
          grid(
              entry,
              new Box(slot.left(), slot.top(), slot.width() - room - 12, slot.height()),
              false);
      at = new Box(slot.right() - side, grid.top(), side, side);
      pdf.text(
          scan,
          at.left() + side / 2,
          at.bottom() + 15,
          pdf.sizeToFit(scan, room, 8),
          PdfPages.CENTRE);
    } else {
      Box grid =
          grid(entry, new Box(slot.left(), slot.top(), slot.width(), slot.height() - room), false);
      at = new Box(grid.left(), grid.bottom() + 12, side, side);
      pdf.text(
          scan,
          at.right() + 10,
          at.top() + side / 2 + 3,
          pdf.sizeToFit(scan, slot.right() - at.right() - 10, 8),
          PdfPages.LEFT);
    }
    List<Box> squares = at.split(code.getHeight(), code.getWidth(), 0);
    pdf.fill(
        IntStream.range(0, squares.size())
            .filter(i -> code.get(i % code.getWidth(), i / code.getWidth()) == 1)
            .mapToObj(squares::get)
            .toList(),
        0);
    pdf.link(at, entry.link());
  }

  private static ByteMatrix codeOf(String link) {
    try {
      return Encoder.encode(link, ErrorCorrectionLevel.L).getMatrix();
    } catch (WriterException e) {
      throw new IllegalStateException("the largest puzzle's link fits a QR code", e);
    }
  }

  /** Draws the caption and the grid, and returns where the grid is. */
  private Box grid(Booklet.Entry entry, Box room, boolean isAnswer) throws IOException {
    Puzzle puzzle = entry.puzzle();
    float side =
        Math.min(
            LARGEST_CELL,
            Math.min(room.width() / puzzle.columns(), (room.height() - CAPTION) / puzzle.rows()));
    Box grid =
        new Box(room.left(), room.top() + CAPTION, side * puzzle.columns(), side * puzzle.rows());
    pdf.text(Integer.toString(entry.number()), grid.left(), grid.top() - 7, 14, PdfPages.LEFT);
    pdf.text(
        entry.about(),
        grid.left() + 30,
        grid.top() - 7,
        pdf.sizeToFit(entry.about(), room.width() - 30, 9),
        PdfPages.LEFT);
    List<Box> boxes = grid.split(puzzle.rows(), puzzle.columns(), 0);
    pdf.fill(
        puzzle.cells().stream()
            .filter(it -> !puzzle.isWhite(it))
            .map(it -> boxes.get(puzzle.indexOf(it)))
            .toList(),
        PALE_GREY);
    for (Cell cell : puzzle.cells()) {
      if (puzzle.at(cell) instanceof Square.Black clue) {
        clue(clue, boxes.get(puzzle.indexOf(cell)));
      }
    }
    for (Cell cell : isAnswer ? puzzle.whiteCells() : List.<Cell>of()) {
      write(
          entry.solution()[puzzle.whiteIndexOf(cell)],
          boxes.get(puzzle.indexOf(cell)),
          0.5f,
          0.74f,
          0.68f);
    }
    for (int row = 0; row <= puzzle.rows(); row++) {
      pdf.line(
          new Box(grid.left(), grid.top() + row * side, grid.width(), 0),
          row % puzzle.rows() == 0 ? 1 : 0.4f);
    }
    for (int column = 0; column <= puzzle.columns(); column++) {
      pdf.line(
          new Box(grid.left() + column * side, grid.top(), 0, grid.height()),
          column % puzzle.columns() == 0 ? 1 : 0.4f);
    }
    return grid;
  }

  private void clue(Square.Black clue, Box box) throws IOException {
    if (!clue.equals(Square.BLOCK)) {
      pdf.line(box, 0.4f);
      write(clue.across(), box, 0.72f, 0.41f, 0.38f);
      write(clue.down(), box, 0.28f, 0.87f, 0.38f);
    }
  }

  /** Its middle, baseline and size are shares of the cell's side. 0 is not written. */
  private void write(int number, Box cell, float x, float y, float size) throws IOException {
    if (number != 0) {
      float side = cell.width();
      pdf.text(
          Integer.toString(number),
          cell.left() + x * side,
          cell.top() + y * side,
          size * side,
          PdfPages.CENTRE);
    }
  }
}
