package dev.gridlog.load.speed;

import dev.gridlog.load.generator.LoadGenerator;
import dev.gridlog.load.generator.Measurement;
import dev.gridlog.load.rig.Rig;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * How long and how large the runs are.
 *
 * @param shrink divides every count, for a pass that only checks the tool
 */
record Plan(int runs, Duration warmUp, Duration time, int shrink) {
  /** One run of one server, which yields figures. */
  @FunctionalInterface
  interface Trial<T> {
    T run(Rig rig, LoadGenerator load) throws IOException;
  }

  int count(int full) {
    return Math.max(1, full / shrink);
  }

  static <T> T once(String name, Trial<T> trial) throws IOException {
    try (Rig rig = new Rig();
        LoadGenerator load = new LoadGenerator()) {
      T result = trial.run(rig, load);
      System.err.println("  " + name + ": " + result);
      return result;
    }
  }

  <T> List<T> repeat(String name, Trial<T> trial) throws IOException {
    List<T> results = new ArrayList<>();
    while (results.size() < runs) {
      results.add(once(name, trial));
    }
    return results;
  }

  /** Measures the play that has been started, and then checks every client's state. */
  Measurement measure(LoadGenerator load, Supplier<Duration> serverCpu) {
    Measurement measurement = load.measure(warmUp, time, serverCpu);
    load.checkViews();
    return measurement;
  }

  static <T> double median(List<T> results, ToDoubleFunction<T> figure) {
    return results.stream().mapToDouble(figure).sorted().toArray()[results.size() / 2];
  }

  static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }
}
