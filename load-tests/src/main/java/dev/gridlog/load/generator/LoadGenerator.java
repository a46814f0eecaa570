package dev.gridlog.load.generator;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** Rooms that play at once, either flat out or at a fixed rate. */
public final class LoadGenerator implements AutoCloseable {
  private static final int CONNECTING_AT_ONCE = 100;
  private static final int DIGITS_OF_PRECISION = 3;

  final EventLoop loop = new EventLoop();

  /** Whether Gridlog's clients ask for a commit's messages as one frame, as the page does. */
  boolean batches = true;

  private final List<Room> rooms = new ArrayList<>();
  private final Histogram micros = new Histogram(DIGITS_OF_PRECISION);
  private Predicate<Seat> movesAgain = seat -> false;

  /** Goes up whenever play stops, which ends a fixed rate's timers. */
  private int timesStopped;

  public LoadGenerator() throws IOException {}

  /** Has those who enter from now on get a frame for each message. */
  public void withoutBatches() {
    batches = false;
  }

  /** Fills more rooms, a seat at a time, so that each seat's number on the server is known. */
  public List<Room> open(int count, BiFunction<Room, Integer, Seat> newSeat) {
    List<Room> opened = Stream.generate(() -> new Room(this, newSeat)).limit(count).toList();
    for (int seat = 0; seat < Room.PLAYERS; seat++) {
      int index = seat;
      connectEach(opened, room -> room.connect(index)).forEach(it -> it.room.seats.add(it));
    }
    rooms.addAll(opened);
    return opened;
  }

  public List<Room> openKakuro(int count, ServerProcess server) {
    return open(count, (room, seat) -> new KakuroSeat(room, seat, server.port()));
  }

  /** Opens so many rooms of each of the three games, and returns those of Kakuro. */
  public List<Room> openEachGame(int count, ServerProcess server) {
    List<Room> kakuro = openKakuro(count, server);
    open(count, (room, seat) -> PatchingSeat.jigsaw(room, seat, server.port()));
    open(count, (room, seat) -> PatchingSeat.boggle(room, seat, server.port()))
        .forEach(PatchingSeat::startRound);
    return kakuro;
  }

  public void watch(Room room, int spectators) {
    room.seats.addAll(
        connectEach(Collections.nCopies(spectators, room), it -> it.connect(Seat.SPECTATOR)));
  }

  private List<Seat> connectEach(List<Room> places, Function<Room, Seat> connect) {
    List<Seat> all = new ArrayList<>();
    for (int from = 0; from < places.size(); from += CONNECTING_AT_ONCE) {
      List<Seat> some = places.stream().skip(from).limit(CONNECTING_AT_ONCE).map(connect).toList();
      loop.runUntil("everyone is in", () -> some.stream().allMatch(Seat::isPresent));
      all.addAll(some);
    }
    return all;
  }

  /** Everyone connects at once, and this returns when the last has caught up. */
  public void resume() {
    Queue<Seat> away = new ArrayDeque<>(seatsOf(rooms).toList());
    away.forEach(Seat::connect);
    awaitEach("everyone is back", away, Seat::isPresent);
  }

  /** Gives the server a moment to notice who has gone. */
  public void pause() {
    loop.runFor(Duration.ofMillis(200));
  }

  public void disconnect() {
    seatsOf(rooms).forEach(Seat::disconnect);
  }

  /** Each player moves again as soon as the server has taken their move. */
  private void playFlatOut() {
    loop.gathersFrames = true;
    movesAgain = seat -> true;
    playersOf(rooms).forEach(seat -> seat.move(System.nanoTime()));
  }

  /** Plays flat out in some rooms, until each who is there has made so many more moves. */
  public void play(List<Room> where, int moves) {
    Map<Seat, Integer> goals = new HashMap<>();
    playersOf(where).forEach(seat -> goals.put(seat, seat.confirmed() + moves));
    movesAgain = seat -> seat.confirmed() < requireNonNull(goals.get(seat));
    goals.keySet().forEach(seat -> seat.move(System.nanoTime()));
    awaitEach("every move is in", new ArrayDeque<>(goals.keySet()), Seat::isSettled);
    movesAgain = seat -> false;
  }

