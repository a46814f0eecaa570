package dev.gridlog.load.rig;

import static java.util.concurrent.TimeUnit.MINUTES;

import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.client.GridlogClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The built jar. Until it is told otherwise, it has a SQLite store of its own, and no rates. */
public final class GridlogProcess extends ServerProcess {
  private final Path folder;
  private Path jar = builtJar();
  private boolean hasOptions = true;
  private final List<String> tracer = new ArrayList<>();
  private final List<String> javaOptions = new ArrayList<>();
  private final Map<String, String> flags = new LinkedHashMap<>();

  public GridlogProcess(Rig rig) throws IOException {
    super(rig);
    folder = rig.newFolder("gridlog");
    withJava("-XX:+ExitOnOutOfMemoryError");
    javaOptions.addAll(
        Stream.of(System.getProperty("server.options", "").split(" ", -1))
            .filter(it -> !it.isEmpty())
            .toList());
    with("--host", "127.0.0.1").with("--port", port()).with("--data", data());
    with("--rate-limit", "off");
  }

  /** Has the launcher make the archive of classes that it starts a server from. */
  public static void archiveClasses() throws IOException {
    Rig.run(Rig.inRepository("gridlog").toString(), "serve", "--help");
  }

  /** Where its SQLite store is. */
  public Path data() {
    return folder.resolve("data");
  }

  public GridlogProcess with(String flag, Object value) {
    flags.put(flag, value.toString());
    return this;
  }

  public GridlogProcess withJava(String... options) {
    javaOptions.addAll(List.of(options));
    return this;
  }

  /** As {@code java -jar} alone starts it. */
  public GridlogProcess withoutJvmOptions() {
    hasOptions = false;
    return this;
  }

  public static Path builtJar() {
    return Rig.inRepository(System.getProperty("server.jar", "server/target/gridlog.jar"));
  }

  /** From its next start on. */
  public GridlogProcess withJar(Path other) {
    jar = other;
    return this;
  }

  public GridlogProcess under(String... command) {
    tracer.addAll(List.of(command));
    return this;
  }

  public GridlogProcess started() throws IOException {
    start();
    return this;
  }

  @Override
  List<String> command() {
    List<String> command = new ArrayList<>(tracer);
    command.add(Rig.jdkTool("java"));
    if (hasOptions) {
      command.add("@" + Rig.inRepository("deploy/jvm.options"));
    }
    Path archive = Rig.inRepository("server/target").resolve("gridlog.jsa");
    if (archive.toFile().length() > 0 && jar.equals(archive.resolveSibling("gridlog.jar"))) {
      command.add("-XX:SharedArchiveFile=" + archive);
    }
    command.addAll(javaOptions);
    command.addAll(List.of("-jar", jar.toString(), "serve"));
    flags.forEach((flag, value) -> command.add(flag + "=" + value));
    return command;
  }

  /** What {@code gridlog verify} says of its SQLite store. It throws if that finds damage. */
  public String verify() throws IOException {
    return Rig.run(
        Rig.jdkTool("java"), "-jar", jar.toString(), "verify", "--data", data().toString());
  }

  /** The sum of the series whose lines in {@code /metrics} begin so. */
  public double metric(String start) {
    return get("/metrics")
        .body()
        .lines()
        .filter(line -> line.startsWith(start))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }

  /** Stops the server for a full collection. */
  public long liveHeapBytes() throws IOException {
    Rig.run(Rig.jdkTool("jcmd"), Long.toString(pid()), "GC.run");
    return (long) metric("jvm_memory_used_bytes{area=\"heap\"");
  }

  /** Takes a seat, or watches, by way of the published client. */
  public static GridlogClient enter(int port, Request request) {
    return GridlogClient.enter(URI.create("ws://127.0.0.1:" + port + "/ws"), request, message -> {})
        .orTimeout(1, MINUTES)
        .join();
  }
}
