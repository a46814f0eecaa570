package dev.gridlog.archive;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.archive.save.SaveReader;
import dev.gridlog.codec.Secrets;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.text.TextFile;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.testing.Json;
import dev.gridlog.testing.Schema;
import dev.gridlog.testing.TestGames;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.testing.node.WithTestNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveTest extends WithTestNode {
  private TestClient ann;
  private TestClient bob;
  private String save;

  @BeforeEach
  void play() {
    ann = server.create();
    bob = server.join(ann, "Bob");
    ann.does(SET, "secret-id", "r2c2", 1);
    server.pass(10);
    bob.does("set r3c3 2");
    bob.does("undo");
    ann.does("chat größer\u2028🙂");
    save = server.export(ann);
  }

  private TestClient load(byte[] file, String name) {
    return server.connect().enter("join %s %s", server.load(file).join().session(), name);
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
    TestClient back = load(save.getBytes(UTF_8), "bob");

    assertThat(back.state.get("players"))
        .isEqualTo(Json.json("{'p1':{'name':'Ann','vacant':true},'p2':{'name':'Bob'}}"));
    assertThat(List.of(back.state.get("host").asText(), back.state.get("founder").asText()))
        .containsOnly("p2");
    back.does("redo");
    assertThat(back.synced().at("/board/cells/r3c3/digit").asInt()).isEqualTo(2);
    assertThat(server.join(back, "Bob").welcome.get("player").asText()).isEqualTo("p3");
    assertThat(server.connect().refused("resume %s %s", back.session(), ann.token()))
        .isEqualTo("bad_token");
    assertThat(load(server.export(back).getBytes(UTF_8), "Ann").state.get("board"))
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

  @Test
  void loadsInWindows1252WhereverItsFirstAccentIs() {
    String line = "Grüße, „José“ – café’s SÃO 5 €, « café\u00a0» CAFÉ… „groß“";
    ann = server.create();
    IntStream.range(0, 100).forEach(i -> ann.say(CHAT, "x".repeat(400)));
    IntStream.range(0, 100).forEach(i -> ann.reply());
    ann.does(CHAT, line);

    JsonNode chat =
        load(server.export(ann).getBytes(TextFile.WINDOWS_1252), "Ann").state.get("chat");

    assertThat(chat.at("/103/text").asText()).isEqualTo(line);
  }

  @ParameterizedTest
  @CsvSource({
    "größer 🙂, ö, 0, 0xFF", "größer 🙂, ö, 1, 0x41", "größer 🙂, 🙂, 0, 0x41",
        "größer 🙂, g, 0, 0xE9",
    "José, é, 0, 0xFF", "José, é, 1, 0x41", "hello, h, 0, 0xFF", "ok 🙂, 🙂, 0, 0x70"
  })
  void oneDamagedByteIsRefusedWithItsLine(String line, String letter, int offset, int damage) {
    ann = server.create();
    ann.does(CHAT, line);
    ann.does(CHAT, "later");
    String text = server.export(ann);
    byte[] file = text.getBytes(UTF_8);
    file[
            text.substring(0, text.indexOf(letter, text.indexOf(line))).getBytes(UTF_8).length
                + offset] =
        (byte) damage;

    assertThat(TestNode.refusalOf(server.load(file)))
        .hasMessageStartingWith("line 4: a byte in it is damaged");
  }

  @Test
  void aDamagedByteInAPlainLineIsRefusedIfALaterLineIsUtf8() {
    byte[] file = save.getBytes(UTF_8);
    file[save.indexOf("Bob") + 1] = (byte) 0xF6;

    assertThat(TestNode.refusalOf(server.load(file)))
        .hasMessageStartingWith("line 4: a byte in it is damaged");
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
          "undone","by":"p2"  | "undone","by":"p1"    | line 7: this undone cannot have happened: its field "move" is not
          "undone","by":"p2"  | "undone","by":"p9"    | line 7: this undone cannot have happened: p9 is not seated
          "undone","by":"p2"  | "undone"              | line 7: this undone cannot have happened: by is missing
          "undone"            | "danced"              | line 7: this version of Gridlog knows no event "danced"
          "Bob"               | "ann"                 | line 4: this player_joined cannot have happened: its field "name" is not
          "host":false        | "host":true           | line 4: this player_joined cannot have happened: its field "host" is not
          """)
  void aBadFileIsRefusedWithItsLineAndCause(String good, String bad, String message) {
    assertThat(save).contains(good);
    Refusal refusal = TestNode.refusalOf(server.load(save.replace(good, bad).getBytes(UTF_8)));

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
          SaveReader reader = new SaveReader(TestGames.ALL, Long.MAX_VALUE);
          List<StoredEvent> events = reader.read(edited.lines().toList(), TimeLimit.NONE);
          reader.end();
          ReplayFrames frames = new ReplayFrames(reader.state().type(), bytes -> {});
          frames.skip(events.get(0));
          Stream.<ServerMessage>concat(
                  Stream.of(frames.begin()), events.stream().skip(1).map(frames::show))
              .forEach(frame -> Schema.assertIsMessage(Wire.decodeObject(Wire.encode(frame))));
        } catch (Refusal refused) {
          assertThat(refused).hasMessageMatching("line \\d+: .*");
        }
      }
    }
  }

  @Test
  void onlyTheFounderDeletesAndThenNothingIsLeft() throws IOException {
    assertThat(TestNode.refusalOf(server.delete(ann.session(), bob.token())).code())
        .isEqualTo(FORBIDDEN);

    server.delete(ann.welcome.get("watch").asText(), ann.token()).join();

    assertThat(bob.reply().get("code").asText()).isEqualTo("not_found");
    assertThat(bob.closed).isDone();
    assertThat(server.connect().refused("watch %s", ann.session())).isEqualTo("not_found");
    for (String file : List.of("gridlog.db", "gridlog.db-wal")) {
      assertThat(new String(Files.readAllBytes(folder.resolve(file)), UTF_8))
          .doesNotContain("größer", ann.session());
    }
  }
}
