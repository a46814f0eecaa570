package dev.gridlog.connection;

import static dev.gridlog.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.game.GamePlugin;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import dev.gridlog.testing.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocolSchemaTest {
  private static final Games BUILT_IN =
      new Games(
          ServiceLoader.load(GamePlugin.class).stream().map(ServiceLoader.Provider::get).toList());

  @Test
  void theProtocolArtifactHasTheSchemaOfTheBuiltInGames() throws IOException {
    String derived = ProtocolSchema.of(BUILT_IN).toPrettyString() + "\n";
    Path fresh = Files.writeString(Path.of("target/schema.json"), derived);

    assertThat(Wire.schema())
        .withFailMessage(
            "The records have changed. Copy %s over protocol's schema.json", fresh.toAbsolutePath())
        .isEqualToNormalizingNewlines(derived);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          true  | {'type':'set','cell':'r2c3','digit':9,'id':4}
          false | {'type':'set','cell':'r2c3','digit':10}
          false | {'type':'set','cell':'r2c3'}
          false | {'type':'set','cell':'b3','digit':1}
          false | {'type':'set','cell':'r2c3','digit':1,'colour':2}
          true  | {'type':'mark','cell':'r2c3','digits':[1,9]}
          false | {'type':'mark','cell':'r2c3','digits':[0]}
          true  | {'type':'start'}
          false | {'type':'kick','player':'Bob'}
          true  | {'type':'join','session':'x','token':'y','pending':['a',1]}
          true  | {'type':'create','game':'boggle','options':{'dice':'big','public':true}}
          false | {'type':'create','game':'boggle','options':{'dice':'loaded'}}
          true  | {'type':'bid','amount':5}
          false | {'type':'dance'}
          """)
  void aRequestIsValidAsItsRecordSays(boolean valid, String request) {
    assertThat(Schema.isRequest(json(request))).isEqualTo(valid);
  }

  @Test
  void helpNamesEveryCommandAndOptionOfItsGamesAndNoOthers() {
    GameType boggle = BUILT_IN.named("boggle");

    assertThat(Connections.help(List.of(boggle), null).lines().map(line -> line.split(" ", -1)[0]))
        .containsAll(boggle.commands().keySet())
        .containsAll(Incoming.FORMS.keySet())
        .doesNotContain("set");
    assertThat(Connections.help(List.of(boggle), null))
        .contains("word emu ", "dice=new|classic|big|super|mix", "cancelShared=on|off");
  }
}
