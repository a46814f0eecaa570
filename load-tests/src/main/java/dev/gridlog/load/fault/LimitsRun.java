package dev.gridlog.load.fault;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.gridlog.load.fault.GreedyClients.Behaviour;
import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Wire;
import dev.gridlog.protocol.client.GridlogClient;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Pushes past one limit after another, on a small heap, while a bystander's room plays on. */
@Command(
    name = "limits",
    description = "Pushes past every limit under -Xmx256m, beside an honest room.")
public final class LimitsRun implements Callable<Integer> {
  private static final long BYSTANDERS_PAUSE_MILLIS = 25;
  private static final String LONG_CHAT = "chat " + "🙂".repeat(500);

  /** Sets the clients going. */
  private record Push(String name, String expectedAnswer, Consumer<GreedyClients> begin) {}

  @Option(names = "--seconds", description = "For each push.")
  int seconds = 6;

  @Parameters(
      paramLabel = "WORD",
      description = "Only the pushes with this in their name.",
      arity = "0..1")
  String only = "";

  private int moves;

  @Override
  public Integer call() throws IOException {
    boolean held = true;
    try (Rig rig = new Rig()) {
      ServerProcess server =
          new GridlogProcess(rig)
              .withJava("-Xmx256m")
              .with("--rate-limit", "on")
              .with("--trust-proxy", true)
              .started();
      try (GridlogClient bystander = GridlogProcess.enter(server.port(), KakuroSeat.newGame())) {
        System.out.println(
            "| Push | Answers | The bystander's p99, ms | Worst |\n|---|---|---|---|");
        List<Push> pushes = pushes().stream().filter(push -> push.name().contains(only)).toList();
        for (Push push : pushes) {
          held &=
              withstands(push, new GreedyClients(server, pushes.indexOf(push)), bystander)
                  && server.isAlive();
        }
      }
    }
    return held ? 0 : 1;
  }

  private boolean withstands(Push push, GreedyClients greedy, GridlogClient bystander)
      throws IOException {
    AtomicBoolean over = new AtomicBoolean();
    CompletableFuture<Histogram> millis =
        CompletableFuture.supplyAsync(() -> playUntil(over, bystander), Rig.OWN_THREAD);
    try (greedy) {
      push.begin().accept(greedy);
      greedy.pushFor(Duration.ofSeconds(seconds));
      // On a slow machine, a burst lasts longer than that.
      greedy.pushUntil(push.expectedAnswer());
    } finally {
      over.set(true);
    }
    System.out.printf(
        "| %s | %s | %d | %d |%n",
        push.name(),
        greedy.answers(),
        millis.join().getValueAtPercentile(99),
        millis.join().getMaxValue());
    return !greedy.answers().containsKey("server_error");
  }

  /** A refusal, or ten seconds without an answer, ends the run. */
  private Histogram playUntil(AtomicBoolean over, GridlogClient player) {
    Histogram millis = new Histogram(2);
    while (!over.get()) {
      long sent = System.nanoTime();
      player
          .send(
              Request.of("set")
                  .with("cell", KakuroSeat.cellName(0, 0))
                  .with("digit", ++moves % 9 + 1))
          .orTimeout(10, SECONDS)
          .join();
      millis.recordValue(NANOSECONDS.toMillis(System.nanoTime() - sent));
      LockSupport.parkNanos(MILLISECONDS.toNanos(BYSTANDERS_PAUSE_MILLIS));
    }
    return millis;
  }

  private static List<Push> pushes() {
    String wide = "{\"type\":\"mark\",\"digits\":[" + "{},".repeat(21_000) + "{}]}";
    return List.of(
        new Push(
            "Commands",
            "rate_limited",
            greedy ->
                greedy.connect(1, 10, Behaviour.REPEAT, "create kakuro", "chat one", "chat two")),
        new Push(
            "Message size and nesting",
            "too_large",
            greedy ->
                greedy.connect(
                    1,
                    100,
                    Behaviour.REPEAT,
                    "create jigsaw",
                    wide,
                    wide + wide,
                    "{\"a\":" + "[".repeat(9_000))),
        new Push(
            "Connections, each with half a message",
            "503",
            greedy ->
                IntStream.range(0, 15)
                    .forEach(host -> greedy.connect(host, 520, Behaviour.LEAVE_UNFINISHED, wide))),
        new Push("Seats, and spectators who stall", "session_full", LimitsRun::crowdOneRoom),
        new Push(
            "Large patches",
            "rate_limited",
            greedy ->
                greedy.connect(
                    1,
                    20,
                    Behaviour.REPEAT,
                    "create jigsaw 25x25",
                    "solve",
                    "undo",
                    "redo",
                    "undo",
                    "sync")),
        new Push(
            "Board size and creations",
            "rate_limited",
            greedy ->
                greedy.connect(
                    1,
                    100,
                    Behaviour.REPEAT,
                    "stop",
                    "create jigsaw 25x25",
                    "create kakuro 999x999")),
        new Push(
            "Solver work",
            "busy",
            greedy ->
                greedy.connect(1, 200, Behaviour.REPEAT, "stop", "create kakuro 25x25 level=easy")),
        new Push(
            "Wrong links",
            "rate_limited",
            greedy -> greedy.connect(1, 100, Behaviour.REPEAT, "stop", "watch 222222222222")),
        new Push(
            "Full sessions: imports, forks and stalled replays",
            "session_full",
            LimitsRun::useFullSessions));
  }

  private static void crowdOneRoom(GreedyClients greedy) {
    String session =
        greedy
            .post(0, "/api/sessions", "{\"game\":\"jigsaw\"}".getBytes(UTF_8))
            .join()
            .get("session")
            .asText();
    IntStream.range(1, 4)
        .forEach(host -> greedy.connect(host, 350, Behaviour.STALL, "watch " + session));
    greedy.connect(4, 30, Behaviour.REPEAT, "join " + session, LONG_CHAT);
    greedy.connect(5, 10, Behaviour.IDLE, "join " + session);
  }

  private static void useFullSessions(GreedyClients greedy) {
    byte[] full = saveOf(249_950);
    String session = greedy.post(0, "/api/import", full).join().get("session").asText();
    greedy.connect(1, 1, Behaviour.REPEAT, "join " + session + " Ann", "chat one");
    greedy.pushUntil("session_full");
    for (int host = 2; host < 6; host++) {
      var unused =
          List.of(
              greedy.post(host, "/api/import", full),
              greedy.post(host, "/api/sessions/" + session + "/fork", new byte[0]));
    }
    greedy.connect(6, 200, Behaviour.STALL, "replay " + session + " 0");
  }

  private static byte[] saveOf(int events) {
    StringBuilder save = new StringBuilder();
    save.append(
        "{\"format\":\"gridlog\",\"version\":1,\"game\":\"kakuro\",\"events\":" + events + "}\n");
    save.append(
        "{\"seq\":1,\"at\":1,\"type\":\"created\",\"grid\":"
            + Wire.line(KakuroSeat.puzzle().lines().toList())
            + "}\n");
    save.append(
        "{\"seq\":2,\"at\":1,\"type\":\"player_joined\",\"by\":\"p1\",\"name\":\"Ann\",\"host\":true}\n");
    for (int seq = 3; seq <= events; seq++) {
      save.append(
          "{\"seq\":"
              + seq
              + ",\"at\":1,\"type\":\"digit_set\",\"by\":\"p1\",\"cell\":\""
              + KakuroSeat.cellName(0, seq)
              + "\",\"digit\":"
              + KakuroSeat.digitOf(0, seq)
              + "}\n");
    }
    return save.toString().getBytes(UTF_8);
  }
}
