package dev.gridlog.session;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.Store;
import dev.gridlog.store.postgres.PostgresAddress;
import dev.gridlog.store.postgres.PostgresStore;
import dev.gridlog.testing.Json;
import dev.gridlog.testing.Photos;
import dev.gridlog.testing.Postgres;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.TestGames;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two nodes on a real PostgreSQL, whose own clocks are a minute apart. */
class ClusterTest {
  @RegisterExtension static final Postgres POSTGRES = new Postgres();

  private final String url = POSTGRES.emptyUrl();
  private final Server one = new Server(-30);
  private final Server two = new Server(30);

  private final class Server {
    final Store store = PostgresStore.open(new PostgresAddress(url, null));
    final Node node;

    /** The names of the methods by which it has told or heard other nodes, or read back. */
    final Queue<String> traffic = new ConcurrentLinkedQueue<>();

    /** The data of the events that came with notices. */
    final Queue<String> eventsHeard = new ConcurrentLinkedQueue<>();

    volatile boolean alive = true;
    volatile boolean hearsPresence = true;
    volatile Duration timePassed = Duration.ZERO;

    Server(int secondsWrong) {
      Environment real = Environment.real();
      Environment.Timer timer =
          (delay, task) ->
              real.timer()
                  .after(
                      delay,
                      () -> {
                        if (alive) {
                          task.run();
                        }
                      });
      node =
          Node.start(
              TestGames.ALL,
              new Store(
                  store.events(),
                  store.catalog(),
                  store.snapshots(),
                  store.pictures(),
                  otherNodes(),
                  store.uptime(),
                  store.codes(),
                  store.dailies(),
                  store.upkeep(),
                  store.health(),
                  () -> {}),
              new Environment(
                  real.turns(),
                  real.slowWork(),
                  timer,
                  InstantSource.offset(real.clock(), Duration.ofSeconds(secondsWrong)),
                  real.random(),
                  real.sessionMemory(),
                  real.trafficMemory()));
    }

    /** The real ones, but for presence that can be held up, and time that can pass at once. */
    private OtherNodes otherNodes() {
      return intercept(
          OtherNodes.class,
          store.otherNodes(),
          (method, arguments) ->
              switch (method) {
                case "clock" ->
                    (InstantSource) () -> store.otherNodes().clock(null).instant().plus(timePassed);
                case "listen" -> {
                  arguments[0] =
                      intercept(
                          OtherNodes.Listener.class,
                          (OtherNodes.Listener) arguments[0],
                          (heard, what) -> {
                            traffic.add(heard);
                            if (heard.equals("onTail")) {
                              ((EventStore.Page) what[1])
                                  .events()
                                  .forEach(it -> eventsHeard.add(it.data()));
                            }
                            return heard.equals("onPresence") && !hearsPresence ? "lost" : null;
                          });
                  yield null;
                }
                case "tellTail", "tellPresence", "addedAfter" -> {
                  traffic.add(method);
                  yield null;
                }
                default -> null;
              });
    }

    TestClient connect() {
      return new TestClient(node, Quota.UNLIMITED);
    }

    TestClient create() {
      return connect()
          .enter(
              "{'type':'create','game':'kakuro','options':{'public':true,'puzzle':%s}}",
              Wire.tree(Puzzles.TINY));
    }

    TestClient join(TestClient host) {
      return connect().enter("join %s Bob", host.session());
    }

    TestClient resume(TestClient old, String... pending) {
      return connect()
          .enter(
              "{'type':'join','session':'%s','token':'%s','pending':%s}",
              old.session(), old.token(), Wire.tree(pending));
    }

    void die() {
      alive = false;
      store.close();
    }
  }

