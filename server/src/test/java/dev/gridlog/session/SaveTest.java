package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.codec.Secrets;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Json;
import dev.gridlog.testing.Schema;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveTest extends AtAVenue {
  private Client ann;
  private Client bob;
  private String save;

  @BeforeEach
  void play() {
    ann = venue.create();
    bob = venue.join(ann, "Bob");
    ann.does(SET, "secret-id", "r2c2", 1);
    venue.pass(10);
    bob.does("set r3c3 2");
    bob.does("undo");
    ann.does("chat größer\u2028🙂");
    save = venue.export(ann);
  }

  private Client load(byte[] file, String name) {
    return venue.connect().enter("join %s %s", venue.load(file).join().session(), name);
  }

  @Test
  void holdsNothingPrivate() {
    assertThat(save)
        .startsWith("{\"format\":\"gridlog\",\"version\":1,\"game\":\"kakuro\",\"events\":7}\n")
        .doesNotContain(
            "secret-id", "tokenHash", Secrets.hashOf(ann.token()), ann.session(), "\u2028");
  }

  @Test
  void aSeatComesBackWithItsUndoAndRedo() {
    Client back = load(save.getBytes(UTF_8), "bob");

    assertThat(back.state.get("players"))
        .isEqualTo(Json.json("{'p1':{'name':'Ann','vacant':true},'p2':{'name':'Bob'}}"));
    assertThat(List.of(back.state.get("host").asText(), back.state.get("founder").asText()))
        .containsOnly("p2");
    back.does("redo");
    assertThat(back.synced().at("/board/cells/r3c3/digit").asInt()).isEqualTo(2);
    assertThat(venue.join(back, "Bob").welcome.get("player").asText()).isEqualTo("p3");
    assertThat(venue.connect().refused("resume %s %s", back.session(), ann.token()))
        .isEqualTo("bad_token");
    assertThat(load(venue.export(back).getBytes(UTF_8), "Ann").state.get("board"))
        .isEqualTo(back.state.get("board"));
  }

  @Test
  void loadsAfterATripThroughWindows() {
    String windows = "\ufeff" + save.replace("\n", "\r\n\r\n");
    for (Charset charset : List.of(UTF_8, UTF_16LE)) {
      assertThat(load(windows.getBytes(charset), "Ann").state.get("chat"))
          .isEqualTo(ann.state.get("chat"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "gridlog"           | "other"               | line 1: this is not a Gridlog save file
          "version":1         | "version":2           | line 1: the file is of version 2
          "kakuro"            | "chess"               | line 1: this server does not have the game "chess"
          "events":7          | "events":8            | line 9: the file is cut short: it has 7 of its 8 events
          "events":7          | "events":6            | line 8: the header counts 6 events
          "seq":4             | "seq":5               | line 5: seq is 5 where 4 is due
          "seq":5,"at":18     | "seq":5,"at":17       | line 6: at is earlier
          "seq":7,"at":18     | "seq":7,"at":19       | line 8: at lies in the future
          \\\\3 . .           | \\\\33 . .            | line 2: this created cannot have happened: row 2, column 1
          "r2c2"              | "r1c1"                | line 5: this digit_set cannot have happened: r1c1 is black
          "r2c2"              | "corner"              | line 5: cell must name a row and a column
          "cell":"r2c2",      | ''                    | line 5: cell is missing
          "digit":1           | "digit":10            | line 5: this digit_set cannot have happened: digit must be
          "digit":1           | "digit":"1"           | line 5: the field "digit" of this digit_set
          "digit":1           | "digit":1,"x":1       | line 5: the field "x" of this digit_set
          "digit":1}          | "digit":1             | line 5: it is not one whole JSON object
          "undone","by":"p2"  | "undone","by":"p1"    | line 7: this undone cannot have happened: it does not restore
          "undone","by":"p2"  | "undone","by":"p9"    | line 7: this undone cannot have happened: p9 is not seated
          "undone","by":"p2"  | "undone"              | line 7: this undone cannot have happened: by is missing
          "undone"            | "danced"              | line 7: this version of Gridlog knows no event "danced"
          "Bob"               | "ann"                 | line 4: this player_joined cannot have happened: the name is in use
          "host":false        | "host":true           | line 4: this player_joined cannot have happened: a newcomer
          """)
  void aBadFileIsRefusedWithItsLineAndCause(String good, String bad, String message) {
    assertThat(save).contains(good);
    Refusal refusal = Venue.refusalOf(venue.load(save.replace(good, bad).getBytes(UTF_8)));

    assertThat(refusal).hasMessageStartingWith(message);
    assertThat(refusal.code()).isEqualTo(BAD_REQUEST);
  }

  @Test
  void noEditOfAGoldenSaveIsAFaultInTheServer() throws IOException {
    Random random = new Random(1);
    List<String> values =
        List.of(
            "null",
            "0",
            "-1",
            "3",
            "99",
            "true",
            "\"p1\"",
            "\"p2\"",
            "\"r9c9\"",
            "\"r2c2\"",
            "[]",
            "[null]",
            "{}",
            "\"undone\"",
            "\"race_started\"",
            "\"created\"");
    for (String name : GoldenTest.NAMES) {
      String golden = Files.readString(GoldenTest.FOLDER.resolve(name + ".gridlog"));
      List<MatchResult> fields =
          Pattern.compile("(?<=\":)(\"[^\"]*\"|\\w+|\\[[^\\[\\]]*])")
              .matcher(golden)
              .results()
              .toList();
      for (int i = 0; i < 300; i++) {
        MatchResult field = fields.get(random.nextInt(fields.size()));
        String edited =
            golden.substring(0, field.start())
                + values.get(random.nextInt(values.size()))
                + golden.substring(field.end());
        try {
          SavedGame.read(edited, Venue.LIBRARY)
              .frames()
              .forEachRemaining(
                  frame -> Schema.assertIsMessage(Wire.decodeObject(Wire.encode(frame))));
        } catch (Refusal | SavedGame.Damage refused) {
          assertThat(refused).hasMessageMatching("line \\d+: .*");
        }
      }
    }
  }

  @Test
  void onlyTheFounderDeletesAndThenNothingIsLeft() throws IOException {
    Archive archive = venue.archive();
    assertThat(Venue.refusalOf(archive.delete(ann.session(), bob.token())).code())
        .isEqualTo(FORBIDDEN);

    archive.delete(ann.welcome.get("watch").asText(), ann.token()).join();

    assertThat(bob.reply().get("code").asText()).isEqualTo("not_found");
    assertThat(bob.closed).isDone();
    assertThat(venue.connect().refused("watch %s", ann.session())).isEqualTo("not_found");
    for (String file : List.of("gridlog.db", "gridlog.db-wal")) {
      assertThat(new String(Files.readAllBytes(folder.resolve(file)), UTF_8))
          .doesNotContain("größer", ann.session());
    }
  }
}
