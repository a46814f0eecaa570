package dev.gridlog.load.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.Wire;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A server's process on loopback. It comes back on the same port, and says when it is ready. */
public abstract class ServerProcess {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final int port;
  private @Nullable Process process;

  ServerProcess(Rig rig) throws IOException {
    port = Rig.freePort();
    rig.atTheEnd(this::kill);
  }

  abstract List<String> command();

  /** Returns once the server is listening. */
  public void start() throws IOException {
    process = new ProcessBuilder(command()).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    BufferedReader out = process.inputReader(UTF_8);
    for (String line = out.readLine(); line != null; line = out.readLine()) {
      if (line.contains("ready at")) {
        return;
      }
    }
    throw new IOException("this did not start: " + command());
  }

  public int port() {
    return port;
  }

  public long pid() {
    return requireNonNull(process).pid();
  }

  public boolean isAlive() {
    return process != null && process.isAlive();
  }

  /** As {@code kill -9}. */
  public void kill() {
    if (process != null) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().onExit().join();
    }
  }

  /** Kills the server alone, and waits for its tracer to write the last of its calls. */
  public void killUnderTracer() {
    Process tracer = requireNonNull(process);
    tracer.children().forEach(ProcessHandle::destroyForcibly);
    tracer.onExit().orTimeout(PATIENCE.toSeconds(), SECONDS).join();
  }

  /** Sends SIGTERM, to the server itself if it runs under a tracer, and waits for the end. */
  public void terminate() {
    Process running = requireNonNull(process);
    running.children().findAny().orElse(running.toHandle()).destroy();
    running.onExit().orTimeout(PATIENCE.toSeconds(), SECONDS).join();
  }

  public Duration cpu() {
    return cpuOf(requireNonNull(process).toHandle());
  }

  public static Duration cpuOf(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  public long residentBytes() throws IOException {
    return residentBytesOf(pid());
  }

  /** The most that it has had, on Linux. */
  public long peakResidentBytes() throws IOException {
    return bytesInStatus(pid(), "VmHWM");
  }

  public static long residentBytesOf(long pid) throws IOException {
    return bytesInStatus(pid, "VmRSS");
  }

  private static long bytesInStatus(long pid, String field) throws IOException {
    Path status = Path.of("/proc/" + pid + "/status");
    String kib =
        Files.exists(status)
            ? Files.readString(status).replaceFirst("(?s).*" + field + ":\\s*(\\d+).*", "$1")
            : Rig.run("ps", "-o", "rss=", "-p", Long.toString(pid)).strip();
    return Long.parseLong(kib) * 1024;
  }

  public HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path)).timeout(PATIENCE);
  }

  public static CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
    return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  public HttpResponse<String> get(String path) {
    return send(request(path)).join();
  }

  public JsonNode post(String path, Object json) {
    HttpRequest.Builder request =
        request(path)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(Wire.line(json)));
    return Wire.decodeObject(send(request).join().body().getBytes(UTF_8));
  }
}
