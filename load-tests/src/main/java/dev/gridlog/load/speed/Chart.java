package dev.gridlog.load.speed;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.HdrHistogram.Histogram;

/** Latency by percentile, as SVG. Both axes are logarithmic, so that the tail shows. */
final class Chart {
  private static final int LEFT = 70;
  private static final int TOP = 20;
  private static final int WIDTH = 600;
  private static final int HEIGHT = 280;
  private static final int LINE = 20;
  private static final List<String> PERCENTILES = List.of("0%", "90%", "99%", "99.9%");
  private static final List<String> MILLIS = List.of("0.1", "1", "10", "100", "1,000");
  private static final List<String> COLOURS =
      List.of("#1d5fd1", "#c2570c", "#0b7a5a", "#a0308f", "#555555", "#b3261e");

  private final StringBuilder svg = new StringBuilder();

  private Chart() {}

  static String of(Map<String, Histogram> curves) {
    Chart chart = new Chart();
    chart.drawAxes();
    int index = 0;
    for (Map.Entry<String, Histogram> curve : curves.entrySet()) {
      chart.drawCurve(index++, curve.getKey(), curve.getValue());
    }
    return """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-family="sans-serif" font-size="13">
        <rect width="100%%" height="100%%" fill="white"/>
        %s</svg>
        """
        .formatted(LEFT + WIDTH + 30, TOP + HEIGHT + LINE * (3 + curves.size()), chart.svg);
  }

  private void drawAxes() {
    for (int nines = 0; nines < PERCENTILES.size(); nines++) {
      svg.append("<path d='M%d %dv%d' stroke='#ddd'/>\n".formatted(x(nines), TOP, HEIGHT));
      label(x(nines), TOP + HEIGHT + LINE, "middle", "#333", PERCENTILES.get(nines));
    }
    for (int decade = 0; decade < MILLIS.size(); decade++) {
      svg.append("<path d='M%d %dh%d' stroke='#ddd'/>\n".formatted(LEFT, y(decade), WIDTH));
      label(LEFT - 8, y(decade) + 4, "end", "#333", MILLIS.get(decade) + " ms");
    }
  }

  private void drawCurve(int index, String name, Histogram micros) {
    String points =
        DoubleStream.iterate(0.01, nines -> nines <= PERCENTILES.size() - 1, nines -> nines + 0.03)
            .mapToObj(
                nines -> {
                  long value = micros.getValueAtPercentile(100 - 100 * Math.pow(10, -nines));
                  return x(nines) + "," + y(Math.log10(value / 100.0));
                })
            .collect(Collectors.joining(" "));
    String colour = COLOURS.get(index % COLOURS.size());
    svg.append(
        "<polyline points='%s' fill='none' stroke='%s' stroke-width='2'/>\n"
            .formatted(points, colour));
    label(LEFT, TOP + HEIGHT + LINE * (index + 2) + LINE / 2, "start", colour, "━ " + name);
  }

  private void label(int x, int y, String anchor, String colour, String text) {
    svg.append(
        "<text x='%d' y='%d' text-anchor='%s' fill='%s'>%s</text>\n"
            .formatted(x, y, anchor, colour, text));
  }

  private static int x(double nines) {
    return LEFT + (int) (nines / (PERCENTILES.size() - 1) * WIDTH);
  }

  private static int y(double decades) {
    return TOP + HEIGHT - (int) (Math.max(0, Math.min(1, decades / (MILLIS.size() - 1))) * HEIGHT);
  }
}
