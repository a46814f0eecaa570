package dev.gridlog.load.fault;

import dev.gridlog.load.generator.LoadGenerator;
import dev.gridlog.load.generator.Room;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Tables that form, play all three games, lose and regain players, and break up, for a long time.
 */
@Command(name = "soak", description = "Checks that heap, threads and file handles stay flat.")
public final class Soak implements Callable<Integer> {
  private static final int SAMPLES = 15;
  private static final double MOST_GROWTH = 1.1;

  private record Sample(double heapMegabytes, double threads, double files) {}

  @Option(names = "--minutes")
  double minutes = 15;

  @Override
  public Integer call() throws IOException {
    List<Sample> samples = new ArrayList<>();
    long began = System.nanoTime();
    long waves = 0;
    try (Rig rig = new Rig()) {
      // Small enough for the cache of idle sessions to be full within the first third.
      GridlogProcess server = new GridlogProcess(rig).withJava("-Xmx256m").started();
      while (samples.size() < SAMPLES) {
        playAWave(server);
        waves++;
        if (System.nanoTime() - began > minutes * 60e9 * (samples.size() + 1) / SAMPLES) {
          samples.add(
              new Sample(
                  server.liveHeapBytes() / 1e6,
                  server.metric("jvm_threads_live"),
                  server.metric("process_files_open")));
          System.err.println(samples.get(samples.size() - 1));
        }
      }
      System.out.printf(
          "%,d sessions and %,.0f moves. The means of the second and last thirds:%n",
          waves * 30, server.metric("gridlog_commands_total{outcome=\"ok\""));
    }
    List<Boolean> flat =
        List.of(
            isFlat("Heap after a collection, MB", samples, Sample::heapMegabytes),
            isFlat("Threads", samples, Sample::threads),
            isFlat("File handles", samples, Sample::files));
    return flat.contains(false) ? 1 : 0;
  }

  private static void playAWave(ServerProcess server) throws IOException {
    try (LoadGenerator load = new LoadGenerator()) {
      List<Room> rooms = load.openEachGame(10, server);
      for (int half = 0; half < 2; half++) {
        load.disconnect();
        load.resume();
        load.playAt(1_000);
        load.measure(Duration.ZERO, Duration.ofSeconds(1), server::cpu);
      }
      load.checkViews();
      server.get("/api/sessions/" + rooms.get(0).id() + "/replay");
      server.post("/api/sessions/" + rooms.get(0).id() + "/fork", Map.of());
    }
  }

  private static boolean isFlat(
      String name, List<Sample> samples, ToDoubleFunction<Sample> figure) {
    int third = SAMPLES / 3;
    double middle =
        samples.stream().skip(third).limit(third).mapToDouble(figure).average().orElseThrow();
    double last = samples.stream().skip(2L * third).mapToDouble(figure).average().orElseThrow();
    System.out.printf("%s: %.1f, then %.1f%n", name, middle, last);
    return last <= middle * MOST_GROWTH;
  }
}
