package dev.gridlog.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridlog.game.text.TextFile;
import dev.gridlog.protocol.Refusal;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
  private static final List<String> WESTERN =
      List.of(
          "",
          "12",
          "\n\r\n",
          "0 1 2 0\n0 0 3 1\n",
          "4\t17\r\n".repeat(2_000),
          "né",
          "cliché",
          "“Rätsel” – 5 €\n# 4\\ 3\\",
          "café\nnaïve\nStraße\nœuf\n".repeat(500),
          "word\n".repeat(20_000) + "café\n" + "word\n".repeat(10),
          "word\n".repeat(20_000) + "café");

  private static final List<String> OTHER_SCRIPTS =
      List.of(
          "# Какуро номер один\n1 2",
          "# Σταυρόλεξο\n1 2",
          "# لغز الأرقام\n1 2",
          "# 😀😀\n1 2",
          "Какуро\n1 2 3 4 5 6");

  /** In UTF-16, these look like ASCII in the other byte order, so they need their mark. */
  private static final List<String> JAPANESE =
      List.of("# カックロ　第一問　一番やさしい問題です\r\n1 2", "#" + "　一".repeat(8) + "\n1 2");

  private static void assertOpens(String text, String mark, String charset) {
    assertThat(TextFile.decode((mark + text).getBytes(Charset.forName(charset)))).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void unicodeOpensWithAndWithoutAByteOrderMark(String charset) {
    for (String mark : List.of("", "\uFEFF")) {
      WESTERN.forEach(text -> assertOpens(text, mark, charset));
      OTHER_SCRIPTS.forEach(text -> assertOpens(text, mark, charset));
    }
    JAPANESE.forEach(text -> assertOpens(text, "\uFEFF", charset));
  }

  @Test
  void windows1252OpensWhereverItsAccentsAre() {
    WESTERN.forEach(text -> assertOpens(text, "", "windows-1252"));
  }

  @Test
  void aBinaryFileIsRefused() {
    byte[] png = {(byte) 0x89, 'P', 'N', 'G', 13, 10, 26, 10, 0, 0, 0, 13, 'I', 'H', 'D', 'R'};
    for (byte[] bytes : List.of(png, new byte[64], "text\0more".getBytes(UTF_8))) {
      assertThatThrownBy(() -> TextFile.decode(bytes))
          .isInstanceOf(Refusal.class)
          .hasMessage("this is not a text file");
    }
  }
}
