package dev.gridlog.limits;

import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.archive.GoldenTest;
import dev.gridlog.game.text.TextFile;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.LogSize;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.testing.node.WithTestNode;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The longest log, the largest save, and one past each. */
class SizeLimitsTest extends WithTestNode {
  /** A race with one seat, in whose save the chat goes on until there are this many events. */
  private byte[] saveOf(int events, String line) {
    TestClient ann = server.createRace();
    ann.does("start");
    List<String> lines = new ArrayList<>(server.export(ann).lines().toList());
    lines.set(0, lines.get(0).replaceFirst("\\d+}", events + "}"));
    String afterSeq =
        ",\"at\":%d,\"type\":\"chat_posted\",\"by\":\"p1\",\"text\":\"%s\"}"
            .formatted(server.now.get(), line);
    while (lines.size() <= events) {
      lines.add("{\"seq\":" + lines.size() + afterSeq);
    }
    return String.join("\n", lines).getBytes(UTF_8);
  }

  private TestClient join(SessionDirectory.Ids copy) {
    return server.connect().enter("join %s Ann", copy.session());
  }

  private long storedLogs() {
    return server.real.catalog().after(0, 100).join().size();
  }

  @Test
  void aFullSessionCanStillEndItsRaceAndBeWatchedSavedAndForked() {
    TestClient ann = join(server.load(saveOf(Limits.EVENTS - Limits.SPARE_EVENTS - 3, "x")).join());
    ann.does("set r2c2 1");

    assertThat(ann.refused("set r2c3 2")).isEqualTo("session_full");
    assertThat(server.connect().refused("join %s Bob", ann.session())).isEqualTo("session_full");
    long last = ann.does("finish");
    assertThat(server.watch(ann).state.get("status").asText()).isEqualTo("finished");
    assertThat(
            server
                .node
                .replays()
                .export(ann.session(), Quota.UNLIMITED)
                .join()
                .next()
                .join()
                .get(0))
        .contains(":" + last);
    join(server.fork(ann.session(), 1_200L).join()).does("set r2c3 2");
  }

  @Test
  void aSessionIsAlsoFullByItsBytesAndItsSaveIsNoLargerThanAnImport() {
    byte[] save = saveOf(30_750, "🙂".repeat(Limits.CHAT_CHARACTERS));
    TestClient ann = join(server.load(save).join());

    await()
        .pollInterval(Duration.ZERO)
        .atMost(Duration.ofMinutes(1))
        .until(() -> ann.ask(CHAT, "🙂".repeat(500)).path("code").asText(), "session_full"::equals);
    assertThat((long) server.export(ann).getBytes(UTF_8).length)
        .isBetween(Limits.LOG_BYTES * 99 / 100, (long) Limits.SAVE_FILE_BYTES);
  }

  @Test
  void theLongestSaveIsSavedAgainAsItWasSoItAlwaysLoads() {
    byte[] save = saveOf(Limits.EVENTS, "x");
    String copy = server.load(save).join().session();

    String again = server.export(server.connect().enter("watch %s", copy));

    assertThat(again.equals(new String(save, UTF_8) + "\n")).as(again.substring(0, 80)).isTrue();
  }

  @Test
  void aCopyLeavesOutItsReopeningOnlyIfThatIsPastALimit() {
    assertThat(new LogSize(9, Limits.LOG_BYTES, 0, 0, 0).eventsToCopy()).isEqualTo(9);
    assertThat(new LogSize(9, Limits.SAVE_FILE_BYTES, 0, 0, 0).eventsToCopy()).isEqualTo(8);
  }

  /** A Boggle save whose fifth line, of missed words, has this many characters. */
  private static String saveWithLineOf(int length, String word) throws IOException {
    List<String> lines =
        new ArrayList<>(
            Files.readAllLines(GoldenTest.FOLDER.resolve("0.1.0/boggle-timed-out.gridlog")));
    int more = length - lines.get(4).length();
    String item = "\"" + word + "\",";
    lines.set(
        4,
        lines
            .get(4)
            .replace(
                "[", "[" + item.repeat(more / item.length()) + " ".repeat(more % item.length())));
    return String.join("\n", lines);
  }

  private void restartWithHeapOf(long mib) {
    Environment old = server.node.environment();
    server.node =
        Node.start(
            server.node.games(),
            server.node.store(),
            new Environment(
                old.turns(),
                old.slowWork(),
                old.timer(),
                old.clock(),
                old.random(),
                new Memory((mib << 20) / 100 * Limits.HEAP_PERCENT_FOR_SESSIONS),
                new Memory((mib << 20) / 100 * Limits.HEAP_PERCENT_FOR_TRAFFIC)));
  }

  @Test
  void aLineUpToTheLimitLoadsAndOnePastItIsNeverToldToTryAgain() throws IOException {
    restartWithHeapOf(256);
    int most = Limits.SAVE_LINE_CHARACTERS;
    for (int length : List.of(2_000_000, most)) {
      assertThat(server.load(saveWithLineOf(length, "gummed").getBytes(UTF_8))).isCompleted();
    }

    for (byte[] save :
        List.of(
            saveWithLineOf(most + 1, "gummed").getBytes(UTF_8),
            saveWithLineOf(2 * most, "gummed").getBytes(UTF_8),
            saveWithLineOf(most, "détail").getBytes(TextFile.WINDOWS_1252))) {
      Refusal refusal = TestNode.refusalOf(server.load(save));
      assertThat(refusal.code()).isEqualTo(TOO_LARGE);
      assertThat(refusal).hasMessageMatching("line 5: .*4 MiB at most");
    }
    assertThat(server.node.environment().sessionMemory().used()).isZero();
  }

  @Test
  void aSaveThatThisHeapCouldNeverHoldIsToldSo() throws IOException {
    restartWithHeapOf(32);

    Refusal refusal =
        TestNode.refusalOf(server.load(saveWithLineOf(2_000_000, "gummed").getBytes(UTF_8)));

    assertThat(refusal.code()).isEqualTo(TOO_LARGE);
    assertThat(refusal).hasMessageContaining("-Xmx");
  }

  @Test
  void anImportThatIsTooLongIsRefusedByItsHeader() {
    String header = "{\"format\":\"gridlog\",\"version\":1,\"game\":\"kakuro\",\"events\":250001}";

    Refusal refusal = TestNode.refusalOf(server.load(header.getBytes(UTF_8)));

    assertThat(refusal.code()).isEqualTo(TOO_LARGE);
    assertThat(refusal).hasMessageContaining("250000 events at most");
  }

  @Test
  void anImportThatBreaksAfterManyPagesLeavesNothing() {
    byte[] save = saveOf(3_500, "x");

    assertThat(TestNode.refusalOf(server.load(Arrays.copyOf(save, save.length - 5))))
        .hasMessageStartingWith("line 3501");
    assertThat(storedLogs()).isEqualTo(1);
  }
}
