package dev.gridlog.bench;

import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.generator.Generator;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The spread of times to make one puzzle, with a new seed each time. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 3)
@Measurement(iterations = 1, time = 15)
@Fork(1)
public class KakuroGenerating {
  @Param({"13x13", "25x25"})
  public String size = "";

  @Param({"any", "easy", "medium", "hard", "expert"})
  public String level = "";

  private long seed;

  @Benchmark
  public Generator.Made generate() {
    Level wanted = level.equals("any") ? null : Level.valueOf(level.toUpperCase(Locale.ROOT));
    return new Generator(++seed).next(Generator.size(size), wanted, () -> {});
  }
}
