package dev.gridlog.load.speed;

import dev.gridlog.load.rig.GridlogProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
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
    REVIEW,
    MEMORY,
    START,
    NODES,
    /** The works that most changes bear on, once each and briefly. */
    QUICK
  }

  private static final List<Work> QUICK_WORKS =
      List.of(Work.FLAT_OUT, Work.FIXED_RATE, Work.RESUMING, Work.LONG_LOG);

  @Parameters(paramLabel = "WORK", description = "Any of ${COMPLETION-CANDIDATES}.")
  List<Work> works = List.copyOf(EnumSet.complementOf(EnumSet.of(Work.QUICK)));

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
    GridlogProcess.archiveClasses();
    Plan plan = new Plan(runs, seconds(warmUp), seconds(time), shrink);
    Report report = new Report();
    for (Work work : works) {
      measure(work, plan, report);
    }
    report.writeTo(out);
    return 0;
  }

  private static void measure(Work work, Plan plan, Report report) throws IOException {
    switch (work) {
      case QUICK -> {
        for (Work each : QUICK_WORKS) {
          measure(each, new Plan(1, seconds(16), seconds(5), plan.shrink()), report);
        }
      }
      case FLAT_OUT -> new PeerComparison(plan, report).flatOut();
      case FIXED_RATE -> new PeerComparison(plan, report).fixedRate();
      case CONNECTIONS -> new PeerComparison(plan, report).manyConnections();
      case SPECTATORS -> new ManyClients(plan, report).spectators();
      case RESUMING -> new ManyClients(plan, report).resuming();
      case MIXED -> new ManyClients(plan, report).mixed();
      case CLASS_REPLAY -> new ClassReplay(plan, report).measure();
      case REVIEW -> new ReviewTime(plan, report).measure();
      case MEMORY -> new PeakMemory(plan, report).measure();
      case LONG_LOG -> new LongLog(plan, report).measure();
      case MANY_SESSIONS -> new StoreSize(plan, report).manySessions();
      case START -> new StoreSize(plan, report).start();
      case NODES -> new Nodes(plan, report).measure();
    }
  }

  static Duration seconds(double seconds) {
    return Duration.ofMillis((long) (seconds * 1e3));
  }
}
