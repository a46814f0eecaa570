package dev.gridlog.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The built jar, serving on loopback. It comes back on the same port and the same data. */
final class ServerProcess implements AutoCloseable {
  private static final Pattern READY = Pattern.compile("ready at http://127.0.0.1:(\\d+)");

  private final Path jar;
  private final Path folder;
  private @Nullable Process process;
  private String port = "0";

  ServerProcess(Path jar, Path folder) {
    this.jar = jar;
    this.folder = folder;
  }

  /** Returns once the server is listening. */
  void start() throws IOException {
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // SQLite unpacks its library there, and a killed server leaves it behind.
                "-Djava.io.tmpdir=" + folder,
                "-jar",
                jar.toString(),
                "serve",
                "--host=127.0.0.1",
                "--port=" + port,
                "--data=" + folder.resolve("data"),
                "--rate-limit=off")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    BufferedReader out = process.inputReader(UTF_8);
    for (String line; (line = out.readLine()) != null; ) {
      Matcher ready = READY.matcher(line);
      if (ready.find()) {
        port = ready.group(1);
        return;
      }
    }
    throw new IOException("the server did not start from " + jar);
  }

  URI socket() {
    return URI.create("ws://127.0.0.1:" + port + "/ws");
  }

  /** Ends the server as {@code kill -9} does. */
  void kill() {
    if (process != null) {
      process.destroyForcibly().onExit().join();
    }
  }

  @Override
  public void close() {
    kill();
  }
}
