package dev.gridlog.archive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import dev.gridlog.limits.Quota;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What {@code history.csv} holds. */
class HistoryTest extends WithTestNode {
  private String csv(TestClient member) {
    try (Recording recording =
        server.node.replays().replay(member.session(), 1, null, Quota.UNLIMITED).join()) {
      HistoryWriter file = new HistoryWriter(recording, server.node.games());
      return Stream.generate(() -> file.next().join())
          .takeWhile(rows -> !rows.isEmpty())
          .collect(Collectors.joining());
    }
  }

  /** Each event's row, from its name on, with bars between the fields. */
  private List<String> rows(TestClient member) throws IOException {
    List<List<String>> rows =
        new CsvMapper()
            .readerForListOf(String.class)
            .with(CsvParser.Feature.WRAP_AS_ARRAY)
            .<List<String>>readValues(csv(member))
            .readAll();
    return rows.stream().skip(1).map(row -> String.join("|", row.subList(2, 7))).toList();
  }

  @Test
  void aKakuroHasARowForEachEvent() {
    TestClient ann = server.create();
    server.pass(61_000);
    ann.does("set r2c2 1");
    ann.does("set r2c3 1");
    ann.does("undo");
    ann.does("rename Zoë");
    ann.does("hint");
    ann.does("chat Well, \"so\"");

    assertThat(csv(ann))
        .isEqualTo(
            """
            \uFEFFseq,time,name,event,cell_or_word,points,caption
            1,"2027-01-15 08:00:00",,created,,,"The game begins"
            2,"2027-01-15 08:00:00",Ann,player_joined,,,joined
            3,"2027-01-15 08:01:01",Ann,digit_set,r2c2,,"wrote 1 in r2c2"
            4,"2027-01-15 08:01:01",Ann,digit_set,r2c3,,"wrote 1 in r2c3"
            5,"2027-01-15 08:01:01",Ann,undone,r2c3,,"took back 1 in r2c3"
            6,"2027-01-15 08:01:01",Zoë,player_renamed,,,"changed their name from Ann"
            7,"2027-01-15 08:01:01",Zoë,hinted,r2c3,,"asked for a hint, which points to r2c3"
            8,"2027-01-15 08:01:01",Zoë,chat_posted,,,"said: Well, ""so""\"
            """
                .replace("\n", "\r\n"));
  }

  @Test
  void wordsHaveTheirPointsAndStayHiddenUntilTheRoundIsOver() throws IOException {
    TestClient ann = server.connect().enter("create boggle mmgeuskde name=Ann");
    TestClient bob = server.join(ann, "Bob");
    ann.does("start 0");
    bob.does("word gummed");
    bob.does("undo");
    bob.does("redo");
    assertThat(csv(ann)).contains("Bob").doesNotContain("gummed");

    ann.does("finish");
    bob.does("appeal mugs");
    ann.does("accept mugs");

    assertThat(rows(ann))
        .containsSubsequence(
            "Bob|word_found|gummed|3|found gummed",
            "Bob|undone|gummed|-3|withdrew gummed",
            "Bob|redone|gummed|3|put back gummed",
            "Bob|word_appealed|mugs||asked the host to accept mugs",
            "Ann|word_accepted|mugs|1|accepted mugs");
  }

  @Test
  void aRaceAndAJigsawNameTheirCells() throws IOException {
    TestClient racer = server.createRace();
    server.join(racer, "Bob");
    racer.does("start 0");
    racer.does("set r3c2 3");
    assertThat(csv(racer)).doesNotContain("r3c2");
    racer.does("finish");
    TestClient ann = server.createJigsaw();
    ann.does("place k2 r1c2 0");
    ann.does("lift k2");

    assertThat(rows(racer)).contains("Ann|digit_set|r3c2||wrote 3 in r3c2");
    assertThat(rows(ann))
        .endsWith(
            "Ann|piece_placed|r1c2||placed k2 in r1c2",
            "Ann|piece_lifted|r1c2||lifted k2 from r1c2");
  }

  @Test
  void usersTextIsNoFormulaNumberOrDate() throws IOException {
    TestClient ann = server.create();
    List<String> names = List.of("=1+1", "+1", "-A1", "@SUM(A1)", "007", "1/2", "True", "May 2");
    names.forEach(name -> server.join(ann, name));
    server.join(ann, "May");
    ann.does(CHAT, "a;=1+1;\\n=2 ;-)");

    List<String> rows = rows(ann);

    assertThat(rows)
        .containsSequence(
            names.stream().map(name -> "'" + name + "|player_joined|||joined").toList())
        .endsWith("May|player_joined|||joined", "Ann|chat_posted|||said: a;'=1+1;<U+000A>=2 ;-)");
  }
}
