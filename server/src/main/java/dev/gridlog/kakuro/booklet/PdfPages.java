package dev.gridlog.kakuro.booklet;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.util.Objects.requireNonNull;

import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDBorderStyleDictionary;
import org.jspecify.annotations.Nullable;

/** Draws on the last page of a PDF, in shades of grey from 0, black, to 1. For one thread. */
final class PdfPages implements AutoCloseable {
  /** PDFBox brings it along, so the machine needs no fonts. */
  private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

  static final float LEFT = 0;
  static final float CENTRE = 0.5f;
  static final float RIGHT = 1;

  private final PDDocument document = new PDDocument();
  private final PDRectangle paper;
  private final PDFont font;
  private @Nullable PDPageContentStream content;

  PdfPages(boolean isLetter, String title) throws IOException {
    paper = isLetter ? PDRectangle.LETTER : PDRectangle.A4;
    document.getDocumentInformation().setTitle(title);
    document.getDocumentInformation().setCreator("Gridlog");
    try (InputStream file = PDDocument.class.getResourceAsStream(FONT)) {
      font = PDType0Font.load(document, file);
    }
  }

  void requirePrintable(String text) {
    try {
      font.encode(text);
    } catch (IOException | IllegalArgumentException noGlyph) {
      throw new Refusal(
          BAD_REQUEST,
          Quote.of(text)
              + " cannot be printed: the font has Latin, Greek and Cyrillic letters only");
    }
  }

  /** Begins a page, and returns all of it. */
  Box addPage() throws IOException {
    if (content != null) {
      content.close();
    }
    PDPage page = new PDPage(paper);
    document.addPage(page);
    content = new PDPageContentStream(document, page);
    return new Box(0, 0, paper.getWidth(), paper.getHeight());
  }

  int pageCount() {
    return document.getNumberOfPages();
  }

  /** As one shape, so that no seam shows between them. */
  void fill(List<Box> boxes, float grey) throws IOException {
    PDPageContentStream page = requireNonNull(content);
    page.setNonStrokingColor(grey);
    for (Box box : boxes) {
      page.addRect(box.left(), paper.getHeight() - box.bottom(), box.width(), box.height());
    }
    page.fill();
  }

  /** From the box's top left corner to its bottom right. */
  void line(Box across, float thickness) throws IOException {
    PDPageContentStream page = requireNonNull(content);
    page.setLineWidth(thickness);
    page.moveTo(across.left(), paper.getHeight() - across.top());
    page.lineTo(across.right(), paper.getHeight() - across.bottom());
    page.stroke();
  }

  /**
   * {@code y} is the baseline, and {@code align} the share of the text that is left of {@code x}.
   */
  void text(String text, float x, float y, float size, float align) throws IOException {
    PDPageContentStream page = requireNonNull(content);
    page.setNonStrokingColor(0f);
    page.beginText();
    page.setFont(font, size);
    page.newLineAtOffset(x - align * size * widthOf(text), paper.getHeight() - y);
    page.showText(text);
    page.endText();
  }

  /** The size, up to {@code most}, at which a text is no wider than the room for it. */
  float sizeToFit(String text, float room, float most) throws IOException {
    return Math.min(most, room / widthOf(text));
  }

  private float widthOf(String text) throws IOException {
    return font.getStringWidth(text) / 1000;
  }

  void link(Box box, String address) throws IOException {
    PDActionURI action = new PDActionURI();
    action.setURI(address);
    PDBorderStyleDictionary none = new PDBorderStyleDictionary();
    none.setWidth(0);
    PDAnnotationLink link = new PDAnnotationLink();
    link.setAction(action);
    link.setBorderStyle(none);
    link.setRectangle(
        new PDRectangle(box.left(), paper.getHeight() - box.bottom(), box.width(), box.height()));
    document.getPage(pageCount() - 1).getAnnotations().add(link);
  }

  byte[] toBytes() throws IOException {
    requireNonNull(content).close();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    document.save(bytes);
    return bytes.toByteArray();
  }

  @Override
  public void close() throws IOException {
    document.close();
  }
}
