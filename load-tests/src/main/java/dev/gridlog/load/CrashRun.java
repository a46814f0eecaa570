package dev.gridlog.load;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.client.GridlogClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Rooms of players who move flat out while the server is killed again and again. Every move changes
 * its cell, so a log is exactly as long as the acknowledgements say, unless one was lost or
 * doubled.
 */
final class CrashRun {
  /**
   * What a run came to.
   *
   * @param stored the moves in the logs, as a new server reads them
   * @param strayViews the players whose state differs from that server's
   */
  record Result(long acknowledged, long stored, int strayViews) {}

  private static final String PUZZLE = "# 4\\ 3\\\n\\3 . .\n\\4 . .";
  private static final List<String> CELLS = List.of("r2c2", "r2c3", "r3c2", "r3c3");
  private static final int MOVES_IN_FLIGHT = 3;
  private static final int PATIENCE_SECONDS = 60;

  private final ServerProcess server;
  private final Semaphore freshAcks = new Semaphore(0);
  private final AtomicLong acknowledged = new AtomicLong();
  private volatile boolean stopping;

  private CrashRun(ServerProcess server) {
    this.server = server;
  }

  static Result run(Path jar, Path folder, int rooms, int kills, int movesBetweenKills)
      throws IOException, InterruptedException, ExecutionException, TimeoutException {
    List<List<GridlogClient>> seated = new ArrayList<>();
    try (ServerProcess server = new ServerProcess(jar, folder)) {
      server.start();
      CrashRun run = new CrashRun(server);
      while (seated.size() < rooms) {
        seated.add(run.fillRoom());
      }
      run.playThroughKills(seated, kills, movesBetweenKills);
      return run.audit(seated);
    } finally {
      seated.forEach(room -> room.forEach(GridlogClient::close));
    }
  }

  private List<GridlogClient> fillRoom() {
    Request create =
        Request.of("create").with("game", "kakuro").with("options", Map.of("puzzle", PUZZLE));
    List<GridlogClient> room = new ArrayList<>(List.of(enter(create)));
    String session = Objects.requireNonNull(room.get(0).welcome().session());
    while (room.size() < CELLS.size()) {
      room.add(enter(Request.of("join").with("session", session)));
    }
    return room;
  }

  private GridlogClient enter(Request request) {
    return GridlogClient.enter(server.socket(), request, message -> {})
        .orTimeout(PATIENCE_SECONDS, SECONDS)
        .join();
  }

  private void playThroughKills(List<List<GridlogClient>> rooms, int kills, int movesBetween)
      throws IOException, InterruptedException, ExecutionException, TimeoutException {
    List<CompletableFuture<?>> playing = new ArrayList<>();
    for (List<GridlogClient> room : rooms) {
      for (int seat = 0; seat < room.size(); seat++) {
        Mover mover = new Mover(room.get(seat), CELLS.get(seat));
        for (int i = 0; i < MOVES_IN_FLIGHT; i++) {
          mover.move();
        }
        playing.add(mover.done);
      }
    }
    for (int kill = 1; kill <= kills; kill++) {
      if (!freshAcks.tryAcquire(movesBetween, PATIENCE_SECONDS, SECONDS)) {
        throw new TimeoutException("play stalled before kill " + kill);
      }
      server.kill();
      stopping = kill == kills;
      freshAcks.drainPermits();
      server.start();
    }
    CompletableFuture.allOf(playing.toArray(CompletableFuture<?>[]::new))
        .get(PATIENCE_SECONDS, SECONDS);
  }

  private Result audit(List<List<GridlogClient>> rooms)
      throws IOException, InterruptedException, ExecutionException, TimeoutException {
    server.kill();
    server.start();
    long stored = 0;
    int strayViews = 0;
    for (List<GridlogClient> room : rooms) {
      String watch = room.get(0).welcome().watch();
      try (GridlogClient witness = enter(Request.of("watch").with("session", watch))) {
        stored += witness.seq() - (1 + room.size());
        JsonNode truth = witness.state();
        for (GridlogClient player : room) {
          player.send(Request.of("ping")).get(PATIENCE_SECONDS, SECONDS);
          strayViews += player.state().equals(truth) ? 0 : 1;
        }
      }
    }
    return new Result(acknowledged.get(), stored, strayViews);
  }

  /** Writes 5 to 9 over and over in a cell of its own, which can never solve the puzzle. */
  private final class Mover {
    final CompletableFuture<Boolean> done = new CompletableFuture<>();
    private final GridlogClient player;
    private final String cell;
    private int sent;
    private int answered;

    Mover(GridlogClient player, String cell) {
      this.player = player;
      this.cell = cell;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes reach `done`.
    synchronized void move() {
      player
          .send(Request.of("set").with("cell", cell).with("digit", 5 + sent++ % 5))
          .whenCompleteAsync((ack, failure) -> settle(failure));
    }

    private synchronized void settle(@Nullable Throwable failure) {
      if (failure != null) {
        done.completeExceptionally(failure);
        return;
      }
      answered++;
      acknowledged.incrementAndGet();
      freshAcks.release();
      if (!stopping) {
        move();
      } else if (answered == sent) {
        done.complete(true);
      }
    }
  }
}
