package dev.gridlog.kakuro.booklet;

import static dev.gridlog.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.Result;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.multi.qrcode.QRCodeMultiReader;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.KakuroPlugin;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.format.PuzzleReader;
import dev.gridlog.kakuro.generator.Generator;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.protocol.Refusal;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookletTest {
  private static byte[] booklet(String more) {
    return new KakuroPlugin()
        .booklet(
            json("{'server':'http://192.168.1.5:7070/','seed':1,'level':'easy'," + more + "}"),
            TimeLimit.NONE);
  }

  @ParameterizedTest
  @CsvSource({"1,a4,5x5,6,595", "2,letter,12x8,4,612", "4,a4,20x20,4,595"})
  void eachPrintedCodeOpensItsPuzzleAndTheAnswersFollow(
      int perPage, String paper, String size, int pages, int width) throws Exception {
    try (PDDocument pdf =
        Loader.loadPDF(
            booklet(
                "'count':5,'perPage':%d,'paper':'%s','size':'%s','answers':'Lösungen'"
                    .formatted(perPage, paper, size)))) {
      BufferedImage page = new PDFRenderer(pdf).renderImageWithDPI(0, 200);
      int[] pixels = page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth());
      Result[] codes =
          new QRCodeMultiReader()
              .decodeMultiple(
                  new BinaryBitmap(
                      new HybridBinarizer(
                          new RGBLuminanceSource(page.getWidth(), page.getHeight(), pixels))),
                  Map.of(DecodeHintType.TRY_HARDER, true));
      Generator generator = new Generator(1);
      List<Puzzle> puzzles =
          Stream.generate(
                  () -> generator.next(Generator.size(size), Level.EASY, TimeLimit.NONE).puzzle())
              .limit(5)
              .toList();
      PDFTextStripper reader = new PDFTextStripper();
      reader.setStartPage(pages);

      assertThat(pdf.getNumberOfPages()).isEqualTo(pages);
      assertThat((int) pdf.getPage(0).getMediaBox().getWidth()).isEqualTo(width);
      assertThat(codes).allMatch(it -> it.getText().startsWith("http://192.168.1.5:7070/?kakuro/"));
      assertThat(Stream.of(codes).map(it -> PuzzleReader.read(it.getText()).squares()))
          .containsExactlyInAnyOrderElementsOf(
              puzzles.stream().limit(perPage).map(Puzzle::squares).toList());
      assertThat(reader.getText(pdf).replaceAll("\\s", ""))
          .startsWith("Lösungen")
          .endsWith(
              IntStream.of(ExactSolver.solve(puzzles.get(4), TimeLimit.NONE).first())
                  .mapToObj(Integer::toString)
                  .collect(Collectors.joining()));
    }
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "'count':101,1 to 100",
        "'perPage':3,or 4",
        "'size':'30x30',25",
        "'title':'数独',cannot be printed",
        "'title':'a\\nb',cannot be printed"
      })
  void whatCannotBePrintedIsRefused(String option, String cause) {
    assertThatThrownBy(() -> booklet(option))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }
}
