package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.RATE_LIMITED;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LimitsTest extends AtAVenue {
  private static final String NEW_GAME = "create jigsaw 2x2";

  /** A race with one seat, in whose save the chat goes on until there are this many events. */
  private byte[] saveOf(int events, String line) {
    Client ann = venue.createRace();
    ann.does("start");
    List<String> lines = new ArrayList<>(venue.export(ann).lines().toList());
    lines.set(0, lines.get(0).replaceFirst("\\d+}", events + "}"));
    while (lines.size() <= events) {
      lines.add(
          "{\"seq\":%d,\"at\":%d,\"type\":\"chat_posted\",\"by\":\"p1\",\"text\":\"%s\"}"
              .formatted(lines.size(), venue.now.get(), line));
    }
    return String.join("\n", lines).getBytes(UTF_8);
  }

  private Client join(Sessions.Ids copy) {
    return venue.connect().enter("join %s Ann", copy.session());
  }

  private long storedLogs() {
    return venue.store.survey(0, 100).join().size();
  }

  @Test
  void aFullSessionCanStillEndItsRaceAndBeWatchedSavedAndForked() {
    Client ann = join(venue.load(saveOf(Limits.EVENTS - Limits.SPARE_EVENTS - 3, "x")).join());
    ann.does("set r2c2 1");

    assertThat(ann.refused("set r2c3 2")).isEqualTo("session_full");
    assertThat(venue.connect().refused("join %s Bob", ann.session())).isEqualTo("session_full");
    long last = ann.does("finish");
    assertThat(venue.watch(ann).state.get("status").asText()).isEqualTo("finished");
    assertThat(venue.archive().export(ann.session()).join().next().join().get(0))
        .contains(":" + last);
    join(venue.archive().fork(ann.session(), 1_200L).join()).does("set r2c3 2");
  }

  @Test
  void aSessionIsAlsoFullByItsBytesAndItsSaveIsNoLargerThanAnImport() {
    byte[] save = saveOf(30_750, "🙂".repeat(Limits.CHAT_CHARACTERS));
    Client ann = join(venue.load(save).join());

    await()
        .pollInterval(Duration.ZERO)
        .atMost(Duration.ofMinutes(1))
        .until(() -> ann.ask(CHAT, "🙂".repeat(500)).path("code").asText(), "session_full"::equals);
    assertThat((long) venue.export(ann).getBytes(UTF_8).length)
        .isBetween(Limits.LOG_BYTES * 99 / 100, (long) Limits.SAVE_FILE_BYTES);
  }

  @Test
  void anImportThatIsTooLongIsRefusedByItsHeader() {
    String header = "{\"format\":\"gridlog\",\"version\":1,\"game\":\"kakuro\",\"events\":250001}";

    Refusal refusal = Venue.refusalOf(venue.load(header.getBytes(UTF_8)));

    assertThat(refusal.code()).isEqualTo(TOO_LARGE);
    assertThat(refusal).hasMessageContaining("250000 events at most");
  }

  @Test
  void anImportThatBreaksAfterManyPagesLeavesNothing() {
    byte[] save = saveOf(3_500, "x");

    assertThat(Venue.refusalOf(venue.load(Arrays.copyOf(save, save.length - 5))))
        .hasMessageStartingWith("line 3501");
    assertThat(storedLogs()).isEqualTo(1);
  }

  @Test
  void aClassCanCreateAtOnceAndAFloodCannot() {
    Quota school = venue.newQuota();
    List<Client> pupils =
        Stream.generate(() -> new Client(venue.sessions, school).say(NEW_GAME)).limit(60).toList();
    assertThat(pupils).allMatch(pupil -> pupil.reply().has("token"));
    assertThat(
            pupils.stream()
                .map(it -> venue.sessions.archive(school).fork(it.session(), null))
                .toList())
        .allSatisfy(fork -> assertThat(fork).succeedsWithin(10, SECONDS));

    school.creations.charge(Limits.CREATIONS.burst() - 120);
    assertThat(pupils.get(0).refused(NEW_GAME)).isEqualTo("rate_limited");
    assertThat(
            Venue.refusalOf(venue.sessions.archive(school).fork(pupils.get(0).session(), null))
                .code())
        .isEqualTo(RATE_LIMITED);
    new Client(venue.sessions, venue.newQuota()).enter(NEW_GAME);
    venue.pass(1_000);
    pupils.get(0).enter(NEW_GAME);
  }

  @Test
  void guessingIdsEndsTheAnswersButNotANeighboursReturn() {
    Client ann = venue.create();
    Quota address = venue.newQuota();
    Client guesser = new Client(venue.sessions, address);
    for (int i = 0; i < Limits.FAILED_LOOKUPS.burst(); i++) {
      assertThat(guesser.refused("watch 222222222222")).isEqualTo("not_found");
    }
    String resume = "{'type':'join','session':'%s','token':'%s'}";

    assertThat(
            List.of(
                guesser.refused("watch %s", ann.session()),
                guesser.refused(resume, ann.session(), "wrong"),
                guesser.refused(resume, "222222222222", "wrong")))
        .containsOnly("rate_limited");
    new Client(venue.sessions, address).enter(resume, ann.session(), ann.token());
  }

  @Test
  void aCommandThatAppendsMuchCostsMore() {
    Client ann = new Client(venue.sessions, venue.newQuota()).enter("create jigsaw 20x20");
    ann.does("solve");

    IntStream.range(0, 1_000).forEach(i -> ann.say("ping"));
    assertThat(Stream.generate(ann::reply).limit(1_000).filter(reply -> reply.has("code")).count())
        .isBetween(100L, 150L);
  }

  @Test
  void oneAddressHoldsFewSolverThreadsAndOnlyForSoLong() {
    Quota address = venue.newQuota();
    List<Client> hogs =
        Stream.generate(
                () ->
                    new Client(venue.sessions, address).enter("join %s", venue.create().session()))
            .limit(5)
            .toList();
    BlockingQueue<Runnable> pool = venue.holdSlowWork();
    hogs.forEach(hog -> hog.say("hint"));
    await()
        .during(Duration.ofMillis(200))
        .until(() -> pool.size() == Limits.SLOW_THREADS_PER_ADDRESS);

    address.slowMillis.charge(Limits.SLOW_MILLIS.burst());
    pool.forEach(Runnable::run);

    assertThat(hogs).allMatch(hog -> hog.reply().get("code").asText().equals("rate_limited"));
  }

  @Test
  void whenMemoryIsShortTheLargeSessionWaitsAndTheSmallOnePlays() {
    venue.memory = new Memory(200_000);
    venue.restart();
    Client small = venue.create();
    Client large = venue.create();

    int moves = 0;
    while (!large.ask("set r2c2 %d", 5 + moves++ % 2).has("code")) {
      assertThat(moves).isLessThan(1_000);
    }

    assertThat(large.refused("set r3c3 1")).isEqualTo("busy");
    small.does("set r3c3 1");
    assertThat(venue.memory.used()).isLessThan(venue.memory.budget());
  }

  @Test
  void memoryComesBackFromReplaysImportsAndEvictedSessions() {
    Client ann = venue.create();
    Client viewer = venue.connect();
    viewer.ask("replay %s 0", ann.session());
    viewer.reply();
    venue.archive().stateAt(ann.session(), 1).join();
    venue.load(venue.export(ann).getBytes(UTF_8)).join();
    assertThat(venue.memory.used()).isPositive();

    ann.conversation.onClosed();
    await().until(() -> venue.sessions.count(true) == 0);
    venue.pass(2 * Limits.IDLE_SESSION_MILLIS);

    assertThat(venue.sessions.count(false)).isZero();
    assertThat(venue.memory.used()).isZero();
  }

  @Test
  void theJanitorErasesWhatIsOldAndEmptyOnly() {
    Client gone = venue.create();
    Client connected = venue.create();
    gone.conversation.onClosed();
    await().until(() -> venue.sessions.count(true) == 1);
    venue.pass(Duration.ofDays(31).toMillis());
    String recent = venue.archive().fork(connected.session(), null).join().session();

    venue.sessions.janitor(Duration.ofDays(30)).sweep();

    assertThat(venue.connect().refused("watch %s", gone.session())).isEqualTo("not_found");
    venue.connect().enter("watch %s", recent);
    connected.does("set r2c2 1");
  }
}
