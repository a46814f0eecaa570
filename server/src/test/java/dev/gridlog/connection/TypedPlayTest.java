package dev.gridlog.connection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

/** What a person reads who connects with {@code format=text}. */
class TypedPlayTest extends WithTestNode {
  private static final String THREE_ACROSS = "# 4\\ 3\\ 7\\\n\\8 . . .\n\\6 . . 2";

  private final class Terminal implements Transport {
    private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
    private final Connection connection =
        server.node.connections().open(this, Quota.UNLIMITED, true, "");

    /** All that is shown in answer, which ends where a word that is no command is refused. */
    String types(String line) throws InterruptedException {
      connection.receive(line.getBytes(UTF_8));
      connection.receive("over_to_you".getBytes(UTF_8));
      List<String> shown = new ArrayList<>();
      for (String next = next(); !next.contains("over_to_you"); next = next()) {
        shown.add(next);
      }
      return String.join("\n", shown);
    }

    private String next() throws InterruptedException {
      return assertThat(unread.poll(10, SECONDS)).isNotNull().actual();
    }

    @Override
    public void send(byte[] message) {
      unread.add(new String(message, UTF_8));
    }

    @Override
    public void flush() {}

    @Override
    public void whenWritten(Runnable task) {
      task.run();
    }

    @Override
    public void readNext() {}

    @Override
    public void close(CloseReason reason) {}
  }

  private Terminal annAt(String puzzle, String mode) throws InterruptedException {
    Terminal ann = new Terminal();
    String create =
        "{'type':'create','game':'kakuro','name':'Ann','options':{'mode':'%s','puzzle':%s}}";
    assertThat(ann.types(create.replace('\'', '"').formatted(mode, Wire.tree(puzzle))))
        .contains("You are Ann");
    return ann;
  }

  @Test
  void aClashingDigitIsToldWhatItClashesWith() throws InterruptedException {
    Terminal ann = annAt(THREE_ACROSS, "coop");

    assertThat(ann.types("set r2c2 1")).isEqualTo("3. Ann wrote 1 in r2c2.\nOK");
    assertThat(ann.types("set r2c3 1"))
        .isEqualTo("4. Ann wrote 1 in r2c3.\n    Clash: 8 across also has 1 in r2c2.\nOK");
    assertThat(ann.types("set r3c2 2"))
        .contains("Clash: 6 across also has 2 in r3c4.", "Clash: 4 down adds up to 3.");
    assertThat(ann.types("set r2c3 9")).contains("Clash: 8 across already adds up to 10.");
    assertThat(ann.types("mark r2c3 4")).doesNotContain("Clash");
    assertThat(ann.types("clear r2c3")).doesNotContain("Clash");
    assertThat(ann.types("undo")).contains("Clash: 3 down already adds up to 9.");
  }

  @Test
  void aRacerIsToldOfTheirOwnClashesAndOfNoRivals() throws InterruptedException {
    TestClient ann = server.createRace();
    Terminal bob = new Terminal();
    bob.types("join " + ann.session() + " Bob");
    ann.does("start 0");
    ann.does("set r2c2 9");

    assertThat(bob.types("set r3c3 5"))
        .contains("Clash: 4 across already adds up to 5.")
        .doesNotContain("adds up to 9");
  }

  @Test
  void candidatesAreListedEachTimeTheyAreAskedFor() throws InterruptedException {
    Terminal ann = annAt(Puzzles.TINY, "coop");

    assertThat(ann.types("candidates r2c3"))
        .isEqualTo("3. Ann asked for the candidates of r2c3.\n    Candidates of r2c3: 1 2\nOK");
    assertThat(ann.types("candidates r2c3")).contains("Candidates of r2c3: 1 2");
    assertThat(ann.types("candidates r3c2")).contains("r3c2: 1 3").doesNotContain("r2c3");
    ann.types("set r2c2 9");
    assertThat(ann.types("candidates all")).contains("r2c3: none", "r3c2: none", "r3c3: 1");
  }

  @Test
  void everyBoardHasALegend() throws InterruptedException {
    Terminal ann = annAt(Puzzles.TINY, "coop");

    assertThat(ann.types("board")).contains("\nKey: 4\\3 is a sum of 4 down and 3 across");
    assertThat(ann.types("create jigsaw 2x2")).contains("\nKey: k1 is a piece");
    ann.types("create boggle mmgeuskde");
    ann.types("start 0");
    assertThat(ann.types("board")).contains("\nKey: Qu is one tile");
  }

  @Test
  void helpOnOneWordIsAboutThatAlone() throws InterruptedException {
    Terminal ann = new Terminal();

    assertThat(ann.types("help SET"))
        .isEqualTo(
            """
            In Kakuro:
            set r2c3 7               write a digit
              cell: a string like "r2c3"
              digit: a whole number from 1 to 9""");
    assertThat(ann.types("help start"))
        .contains("In Kakuro:", "In Boggle:", "countdown (optional)");
    assertThat(ann.types("help board")).hasLineCount(1).contains("also typed as board");
    assertThat(ann.types("help boggle")).contains("word emu").doesNotContain("set r2c3");
    assertThat(ann.types("help create")).contains("dice=", "level=").doesNotContain("set r2c3");
    assertThat(ann.types("help dance")).startsWith("There is no command \"dance\" here.");
    assertThat(ann.types("help")).contains("set r2c3", "word emu", "help COMMAND");
    assertThat(annAt(Puzzles.TINY, "coop").types("help set")).startsWith("set r").hasLineCount(3);
  }

  @Test
  void anEmptyLineIsPassedOverUnlessTheRepliesAreJson() throws InterruptedException {
    assertThat(new Terminal().types("")).isEmpty();
    assertThat(annAt(Puzzles.TINY, "coop").types(" \t\r\n")).isEmpty();
    assertThat(server.create().refused("")).isEqualTo("bad_json");
  }

  @Test
  void aCaptionHoldsNothingThatATerminalActsOn() {
    TestClient ann = server.create();
    ann.does(CHAT, "\\u001b[2J \\u009b0m \\n \\u202e");
    ann.does(CHAT, "می\\u200cروم");

    TestClient film = server.connect().say("replay %s 0", ann.session());
    film.until(4);

    assertThat(film.seen("diff"))
        .map(diff -> diff.get("caption").asText())
        .containsExactly(
            "joined", "said: <U+001B>[2J <U+009B>0m <U+000A> <U+202E>", "said: می\u200cروم");
  }
}
