package dev.gridlog.limits;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.VMOption;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/**
 * How much heap the server counts on. Left to itself the JVM takes up to a quarter of the machine,
 * and a jar cannot tell it otherwise, so a server whose heap nobody has sized holds itself small.
 */
public final class Heap {
  /** The same as in {@code jvm.options}. */
  private static final long USUAL_BYTES = 288L << 20;

  private static final int NEARLY_FULL_PERCENT = 80;
  private static final long CHECK_MILLIS = 50;
  private static final long MOST_BYTES = Runtime.getRuntime().maxMemory();
  private static final boolean IS_UNSIZED = MOST_BYTES > USUAL_BYTES && isUnsized();

  private Heap() {}

  private static HotSpotDiagnosticMXBean flags() {
    return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
  }

  private static boolean isUnsized() {
    return flags() != null
        && flags().getVMOption("UseG1GC").getValue().equals("true")
        && Stream.of("MaxHeapSize", "MaxRAMPercentage", "MaxRAM", "InitialHeapSize")
            .map(name -> flags().getVMOption(name).getOrigin())
            .allMatch(it -> it == VMOption.Origin.DEFAULT || it == VMOption.Origin.ERGONOMIC);
  }

  public static long bytes() {
    return IS_UNSIZED ? USUAL_BYTES : MOST_BYTES;
  }

  /** Only a full collection has G1 give back what it has grown by. */
  @SuppressWarnings("FutureReturnValueIgnored") // It runs until the process ends.
  public static void keepSmall() {
    if (!IS_UNSIZED) {
      return;
    }
    flags().setVMOption("MinHeapFreeRatio", "10");
    flags().setVMOption("MaxHeapFreeRatio", "45");
    long[] allowed = {USUAL_BYTES};
    Executors.newSingleThreadScheduledExecutor(Environment.daemons("heap"))
        .scheduleWithFixedDelay(
            () -> {
              if (Runtime.getRuntime().totalMemory() > allowed[0]) {
                System.gc();
                // What is alive may need more, and then collecting again would gain nothing.
                allowed[0] = Math.max(USUAL_BYTES, Runtime.getRuntime().totalMemory() / 10 * 11);
              }
            },
            0,
            CHECK_MILLIS,
            MILLISECONDS);
  }

  /** For a library whose memory cannot be told beforehand. It refuses before the heap runs out. */
  public static void requireRoom() {
    if (isNearlyFull()) {
      System.gc();
      if (isNearlyFull()) {
        throw Memory.shortage();
      }
    }
  }

  private static boolean isNearlyFull() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()
        > MOST_BYTES / 100 * NEARLY_FULL_PERCENT;
  }
}
