package dev.gridlog.load.generator;

import java.time.Duration;
import org.HdrHistogram.Histogram;

/**
 * A period of play.
 *
 * @param micros each move's time from its sending to the last other viewer's having it
 */
public record Measurement(Histogram micros, Duration time, Duration serverCpu, Duration ownCpu) {
  public double movesPerSecond() {
    return micros.getTotalCount() * 1e9 / time.toNanos();
  }

  public double millisAt(double percentile) {
    return micros.getValueAtPercentile(percentile) / 1e3;
  }

  public double serverMicrosPerMove() {
    return serverCpu.toNanos() / 1e3 / micros.getTotalCount();
  }

  public double ownCores() {
    return (double) ownCpu.toNanos() / time.toNanos();
  }

  @Override
  public String toString() {
    return "%,.0f moves/s, p50 %.1f ms, p99 %.1f ms, worst %.0f ms; server %.0f us a move; generator %.2f cores"
        .formatted(
            movesPerSecond(),
            millisAt(50),
            millisAt(99),
            millisAt(100),
            serverMicrosPerMove(),
            ownCores());
  }
}
