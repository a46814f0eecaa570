package dev.gridlog.cluster;

import static org.awaitility.Awaitility.await;

import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.Store;
import dev.gridlog.store.postgres.PostgresAddress;
import dev.gridlog.store.postgres.PostgresStore;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.TestGames;
import dev.gridlog.testing.node.TestClient;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;

/** A node on a real PostgreSQL, which a test can listen in on, deafen and kill. */
final class ClusterNode {
  final Store store;
  final Node node;

  /** The names of the methods by which it has told or heard other nodes, or read back. */
  final Queue<String> traffic = new ConcurrentLinkedQueue<>();

  /** The data of the events that came with notices. */
  final Queue<String> eventsHeard = new ConcurrentLinkedQueue<>();

  private volatile boolean listens;
  private volatile boolean alive = true;
  volatile boolean hearsPresence = true;
  volatile Duration timePassed = Duration.ZERO;

  ClusterNode(String url, int secondsWrong) {
    store = PostgresStore.open(new PostgresAddress(url, null));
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
    await().pollInterval(Duration.ofMillis(5)).until(() -> listens);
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
                        OtherNodes.Listener.class, (OtherNodes.Listener) arguments[0], this::hear);
                yield null;
              }
              case "tellTail", "tellPresence", "addedAfter" -> {
                traffic.add(method);
                yield null;
              }
              default -> null;
            });
  }

  private Object hear(String method, Object[] arguments) {
    // Listening begins with a gap. A game made before it would be read back, so none is.
    if (!listens) {
      listens = method.equals("onGap");
      return "lost";
    }
    traffic.add(method);
    if (method.equals("onTail")) {
      ((EventStore.Page) arguments[1]).events().forEach(it -> eventsHeard.add(it.data()));
    }
    return method.equals("onPresence") && !hearsPresence ? "lost" : null;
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
}
