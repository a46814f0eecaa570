package dev.gridlog.load.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/** A temporary folder, and all that was started in it. Closing it, or Ctrl+C, ends them. */
public final class Rig implements AutoCloseable {
  /** For work that blocks while a measurement goes on, and must not wait for a pool. */
  public static final Executor OWN_THREAD = task -> new Thread(task).start();

  private static final Path ROOT =
      Path.of(System.getProperty("gridlog.root", ".")).toAbsolutePath().normalize();

  private final Path folder;
  private final Deque<Runnable> endings = new ArrayDeque<>();
  private final Thread onInterrupt = new Thread(this::endAll);

  public Rig() throws IOException {
    folder = Files.createTempDirectory("gridlog-load-");
    // PostgreSQL and nginx drop to users of their own.
    folder.toFile().setExecutable(true, false);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  public static Path inRepository(String name) {
    Path path = ROOT.resolve(name);
    if (!Files.exists(path)) {
      throw new IllegalStateException(
          path + " is missing; run this from the repository's root, after ./mvnw package");
    }
    return path;
  }

  public Path newFolder(String purpose) throws IOException {
    return Files.createTempDirectory(folder, purpose + "-");
  }

  public synchronized void atTheEnd(Runnable ending) {
    endings.push(ending);
  }

  public static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Runs a program to its end, and returns what it printed. */
  public static String run(String... command) throws IOException {
    return runIn(Path.of("."), command);
  }

  static String runIn(Path folder, String... command) throws IOException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(String.join(" ", command) + " failed: " + output);
    }
    return output;
  }

  /** Runs a system program that returns once it is listening, and leaves a daemon until the end. */
  void startDaemon(Path pidFile, String program, String... arguments) throws IOException {
    Path installed = Path.of("/usr/sbin", program);
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Files.exists(installed) ? installed.toString() : program);
    Path errors = pidFile.resolveSibling("errors");
    Process starting = new ProcessBuilder(command).redirectError(errors.toFile()).start();
    if (starting.onExit().join().exitValue() != 0) {
      throw new IOException(program + " did not start: " + Files.readString(errors));
    }
    atTheEnd(
        () -> {
          try {
            ProcessHandle.of(Long.parseLong(Files.readString(pidFile).strip()))
                .ifPresent(ProcessHandle::destroy);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  static String jdkTool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  private synchronized void endAll() {
    while (!endings.isEmpty()) {
      endings.pop().run();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(onInterrupt);
    endAll();
  }
}
