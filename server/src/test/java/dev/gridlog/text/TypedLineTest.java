package dev.gridlog.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.connection.SessionRequest;
import dev.gridlog.game.command.Form;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Json;
import dev.gridlog.testing.Schema;
import dev.gridlog.testing.TestGames;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedLineTest {
  private static ObjectNode read(String line) {
    TypedLine typed = new TypedLine(line, TestGames.ALL);
    Form<?> form =
        Form.allOf(SessionRequest.class)
            .getOrDefault(typed.type(), TestGames.ALL.named("kakuro").commands().get(typed.type()));
    return typed.fieldsFor(form).put("type", typed.type());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          create kakuro 9x9 Easy race seed=4 name=7 | 'create','game':'kakuro','name':'7','options':{'size':'9x9','level':'easy','mode':'race','seed':4}
          join 234567892345 Mary  Ann               | 'join','session':'234567892345','name':'Mary  Ann'
          watch http://lan:7070/w/abc               | 'watch','session':'abc'
          resume abc 1234                           | 'join','session':'abc','token':'1234'
          SET r2c3 7                                | 'set','cell':'r2c3','digit':7
          mark r2c3 1, 34                           | 'mark','cell':'r2c3','digits':[1,3,4]
          mark r2c3                                 | 'mark','cell':'r2c3','digits':[]
          candidates all show=off                   | 'candidates','all':true,'show':false
          chat text=7 is wrong                      | 'chat','text':'text=7 is wrong'
          replay abc 0.5 to=9                       | 'replay','session':'abc','speed':0.5,'to':9
          board                                     | 'sync'
          """)
  void spellsARequest(String line, String json) {
    JsonNode request = Wire.decodeObject(read(line).toString().getBytes(UTF_8));

    assertThat(request).isEqualTo(Json.json("{'type':" + json + "}"));
    assertThat(Schema.isRequest(request)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          set r2c3 7 8      | '"8" is a word too many'
          create kakuro Ann | '"Ann" is no option of kakuro; give your name as name=Ann'
          resume abc        | 'type it as: resume CODE TOKEN'
          """)
  void saysWhatIsWrong(String line, String message) {
    assertThatThrownBy(() -> read(line)).hasMessageStartingWith(message);
  }
}