  /**
   * The players take turns, and a move is timed from when it was due, however late it is sent. A
   * rate of 0 is flat out.
   */
  public void playAt(double movesPerSecond) {
    if (movesPerSecond == 0) {
      playFlatOut();
      return;
    }
    List<Seat> players = playersOf(rooms);
    Collections.shuffle(players, new Random(1));
    schedule(players, System.nanoTime(), SECONDS.toNanos(1) / movesPerSecond, 0, timesStopped);
  }

  private void schedule(
      List<Seat> players, long start, double nanosApart, long count, int stopsBefore) {
    long due = start + (long) (count * nanosApart);
    loop.at(
        due,
        () -> {
          if (timesStopped == stopsBefore) {
            players.get((int) (count % players.size())).move(due);
            schedule(players, start, nanosApart, count + 1, stopsBefore);
          }
        });
  }

  void onConfirmed(Seat seat) {
    if (movesAgain.test(seat)) {
      seat.move(System.nanoTime());
    }
  }

  void onDelivered(long nanos) {
    micros.recordValue(NANOSECONDS.toMicros(nanos));
  }

  /** Lets the play that has been started run, and then stops it. */
  public Measurement measure(Duration warmUp, Duration time, Supplier<Duration> serverCpu) {
    loop.runFor(warmUp);
    return measureAndStop(() -> loop.runFor(time), serverCpu);
  }

  /** Measures the play that has been started for as long as other work takes, and stops it. */
  public Measurement measureDuring(Duration warmUp, Runnable work, Supplier<Duration> serverCpu) {
    loop.runFor(warmUp);
    CompletableFuture<Void> done = CompletableFuture.runAsync(work, Rig.OWN_THREAD);
    Measurement measurement =
        measureAndStop(() -> loop.runUntil("the other work is done", done::isDone), serverCpu);
    done.join();
    return measurement;
  }

  private Measurement measureAndStop(Runnable play, Supplier<Duration> serverCpu) {
    Measurement measurement = measure(play, serverCpu);
    loop.gathersFrames = false;
    timesStopped++;
    movesAgain = seat -> false;
    awaitEach("every move is in", new ArrayDeque<>(playersOf(rooms)), Seat::isSettled);
    return measurement;
  }

  public Measurement measure(Runnable play, Supplier<Duration> serverCpu) {
    Duration serverBefore = serverCpu.get();
    Duration ownBefore = ServerProcess.cpuOf(ProcessHandle.current());
    micros.reset();
    long began = System.nanoTime();
    play.run();
    return new Measurement(
        micros.copy(),
        Duration.ofNanos(System.nanoTime() - began),
        serverCpu.get().minus(serverBefore),
        ServerProcess.cpuOf(ProcessHandle.current()).minus(ownBefore));
  }

  /** Throws unless every client has the board that the server gives a newcomer. */
  public void checkViews() {
    for (int from = 0; from < rooms.size(); from += CONNECTING_AT_ONCE) {
      List<Room> some = rooms.subList(from, Math.min(rooms.size(), from + CONNECTING_AT_ONCE));
      for (Seat newcomer : connectEach(some, room -> room.connect(Seat.SPECTATOR))) {
        newcomer.disconnect();
        if (!newcomer.room.seats.stream().allMatch(seat -> seat.view().equals(newcomer.view()))) {
          throw new IllegalStateException("a client did not end in the server's state");
        }
      }
    }
  }

  private void awaitEach(String what, Queue<Seat> seats, Predicate<Seat> isDone) {
    loop.runUntil(
        what,
        () -> {
          while (!seats.isEmpty() && isDone.test(seats.element())) {
            seats.remove();
          }
          return seats.isEmpty();
        });
  }

  private static Stream<Seat> seatsOf(List<Room> where) {
    return where.stream().flatMap(room -> room.seats.stream());
  }

  private static List<Seat> playersOf(List<Room> where) {
    return seatsOf(where)
        .filter(seat -> seat.index != Seat.SPECTATOR && seat.isPresent())
        .collect(Collectors.toCollection(ArrayList::new));
  }

  @Override
  public void close() throws IOException {
    loop.close();
  }
}
