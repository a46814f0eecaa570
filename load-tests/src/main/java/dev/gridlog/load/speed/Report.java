package dev.gridlog.load.speed;

import dev.gridlog.load.generator.Measurement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.HdrHistogram.Histogram;

/** The table of figures, and the latency curves for the chart. */
final class Report {
  private final List<String> rows =
      new ArrayList<>(
          List.of(
              "| Work | Figure | Gridlog | Colyseus | Target | |", "|---|---|---|---|---|---|"));
  private final Map<String, Histogram> curves = new LinkedHashMap<>();
  private String work = "";

  void begin(String nextWork) {
    System.err.println(nextWork);
    work = nextWork;
  }

  void note(String figure, double own) {
    add(figure, own, "", "", "");
  }

  void note(String figure, double own, double peer) {
    add(figure, own, format(peer), "", "");
  }

  void atMost(String figure, double own, double target) {
    add(figure, own, "", "≤ " + format(target), verdict(own <= target));
  }

  void atLeast(String figure, double own, double target) {
    add(figure, own, "", "≥ " + format(target), verdict(own >= target));
  }

  void beside(String figure, double own, double peer, String target, boolean met) {
    add(figure, own, format(peer), target, verdict(met));
  }

  void atMostTimes(String figure, double own, double peer, double times) {
    beside(figure, own, peer, "≤ " + format(times) + "× Colyseus", own <= times * peer);
  }

  void atLeastTimes(String figure, double own, double peer, double times) {
    beside(figure, own, peer, "≥ " + format(times) + "× Colyseus", own >= times * peer);
  }

  void curve(String name, List<Measurement> runs) {
    Histogram all = runs.get(0).micros().copy();
    runs.stream().skip(1).forEach(run -> all.add(run.micros()));
    curves.put(name, all);
  }

  private void add(String figure, double own, String peer, String target, String verdict) {
    rows.add("| " + String.join(" | ", work, figure, format(own), peer, target, verdict) + " |");
    work = "";
  }

  private static String verdict(boolean met) {
    return met ? "met" : "**missed**";
  }

  private static String format(double value) {
    return String.format(
        Locale.ROOT,
        value >= 20 || value == Math.rint(value) ? "%,.0f" : value >= 3 ? "%.1f" : "%.2f",
        value);
  }

  void writeTo(Path folder) throws IOException {
    Files.createDirectories(folder);
    Files.write(folder.resolve("table.md"), rows);
    Files.writeString(folder.resolve("latency.svg"), Chart.of(curves));
    rows.forEach(System.out::println);
    System.err.println("The table and the chart are in " + folder);
  }
}