  /** A call goes on to the real object unless {@code first} has an answer. */
  private static <T> T intercept(
      Class<T> type, T real, BiFunction<String, Object[], Object> first) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              Object answer = first.apply(method.getName(), arguments);
              return answer != null ? answer : method.invoke(real, arguments);
            }));
  }

  @AfterEach
  void stop() {
    one.die();
    two.die();
  }

  private static void awaitPresence(TestClient viewer, String presence) {
    JsonNode wanted = Json.json("{'type':'presence'," + presence + "}");
    while (!viewer.next().equals(wanted)) {
      assertThat(viewer.seen).hasSizeLessThan(100);
    }
  }

  @Test
  void aBotThatBothNodesDriveMakesEachMoveOnceAndAtOnePace() {
    TestClient ann =
        one.connect()
            .enter(
                "{'type':'create','game':'kakuro','options':{'mode':'race','puzzle':%s}}",
                Wire.tree(Puzzles.TINY));
    TestClient bob = two.join(ann);
    ann.does("bot champion");
    ann.does("start");
    while (bob.state.at("/players/p3/filled").asInt() < 2) {
      bob.next();
    }

    List<Long> times =
        bob.seen("diff").stream()
            .filter(it -> it.path("by").asText().equals("p3"))
            .map(it -> it.get("at").asLong())
            .toList();
    assertThat(times).hasSize(2);
    assertThat(times.get(1) - times.get(0))
        .as("the least that a champion thinks")
        .isGreaterThan(500);
  }

  @Test
  void aCodeFromOneNodeWorksOnTheOther() {
    String session = one.create().session();
    String code = one.node.codes().renew(session, Quota.UNLIMITED).code();

    assertThat(two.node.codes().renew(session, Quota.UNLIMITED).code()).isEqualTo(code);
    assertThat(two.node.codes().find(code, Quota.UNLIMITED)).isEqualTo(session);
  }

  private int followers() {
    return Jdbi.create(url)
        .withHandle(
            sql ->
                sql.select("SELECT cardinality(followers) FROM sessions").mapTo(int.class).one());
  }

  @Test
  void aGameOnOneNodeTellsNobodyAndReadsNothingBack() {
    TestClient ann = one.create();
    TestClient bob = one.join(ann);
    two.node.replays().stateAt(ann.session(), null, Quota.UNLIMITED).join();

    ann.say("cursor r2c3");
    bob.until(ann.does("set r2c2 1"));
    ann.until(bob.does("chat hello"));

    assertThat(one.traffic).isSubsetOf("onGap");
    assertThat(two.traffic).isSubsetOf("onGap", "addedAfter");
    assertThat(followers()).isOne();
  }

  @Test
  void noticesReachOnlyTheNodesThatFollowAGame() {
    Server three = new Server(0);
    try {
      three.create();
      TestClient ann = one.create();
      TestClient bob = two.join(ann);

      bob.until(ann.does("set r2c2 1"));
      ann.until(bob.does("set r2c2 2"));

      assertThat(one.traffic).contains("onFollower", "tellTail");
      assertThat(three.traffic).isSubsetOf("onGap");
    } finally {
      three.die();
    }
  }

  @Test
  void aPictureAndADragReachTheOtherNode() throws IOException {
    InputStream photo = new ByteArrayInputStream(Photos.quarters("png", 90, 60));
    String id = one.node.pictures().upload(photo, -1, Quota.UNLIMITED).picture();
    TestClient ann = two.connect().enter("create jigsaw table picture=%s", id);
    TestClient bob = one.join(ann);

    ann.say("{'type':'cursor','holding':'k2','x':1.5,'y':-2.25,'turn':1}");

    awaitPresence(bob, "'player':'p1','online':true,'holding':'k2','x':1.5,'y':-2.25,'turn':1");
    assertThat(Photos.seenIn(two.node.pictures().jpegOf(id, Quota.UNLIMITED)))
        .isEqualTo("90x60 RGBW");
  }

  @Test
  void aShortMoveComesWithItsNotice() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);
    bob.until(ann.does("set r2c2 1"));

    bob.until(ann.does(WithTestNode.SET, "a", "r2c3", 2));

    await().until(() -> two.eventsHeard.contains("{\"cell\":\"r2c3\",\"digit\":2}"));
  }

  @Test
  void textOfAnyLengthAndAlphabetReachesTheOtherNodeWhole() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);

    for (String text : List.of("año \"🧩\" \\ {", "é".repeat(400), "🧩".repeat(200))) {
      assertThat(
              bob.until(ann.does("{'type':'chat','text':%s}", Wire.tree(text)))
                  .get("chat")
                  .findValuesAsText("text"))
          .contains(text);
    }
  }

  @Test
  void movesUndoAndRetriesWorkFromEitherNode() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);
    long first = ann.does(WithTestNode.SET, "a", "r2c2", 1);
    bob.does("set r2c2 2");
    TestClient annAgain = two.resume(ann);

    assertThat(annAgain.ask(WithTestNode.SET, "a", "r2c2", 1))
        .isEqualTo(Json.json("{'type':'ack','id':'a','seq':" + first + ",'duplicate':true}"));
    assertThat(ann.refused("undo")).isEqualTo("nothing_to_undo");
    bob.does("undo");
    bob.until(ann.does("undo"));
    assertThat(bob.synced()).isEqualTo(ann.synced());
    assertThat(bob.state.at("/board/cells")).isEmpty();
  }

  @Test
  void aLateRequestOnTheOldNodeCannotOverwriteANewerMove() {
    TestClient broken = one.create();
    TestClient back = two.resume(broken, "late");
    back.does("set r2c2 2");

    assertThat(broken.refused(WithTestNode.SET, "late", "r2c2", 1)).isEqualTo("unavailable");
    assertThat(back.synced().at("/board/cells/r2c2/digit").asInt()).isEqualTo(2);
  }

  @Test
  void presenceTravelsAndRunsOutWithItsNode() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);
    awaitPresence(bob, "'player':'p1','online':true");
    ann.say("{'type':'cursor','cell':'r2c3'}");
    awaitPresence(bob, "'player':'p1','online':true,'cell':'r2c3'");

    one.die();
    await()
        .atMost(30, SECONDS)
        .until(() -> bob.unread.stream().anyMatch(it -> !it.path("online").asBoolean(true)));
    await().until(() -> followers() == 1);
  }

  @Test
  void aNodeThatHasNotBeenListeningLetsNobodyClaimFromTheHost() {
    TestClient ann = one.create();
    TestClient bob = one.join(ann);
    two.hearsPresence = false;
    two.node.replays().stateAt(ann.session(), null, Quota.UNLIMITED).join();
    two.timePassed = Duration.ofMinutes(2);

    TestClient bobAgain = two.resume(bob);
    assertThat(bobAgain.refused("claim")).isEqualTo("forbidden");

    two.timePassed = Duration.ofMinutes(4);
    bobAgain.does("claim");
  }

  @Test
  void aQuestionOnOneNodeIsAnsweredAfterAllThatTheOtherHasAcknowledged() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);

    for (int digit = 1; digit <= 9; digit++) {
      ann.does("set r2c2 %d", digit);
      assertThat(bob.synced().at("/board/cells/r2c2/digit").asInt()).isEqualTo(digit);
    }
  }

  @Test
  void theLobbyKicksImportsAndDeletionsReachTheOtherNode() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);
    TestClient spectator = two.connect().enter("watch %s", ann.session());
    assertThat(Wire.line(two.node.lobby().list())).contains(ann.session(), "Bob");

    ann.does("kick p2");
    assertThat(bob.refused("chat hello")).isEqualTo("not_joined");
    String fork = two.node.copies().fork(ann.session(), null, Quota.UNLIMITED).sessionId();
    assertThat(
            one.node
                .replays()
                .stateAt(fork, 4L, Quota.UNLIMITED)
                .join()
                .state()
                .at("/players/p2/left")
                .asBoolean())
        .isTrue();

    one.node.eraser().delete(ann.session(), ann.token(), Quota.UNLIMITED);
    assertThat(spectator.reply().get("code").asText()).isEqualTo("not_found");
  }

  @Test
  void aRoundEndsOnceAndByTheDatabasesClockThoughItsNodeIsDead() {
    TestClient ann = one.connect().enter("create boggle mmgeuskde seconds=1");
    TestClient bob = two.join(ann);
    long start = ann.does("start");
    one.die();

    long endsAt = bob.until(start).at("/board/endsAt").asLong();
    bob.until(start + 1);
    JsonNode end = bob.seen.get(bob.seen.size() - 1);
    assertThat(end.get("event").asText()).isEqualTo("round_ended");
    assertThat(end.get("at").asLong())
        .as("not by a node's clock")
        .isBetween(endsAt, endsAt + 20_000);
    assertThat(bob.does("ping")).isEqualTo(start + 1);
  }

  @Test
  void aGameCanBeReadAfterAResumeThatCouldNotBeStored() {
    TestClient ann = one.create();
    Postgres.execute(url, "ALTER TABLE sessions ADD CHECK (notes = '')");

    assertThat(
            one.connect()
                .refused(
                    "{'type':'join','session':'%s','token':'%s','pending':['a']}",
                    ann.session(), ann.token()))
        .isEqualTo("unavailable");

    one.connect().enter("watch %s", ann.session()).synced();
  }

  @Test
  void aGameCanBeWatchedThoughTheNodeCannotJoinItsList() {
    TestClient ann = one.create();
    Postgres.execute(url, "ALTER TABLE sessions ADD CHECK (cardinality(followers) < 2)");

    TestClient spectator = two.connect().enter("watch %s", ann.session());

    assertThat(spectator.until(ann.does("set r2c2 1")).at("/board/cells/r2c2/digit").asInt())
        .isOne();
  }

  @Test
  void aBusyRoomStarvesNoNode() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);
    Set<Long> bobsSeqs = new HashSet<>();
    CompletableFuture<?> bobIsDone =
        CompletableFuture.runAsync(
            () -> IntStream.range(0, 10).forEach(i -> bobsSeqs.add(bob.does("chat mine"))));

    // Ann's node always has mail waiting, for as long as Bob takes.
    IntStream.range(0, 100).forEach(i -> ann.say("chat hello"));
    while (!bobIsDone.isDone()) {
      assertThat(ann.ask("chat hello").get("seq").asLong()).isLessThan(20_000);
    }

    assertThat(bobIsDone).isCompleted();
    assertThat(bobsSeqs).hasSize(10);
  }

  @Test
  void playGoesOnAfterTheListenerDropsAndAfterTheDatabaseCrashes() throws IOException {
    TestClient ann = one.create();
    TestClient spectator = two.connect().enter("watch %s", ann.session());
    Postgres.execute(
        url,
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'gridlog' AND query ~ 'LISTEN|clock_timestamp'");
    spectator.until(ann.does("set r2c2 1"));

    POSTGRES.crash();
    try {
      assertThat(ann.refused(WithTestNode.SET, "b", "r2c3", 2)).isEqualTo("unavailable");
      assertThat(one.store.health().get()).failsWithin(20, SECONDS);
    } finally {
      POSTGRES.start();
    }

    for (Server server : List.of(one, two)) {
      await()
          .atMost(60, SECONDS)
          .ignoreExceptions()
          .untilAsserted(
              () ->
                  assertThat(server.resume(ann, "b").does(WithTestNode.SET, "b", "r2c3", 2))
                      .isEqualTo(4));
    }
  }

  @Test
  void aTalkIsFollowedFromAnotherNode() {
    TestClient ann = one.create();
    ann.does(TeachingTest.PRESENT, 1, ",'seq':1");
    TestClient bob = two.connect().enter("watch %s", ann.session());
    bob.say("follow_presenter %s", ann.seen("presenter").get(0).get("talk").asText());
    JsonNode first = TeachingTest.presenterHeardBy(bob);

    assertThat((first.has("seq") ? first : TeachingTest.presenterHeardBy(bob)).get("seq").asInt())
        .isEqualTo(1);
    ann.does(TeachingTest.PRESENT, 1, ",'seq':2");
    assertThat(TeachingTest.presenterHeardBy(bob).get("seq").asInt()).isEqualTo(2);
    ann.connection.onClosed();
    assertThat(TeachingTest.presenterHeardBy(bob).get("online").asBoolean(true)).isFalse();
  }

  @Test
  void twoNodesMakeOneDailyAndRankItTogether() {
    String create = "create kakuro 6x6 daily=on";
    TestClient ann = one.connect().say(create);
    TestClient bob = two.connect().say(create);
    Stream.of(ann, bob).forEach(TestClient::reply);
    Stream.of(ann, bob).forEach(it -> it.does("solve"));

    assertThat(ann.state.at("/board/grid")).isEqualTo(bob.state.at("/board/grid"));
    Log log = one.store.catalog().find(ann.session()).join().orElseThrow().log();
    assertThat(one.node.ranks().of(one.node.cache().ask(log, it -> it).join()).join().best())
        .hasSize(2);
  }
}
