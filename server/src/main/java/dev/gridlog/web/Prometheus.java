package dev.gridlog.web;

import io.javalin.http.Context;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.List;
import java.util.function.Supplier;

/** {@code /metrics}: all that is in Micrometer's global registry, and the JVM's own figures. */
final class Prometheus implements AutoCloseable {
  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private boolean hasJvmFigures;

  Prometheus() {
    Metrics.addRegistry(registry);
  }

  void gauge(String name, String description, Supplier<Number> value) {
    Gauge.builder(name, value).description(description).register(registry);
  }

  void scrape(Context http) {
    addJvmFigures();
    http.contentType("text/plain; version=0.0.4; charset=utf-8").result(registry.scrape());
  }

  /** Not at the start, which loading JMX would slow. */
  private synchronized void addJvmFigures() {
    if (!hasJvmFigures) {
      hasJvmFigures = true;
      List.of(
              new JvmMemoryMetrics(),
              new JvmThreadMetrics(),
              new FileDescriptorMetrics(),
              new ProcessorMetrics())
          .forEach(figures -> figures.bindTo(registry));
    }
  }

  @Override
  public void close() {
    Metrics.removeRegistry(registry);
    registry.close();
  }
}
