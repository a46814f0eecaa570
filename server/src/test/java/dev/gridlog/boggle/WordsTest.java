package dev.gridlog.boggle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gridlog.boggle.format.GridReader;
import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.Word;
import dev.gridlog.boggle.words.Glossary;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.boggle.words.WordList;
import dev.gridlog.testing.Puzzles;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
  @Test
  void theApiSolvesFromAWordFile() throws IOException {
    Boggle boggle = new Boggle(Puzzles.published("../boggle/crosswd.txt"));

    assertThat(boggle.solve("mmgeuskde")).isEqualTo(37);
    assertThat(boggle.words("mmgeuskde")).hasSize(37).isSorted().contains("gummed");
    assertThat(Boggle.randomGrid(7)).matches("[a-z]{49}");
    assertThatThrownBy(() -> boggle.solve("abc")).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aListIsReadAsPeopleSaveIt() {
    WordList list = WordList.parse("\ufeffEMU\r\n\r\n  Café \r\"straße\",\nice cream\ndon't\n42\n");

    assertThat(list).isEqualTo(new WordList(List.of("emu", "cafe", "strasse"), 3, null));
    assertThatThrownBy(() -> WordList.parse("\n123\n"))
        .hasMessageStartingWith("the word list has no words");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3\nemu/MS\nowl\ntern/S",
        "EMU a tall bird, of Australia [n -S]\nOWL a wise bird, they say\nTERN a bird, at sea",
        "Birds, by count\nword,count\nemu,31\nsea eagle,20\nowl,7\ntern,1",
        "rank\tword\n1\temu\n2\towl\n3\ttern",
        "# As counted\n  31 emu\n   7 owl\n   1 tern",
        "\"emu\";\"n\"\n\"owl\";\"n\"\n\"tern\";\"n\"",
        "n emu\nn owl\nn tern",
        "{\n  \"emu\": 1,\n  \"owl\": 1,\n  \"tern\": 1\n}",
        "[\"emu\",\"owl\",\"tern\"]",
        "emu owl tern"
      })
  void theWordsAreFoundAmongOtherColumns(String text) {
    WordList list = WordList.parse(text);

    assertThat(list.words()).containsExactly("emu", "owl", "tern");
    assertThat(list.layout()).isNotNull();
  }

  @Test
  void aListKeepsTheLettersOfItsLanguage() {
    String text = "AÑO\nano\ncanción\nStraße\nBär";

    assertThat(WordList.parse(text, Language.ES, 9).words())
        .containsExactly("año", "ano", "cancion", "strasse", "bar");
    assertThat(WordList.parse(text, Language.DE, 9).words())
        .containsExactly("ano", "ano", "cancion", "strasse", "bär");
  }

  @Test
  void aGivenListIsDescribedByTheBuiltInOneAndItsRules() {
    Vocabulary vocabulary =
        new Vocabulary(Language.EN, List.of("shit", "hist", "hits", "unfuckish"));

    assertThat(vocabulary.wordsOn(GridReader.readOne("shs/its", Language.EN), 3))
        .extracting(Word::letters, Word::isEveryday, Word::isRude)
        .containsExactly(
            tuple("hits", true, false), tuple("hist", false, false), tuple("shit", false, true));
    assertThat(vocabulary.find("unfuckish").isRude()).isTrue();
  }

  @Test
  void aWordIsDefinedThroughItsStemAndNeverAsAName() {
    assertThat(Glossary.get().define("emus").toString()).contains("flightless");
    assertThat(Glossary.get().define("or").toString()).doesNotContain("United States");
    assertThat(Glossary.get().define("zzzz")).isEmpty();
  }
}
