package dev.gridlog.game.command;

import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormTest {
  enum Colour {
    RED,
    DARK_BLUE
  }

  record All(
      @Nullable Integer count,
      @Range(min = 1, max = 9) @Nullable Integer digit,
      @Nullable Long seed,
      @Range(min = 0) @Nullable Long seq,
      @Range(min = 0, max = 8) @Nullable Double speed,
      @Range(min = 1, max = 9) @Nullable List<Integer> digits,
      @Nullable String text,
      @Nullable Boolean on,
      @Nullable Cell cell,
      @Nullable PlayerId player,
      @Nullable Colour colour,
      @Nullable ObjectNode options,
      @Nullable ArrayNode pending) {}

  sealed interface Command {}

  sealed interface Move extends Command {}

  @CommandType(name = "go", help = "move")
  record Go(int steps) implements Move {
    Go {
      if (steps == 13) {
        throw new Refusal(BAD_CELL, "not 13");
      } else if (steps == 14) {
        throw new ArithmeticException();
      }
    }
  }

  @CommandType(name = "stop", help = "stand")
  record Stop() implements Command {}

  record Internal() implements Command {}

  @CommandType(name = "stop", help = "stand")
  record OtherStop() {}

  record Unreadable(Thread thread) {}

  private final Form<All> all = Form.of("all", All.class);
  private final Form<Go> go = Form.of("go", Go.class);

  private static void assertRefused(Form<?> form, String fields, String message) {
    assertThatThrownBy(() -> form.read(json(fields)))
        .isInstanceOfSatisfying(Refusal.class, it -> assertThat(it.code()).isEqualTo(BAD_REQUEST))
        .hasMessage(message);
  }

  @Test
  void readsEachKindOfField() {
    ObjectNode fields =
        json(
            """
            {'count':-2147483648,'digit':9.0,'seed':-9007199254740993,'seq':0,'speed':0.5,
             'digits':[1,9],'text':'hi','on':false,'cell':'R2c3','player':'p12',
             'colour':'dark_blue','options':{'a':1},'pending':[]}""");

    assertThat(all.read(fields))
        .isEqualTo(
            new All(
                Integer.MIN_VALUE,
                9,
                -9007199254740993L,
                0L,
                0.5,
                List.of(1, 9),
                "hi",
                false,
                new Cell(2, 3),
                new PlayerId(12),
                Colour.DARK_BLUE,
                json("{'a':1}"),
                fields.arrayNode()));
    assertThat(all.read(json("{'speed':0}")).speed()).isZero();
    assertThat(all.read(json("{'speed':8}")).speed()).isEqualTo(8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          count   | 2147483648           | a whole number
          count   | -2147483649          | a whole number
          count   | 1.5                  | a whole number
          count   | '1'                  | a whole number
          digit   | 0                    | a whole number from 1 to 9
          digit   | 10                   | a whole number from 1 to 9
          seed    | 9223372036854775808  | a whole number
          seq     | -1                   | a whole number, 0 or more
          speed   | -0.1                 | a number from 0 to 8
          speed   | 8.1                  | a number from 0 to 8
          speed   | '1'                  | a number from 0 to 8
          digits  | 1                    | a list of whole numbers from 1 to 9
          digits  | [1,null]             | a list of whole numbers from 1 to 9
          text    | 1                    | a string
          on      | 'true'               | true or false
          cell    | 23                   | a string like "r2c3"
          player  | 'p0'                 | a player, like "p1"
          player  | 'p9999999999'        | a player, like "p1"
          colour  | 'RED'                | one of: red, dark_blue
          colour  | 0                    | one of: red, dark_blue
          options | []                   | an object
          pending | {}                   | a list
          """)
  void aWrongValueIsToldWhatItMustBe(String field, String value, String expected) {
    assertRefused(all, "{'" + field + "':" + value + "}", field + " must be " + expected);
  }

  @Test
  void nullCountsAsAbsent() {
    assertThat(all.read(json("{'digit':null}")).digit()).isNull();
    assertRefused(go, "{}", "steps is missing: it must be a whole number");
    assertRefused(go, "{'steps':null}", "steps is missing: it must be a whole number");
  }

  @Test
  void anUnknownFieldIsRefusedUnlessOnlyTheKnownAreRead() {
    assertRefused(go, "{'steps':1,'x':1}", "\"x\" is not a field of go; allowed: steps");
    assertRefused(
        Form.of("stop", Stop.class), "{'x':1}", "\"x\" is not a field of stop; it has none");
    assertThat(go.readKnown(json("{'steps':1,'x':1}"))).isEqualTo(new Go(1));
  }

  @Test
  void aConstructorMayRefuseAndAnythingElseItThrowsIsAFault() {
    assertThatThrownBy(() -> go.read(json("{'steps':13}")))
        .isInstanceOf(Refusal.class)
        .hasMessage("not 13");
    assertThatThrownBy(() -> go.read(json("{'steps':14}")))
        .isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aSealedInterfaceStandsForItsRecordsThatHaveACommandType() {
    Map<String, Form<?>> forms = Form.allOf(Command.class, Move.class);

    assertThat(forms).containsOnlyKeys("go", "stop");
    assertThat(forms.get("go").about().help()).isEqualTo("move");
    assertThat(Form.recordsOf(Command.class)).containsExactly(Go.class, Internal.class, Stop.class);
  }

  @Test
  void aMistakeInTheRecordsShowsAtOnce() {
    assertThatThrownBy(() -> Form.allOf(Command.class, OtherStop.class))
        .hasMessage("two commands are named stop");
    assertThatThrownBy(() -> Form.of("it", Unreadable.class))
        .hasMessage("a command cannot have a field of class java.lang.Thread");
  }
}
