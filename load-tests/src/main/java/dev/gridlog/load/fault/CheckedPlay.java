package dev.gridlog.load.fault;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.generator.Room;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.ServerProcess;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Wire;
import dev.gridlog.protocol.client.GridlogClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rooms of players who move, and who note every acknowledgement, to hold the logs to. */
final class CheckedPlay implements AutoCloseable {
  /**
   * @param lost acknowledged moves that are not in the log where their ack said
   * @param doubled moves in the log that no ack accounts for
   * @param strayViews players whose state differs from a newcomer's
   */
  record Verdict(long acknowledged, long lost, long doubled, int strayViews) {
    boolean isClean() {
      return acknowledged > 0 && lost == 0 && doubled == 0 && strayViews == 0;
    }

    @Override
    public String toString() {
      return "%,d moves acknowledged, %d lost, %d doubled, %d stray views"
          .formatted(acknowledged, lost, doubled, strayViews);
    }
  }

  private static final int MOVES_IN_FLIGHT = 3;
  private static final int PATIENCE_SECONDS = 60;

  private final int port;

  /** A client completes futures while it holds its lock, so the next move is made from here. */
  private final ExecutorService moving = Executors.newSingleThreadExecutor();

  private final Executor paced;
  private final List<List<Player>> rooms = new ArrayList<>();
  private final Semaphore freshAcks = new Semaphore(0);
  private final AtomicLong longestWaitNanos = new AtomicLong();
  private volatile boolean stopping;

  /** All rooms together make about {@code rate} moves a second, or play flat out if it is 0. */
  CheckedPlay(int port, int roomCount, int rate) {
    this.port = port;
    long inFlight = (long) roomCount * Room.PLAYERS * MOVES_IN_FLIGHT;
    this.paced =
        rate == 0
            ? moving
            : CompletableFuture.delayedExecutor(inFlight * 1_000 / rate, MILLISECONDS, moving);
    while (rooms.size() < roomCount) {
      List<Player> room = new ArrayList<>(List.of(new Player(KakuroSeat.newGame(), 0)));
      while (room.size() < Room.PLAYERS) {
        room.add(new Player(Request.of("join").with("session", sessionOf(room)), room.size()));
      }
      rooms.add(room);
    }
    players().forEach(Player::begin);
  }

  private static String sessionOf(List<Player> room) {
    return requireNonNull(room.get(0).client.welcome().session());
  }

  private Stream<Player> players() {
    return rooms.stream().flatMap(List::stream);
  }

  /** Waits for so many acknowledgements from now on. */
  void awaitMoves(int moves) throws InterruptedException, TimeoutException {
    freshAcks.drainPermits();
    if (!freshAcks.tryAcquire(moves, PATIENCE_SECONDS, SECONDS)) {
      throw new TimeoutException("play has stalled");
    }
  }

  boolean acksComeWithin(Duration time) throws InterruptedException {
    freshAcks.drainPermits();
    return freshAcks.tryAcquire(time.toMillis(), MILLISECONDS);
  }

  /** The longest between two acks to one player, since this was last asked. */
  Duration takeLongestWait() {
    return Duration.ofNanos(longestWaitNanos.getAndSet(0));
  }

  /** Ends play once every move has its answer. */
  void stop() {
    stopping = true;
    players().forEach(player -> player.done.orTimeout(PATIENCE_SECONDS, SECONDS).join());
  }

  /** Compares the acknowledgements with the logs that this server has. */
  Verdict audit(ServerProcess server) {
    long acknowledged = 0;
    long matched = 0;
    long stored = 0;
    int strayViews = 0;
    for (List<Player> room : rooms) {
      Map<Long, String> log =
          movesIn(server.get("/api/sessions/" + sessionOf(room) + "/export").body());
      stored += log.size();
      try (GridlogClient newcomer =
          GridlogProcess.enter(port, Request.of("watch").with("session", sessionOf(room)))) {
        for (Player player : room) {
          acknowledged += player.seqs.size();
          matched += player.movesFoundIn(log);
          player.client.send(Request.of("ping")).orTimeout(PATIENCE_SECONDS, SECONDS).join();
          strayViews += player.client.state().equals(newcomer.state()) ? 0 : 1;
        }
      }
    }
    return new Verdict(acknowledged, acknowledged - matched, stored - matched, strayViews);
  }

  private static Map<Long, String> movesIn(String save) {
    return save.lines()
        .map(line -> Wire.decodeObject(line.getBytes(UTF_8)))
        .filter(event -> event.has("digit"))
        .collect(
            Collectors.toMap(
                event -> event.get("seq").asLong(),
                event -> event.get("cell").asText() + "=" + event.get("digit")));
  }

  @Override
  public void close() {
    players().forEach(player -> player.client.close());
    moving.shutdown();
  }

  private final class Player {
    final CompletableFuture<Boolean> done = new CompletableFuture<>();
    final GridlogClient client;

    /** By the number of the move. */
    final Map<Integer, Long> seqs = new ConcurrentHashMap<>();

    private final int seat;
    private int sent;
    private long answeredNanos;

    Player(Request createOrJoin, int seat) {
      this.client = GridlogProcess.enter(port, createOrJoin);
      this.seat = seat;
    }

    synchronized void begin() {
      answeredNanos = System.nanoTime();
      while (sent < MOVES_IN_FLIGHT) {
        move();
      }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes reach `done`.
    private void move() {
      int number = ++sent;
      client
          .send(
              Request.of("set")
                  .with("cell", KakuroSeat.cellName(seat, number))
                  .with("digit", KakuroSeat.digitOf(seat, number)))
          .thenAcceptAsync(ack -> onAck(number, ack.seq()), paced)
          .exceptionally(
              failure -> {
                done.completeExceptionally(failure);
                return null;
              });
    }

    private synchronized void onAck(int number, long seq) {
      seqs.put(number, seq);
      longestWaitNanos.accumulateAndGet(System.nanoTime() - answeredNanos, Math::max);
      answeredNanos = System.nanoTime();
      freshAcks.release();
      if (!stopping) {
        move();
      } else if (seqs.size() == sent) {
        done.complete(true);
      }
    }

    /** Each event can vouch for one move only. */
    long movesFoundIn(Map<Long, String> log) {
      return seqs.entrySet().stream()
          .filter(
              it ->
                  (KakuroSeat.cellName(seat, it.getKey())
                          + "="
                          + KakuroSeat.digitOf(seat, it.getKey()))
                      .equals(log.get(it.getValue())))
          .map(Map.Entry::getValue)
          .distinct()
          .count();
    }
  }
}
