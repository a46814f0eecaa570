package dev.gridlog.load.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A missed target is a row in the table. Only a wrong state or a dropped client is a failure. */
@Command(
    name = "speed",
    description = "Measures the speed targets, and writes a table and a chart.")
public final class SpeedRun implements Callable<Integer> {
  enum Work {
    FLAT_OUT,
    FIXED_RATE,
    CONNECTIONS,
    SPECTATORS,
    RESUMING,
    LONG_LOG,
    MANY_SESSIONS,
    MIXED,
    CLASS_REPLAY,
    START,
    NODES
  }

  @Parameters(paramLabel = "WORK", description = "Any of ${COMPLETION-CANDIDATES}.")
  List<Work> works = List.of(Work.values());

  @Option(names = "--runs", description = "Each figure is the median of this many.")
  int runs = 3;

  @Option(names = "--warm-up", paramLabel = "SECONDS")
  double warmUp = 25;

  @Option(names = "--time", paramLabel = "SECONDS")
  double time = 10;

  @Option(names = "--shrink", description = "Divides every count, to try the tool quickly.")
  int shrink = 1;

  @Option(names = "--out", paramLabel = "FOLDER")
  Path out = Path.of("load-tests/target/speed");

  @Override
  public Integer call() throws IOException {
    Plan plan = new Plan(runs, seconds(warmUp), seconds(time), shrink);
    Report report = new Report();
    for (Work work : works) {
      switch (work) {
        case FLAT_OUT -> new Duels(plan, report).flatOut();
        case FIXED_RATE -> new Duels(plan, report).fixedRate();
        case CONNECTIONS -> new Duels(plan, report).manyConnections();
        case SPECTATORS -> new Crowds(plan, report).spectators();
        case RESUMING -> new Crowds(plan, report).resuming();
        case MIXED -> new Crowds(plan, report).mixed();
        case CLASS_REPLAY -> new ClassReplay(plan, report).measure();
        case LONG_LOG -> new Stores(plan, report).longLog();
        case MANY_SESSIONS -> new Stores(plan, report).manySessions();
        case START -> new Stores(plan, report).start();
        case NODES -> new Nodes(plan, report).measure();
      }
    }
    report.writeTo(out);
    return 0;
  }

  static Duration seconds(double seconds) {
    return Duration.ofMillis((long) (seconds * 1e3));
  }
}
