package dev.gridlog.cli;

import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.session.Environment;
import dev.gridlog.session.Sessions;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.SqliteStore;
import dev.gridlog.store.StoreException;
import dev.gridlog.web.WebServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "serve",
    description = "Runs the server until it is stopped.",
    footer = "%nEach option is also an environment variable, such as GRIDLOG_RATE_LIMIT.",
    sortOptions = false)
final class ServeCommand implements Callable<Integer> {
  private static final int MAX_PORT = 65_535;

  enum Switch {
    ON,
    OFF
  }

  @Spec CommandSpec spec;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      defaultValue = "${env:GRIDLOG_HOST:-127.0.0.1}",
      description = "Where to listen; 0.0.0.0 lets your network in. Default: ${DEFAULT-VALUE}")
  String host;

  @Option(
      names = "--port",
      paramLabel = "PORT",
      defaultValue = "${env:GRIDLOG_PORT:-7070}",
      description = "0 picks a free port. Default: ${DEFAULT-VALUE}")
  int port;

  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      defaultValue = "${env:GRIDLOG_DATA:-./data}",
      description = "Where the games are kept. Default: ${DEFAULT-VALUE}")
  Path data;

  @Option(
      names = "--rate-limit",
      paramLabel = "on|off",
      defaultValue = "${env:GRIDLOG_RATE_LIMIT:-on}",
      description = "Whether to limit how fast a connection sends. Default: ${DEFAULT-VALUE}")
  Switch rateLimit;

  @Option(
      names = "--words",
      paramLabel = "FILE",
      defaultValue = "${env:GRIDLOG_WORDS}",
      description = Words.HELP)
  @Nullable String words;

  @Override
  public Integer call() throws InterruptedException {
    if (port < 0 || port > MAX_PORT) {
      throw new ParameterException(
          spec.commandLine(), "--port must be from 0 to " + MAX_PORT + ", not " + port);
    }
    try {
      start();
    } catch (StoreException | IOException e) {
      spec.commandLine().getErr().println("gridlog: " + e.getMessage());
      return Gridlog.BAD_INPUT;
    }
    // Only a signal ends the server, by way of the shutdown hook.
    new CountDownLatch(1).await();
    return 0;
  }

  private void start() throws IOException {
    CompletableFuture<Words> list = new CompletableFuture<>();
    CompletableFuture<Vocabulary> vocabulary = list.thenApplyAsync(it -> new Vocabulary(it.load()));
    Words checked = new Words(words);
    EventStore store = SqliteStore.open(data);
    WebServer server;
    try {
      server =
          WebServer.start(
              new Sessions(Games.all(vocabulary::join), store, Environment.real()),
              new WebServer.Settings(
                  host, port, rateLimit == Switch.ON, WebServer.Settings.PING_INTERVAL));
    } catch (IOException e) {
      store.close();
      throw e;
    }
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, store), "shutdown"));
    PrintWriter out = spec.commandLine().getOut();
    Addresses.describe(host, server.port()).forEach(out::println);
    out.println(
        "Games are kept in " + data.toAbsolutePath().normalize() + ". Ctrl+C stops the server.");
    out.flush();
    // Only now, so that loading words does not hold up the start.
    list.complete(checked);
  }

  private static void stop(WebServer server, EventStore store) {
    server.close();
    store.close();
    LoggerFactory.getLogger(ServeCommand.class).info("Stopped");
  }
}
