package dev.gridlog.protocol;

import static dev.gridlog.protocol.Phrase.phrase;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class PhraseTest {
  @Test
  void listsPluralsAndInnerPhrasesAreSaidInEnglish() {
    Phrase cells = phrase("{count, plural, one {# cell} other {# cells}} // a note", 1);
    Phrase fact = phrase("{cell} holds {digits, or} in {cells}", "r2c3", List.of(1, 2, 4), cells);

    assertThat(phrase("{steps, sentences}", List.of(fact, phrase("so it is"))))
        .hasToString("r2c3 holds 1, 2 or 4 in 1 cell. So it is.");
  }

  @Test
  void aUsersTextIsNeverReadAsNotation() {
    String typed = "{name} $1 \\ // #";

    assertThat(phrase("{name} said {text}", "Ann", typed)).hasToString("Ann said " + typed);
  }

  @Test
  void aRefusalTravelsWithItsKeyAndValues() {
    Refusal refusal = new Refusal(ErrorCode.TOO_SHORT, phrase("it needs {count} letters", 3));

    assertThat(Wire.line(ServerMessage.Refused.of(null, refusal)))
        .contains(
            "\"message\":\"it needs 3 letters\",\"key\":\"it needs {count} letters\",\"values\":{\"count\":3}");
  }

  @Test
  void aMissingValueIsAFault() {
    assertThatIllegalArgumentException().isThrownBy(() -> phrase("{a} and {b}", 1));
  }
}
