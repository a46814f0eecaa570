package dev.gridlog.simulation;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.Supplier;

/** One thread, one clock and one source of chance, so that a seed always runs the same way. */
final class World {
  static final long START = 1_800_000_000_000L;

  private record Task(long at, long order, Runnable action) {}

  final Random random;
  final PlantedFault planted;

  /** How often each thing of note has happened. */
  final Map<String, Integer> tally = new TreeMap<>();

  long now = START;
  boolean faultsAreOn;

  /** A replay, which only the fuzzer asks for, adds to these from another thread. */
  private final Queue<Task> tasks =
      new PriorityBlockingQueue<>(
          64, Comparator.comparingLong(Task::at).thenComparingLong(Task::order));

  private long scheduled;
  private String violation;

  World(long seed, PlantedFault planted) {
    // Neighbouring seeds would begin alike.
    this.random = new Random(new SplittableRandom(seed).nextLong());
    this.planted = planted;
  }

  void after(long millis, Runnable action) {
    tasks.add(new Task(now + millis, scheduled++, action));
  }

  /** Each reading of the clock takes this long, which lets a solver run out of time. */
  double millisPerReading;

  private long readings;

  long read() {
    return now + (long) (++readings * millisPerReading);
  }

  /** Mostly quick, and now and then very slow. */
  long lag() {
    return random.nextInt(faultsAreOn && random.nextInt(25) == 0 ? 400 : 6);
  }

  /** True once in so many times, while faults are on. */
  boolean injects(String fault, int oneIn) {
    boolean happens = faultsAreOn && random.nextInt(oneIn) == 0;
    if (happens) {
      count(fault);
    }
    return happens;
  }

  void count(String what) {
    tally.merge(what, 1, Integer::sum);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Not thrown here, as the server's code may be on the stack, and would catch it. */
  void check(boolean holds, Supplier<String> otherwise) {
    if (!holds && violation == null) {
      violation = otherwise.get();
    }
  }

  boolean hasFailed() {
    return violation != null;
  }

  void runFor(long millis) {
    boolean[] over = {false};
    after(millis, () -> over[0] = true);
    while (!over[0] && violation == null) {
      Task next = tasks.remove();
      now = Math.max(now, next.at());
      next.action().run();
    }
    if (violation != null) {
      throw new AssertionError(violation);
    }
  }

  /** The clock jumps, and all that was about to happen still is. */
  void leap(long millis) {
    List<Task> moved =
        tasks.stream().map(it -> new Task(it.at() + millis, it.order(), it.action())).toList();
    tasks.clear();
    tasks.addAll(moved);
    now += millis;
  }
}
