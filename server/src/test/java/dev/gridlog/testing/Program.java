package dev.gridlog.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One run of the built jar. */
public final class Program implements AutoCloseable {
  public static final String JAR = Path.of("target/gridlog.jar").toAbsolutePath().toString();

  private static final Pattern READY = Pattern.compile("ready at http://127.0.0.1:(\\d+)\\S*\\R");

  public final Process process;
  private final Path out;
  private final Path errors;

  public Program(Path folder, Map<String, String> environment, String... arguments)
      throws IOException {
    this(folder, environment, Stream.concat(Stream.of("-jar", JAR), Stream.of(arguments)).toList());
  }

  /** Any other run of Java. */
  public Program(Path folder, Map<String, String> environment, List<String> arguments)
      throws IOException {
    out = Files.createTempFile(folder, "out", ".txt");
    errors = Files.createTempFile(folder, "errors", ".txt");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // So that a test sees what is left in the temporary folder.
    command.addAll(List.of("-Djava.io.tmpdir=" + folder, "-XX:TieredStopAtLevel=1"));
    // The JVM passes over an archive that does not suit it.
    command.addAll(
        List.of("-XX:SharedArchiveFile=" + JAR.replaceFirst("jar$", "jsa"), "-Xlog:cds*=off"));
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    // A developer's own settings must not lead a test to their games.
    builder.environment().keySet().removeIf(name -> name.matches("GRIDLOG_.*|DATABASE_URL"));
    builder.environment().putAll(environment);
    process = builder.redirectOutput(out.toFile()).redirectError(errors.toFile()).start();
  }

  /** Starts a server on any free port, and does not wait for it. */
  public static Program serve(Path folder, String... flags) throws IOException {
    return serve(folder, Map.of(), flags);
  }

  public static Program serve(Path folder, Map<String, String> environment, String... flags)
      throws IOException {
    Stream<String> arguments = Stream.concat(Stream.of("serve", "--port", "0"), Stream.of(flags));
    return new Program(folder, environment, arguments.toArray(String[]::new));
  }

  /** Runs a command to its end, and returns all that it printed. */
  public static String finished(Path folder, int status, String... arguments) throws IOException {
    try (Program run = new Program(folder, Map.of(), arguments)) {
      assertThat(run.exitStatus()).as(run.errors()).isEqualTo(status);
      return run.out() + run.errors();
    }
  }

  /** Waits until the server says that it is ready. */
  public int port() throws IOException {
    await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(20))
        .atMost(60, SECONDS)
        .until(() -> out().contains("Ctrl+C") || !process.isAlive());
    Matcher ready = READY.matcher(out());
    assertThat(ready.find()).as(errors()).isTrue();
    return Integer.parseInt(ready.group(1));
  }

  public int exitStatus() {
    assertThat(process.onExit()).succeedsWithin(60, SECONDS);
    return process.exitValue();
  }

  public String out() throws IOException {
    return Files.readString(out, UTF_8);
  }

  public String errors() throws IOException {
    return Files.readString(errors, UTF_8);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
