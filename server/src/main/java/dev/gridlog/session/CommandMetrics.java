package dev.gridlog.session;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.gridlog.protocol.ErrorCode;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.stream.LongStream;

/** What sessions tell the metrics. No label holds anything that a user chose. */
public final class CommandMetrics {
  private static final Counter DONE = commands("ok");
  private static final Counter DUPLICATE = commands("duplicate");
  private static final Timer LATENCY =
      Timer.builder("gridlog.command.latency")
          .description("From reading a command to sending its ack")
          .serviceLevelObjectives(
              LongStream.of(1, 2, 5, 10, 25, 50, 100, 250, 1_000, 10_000)
                  .mapToObj(Duration::ofMillis)
                  .toArray(Duration[]::new))
          .register(Metrics.globalRegistry);

  private CommandMetrics() {}

  static void acknowledged(long receivedNanos) {
    DONE.increment();
    LATENCY.record(System.nanoTime() - receivedNanos, NANOSECONDS);
  }

  static void duplicate() {
    DUPLICATE.increment();
  }

  public static void refused(ErrorCode code) {
    commands(code.wireName()).increment();
  }

  private static Counter commands(String outcome) {
    return Metrics.counter("gridlog.commands", "outcome", outcome);
  }
}
