package dev.gridlog.cli;

import dev.gridlog.game.Quote;
import dev.gridlog.session.Environment;
import dev.gridlog.session.Sessions;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.StoreException;
import dev.gridlog.web.WebServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
  private static final Executor OWN_THREAD = task -> new Thread(task, "starting").start();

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

  @Mixin StoreOptions where = new StoreOptions();

  @Option(
      names = "--rate-limit",
      paramLabel = "on|off",
      defaultValue = "${env:GRIDLOG_RATE_LIMIT:-on}",
      description = "Whether to limit rates, and each address. Default: ${DEFAULT-VALUE}")
  Switch rateLimit;

  @Option(
      names = "--words",
      paramLabel = "FILE",
      defaultValue = "${env:GRIDLOG_WORDS}",
      description = Words.HELP)
  @Nullable String words;

  @Option(
      names = "--allow-origin",
      paramLabel = "URL",
      split = ",",
      defaultValue = "${env:GRIDLOG_ALLOW_ORIGIN}",
      description = "Another site whose pages may use this server, such as https://club.example.")
  List<String> allowedOrigins = new ArrayList<>();

  @Option(
      names = "--trust-proxy",
      defaultValue = "${env:GRIDLOG_TRUST_PROXY:-false}",
      description = "Take each client's address from X-Forwarded-For.")
  boolean trustProxy;

  @Option(
      names = "--erase-after",
      paramLabel = "AGE",
      converter = Age.class,
      defaultValue = "${env:GRIDLOG_ERASE_AFTER}",
      description = "Erase games that have been idle this long, such as 90d. Default: never")
  @Nullable Duration eraseAfter;

  @Override
  public Integer call() throws InterruptedException {
    if (port < 0 || port > MAX_PORT) {
      throw new ParameterException(
          spec.commandLine(), "--port must be from 0 to " + MAX_PORT + ", not " + port);
    }
    for (String origin : allowedOrigins) {
      if (!origin.strip().matches("(?i)https?://[^/*\\s]+/?")) {
        throw new ParameterException(
            spec.commandLine(),
            "--allow-origin must be a scheme and a host, such as https://club.example, not "
                + Quote.of(origin));
      }
    }
    try {
      start();
    } catch (IOException e) {
      spec.commandLine().getErr().println("gridlog: " + e.getMessage());
      return Gridlog.BAD_INPUT;
    }
    // Only a signal ends the server, by way of the shutdown hook.
    new CountDownLatch(1).await();
    return 0;
  }

  private void start() throws IOException {

    Words checked = new Words(words);
    // First, as SLF4J complains if two threads meet it at once.
    Logger log = LoggerFactory.getLogger(ServeCommand.class);
    // Each of the three takes most of a second to load, so they load side by side.
    CompletableFuture<EventStore> opening =
        CompletableFuture.supplyAsync(where.location()::open, OWN_THREAD);
    CompletableFuture<Sessions> making =
        CompletableFuture.supplyAsync(() -> Games.forServer(checked), OWN_THREAD)
            .thenCombine(opening, (games, logs) -> new Sessions(games, logs, Environment.real()));
    WebServer server = listen(making, opening);
    Sessions sessions = StoreException.await(making);
    EventStore store = opening.join();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, store, log), "shutdown"));
    PrintWriter out = spec.commandLine().getOut();
    Addresses.describe(host, server.port()).forEach(out::println);
    out.println("Games are kept in " + where.location() + ". Ctrl+C stops the server.");
    out.flush();

    if (eraseAfter != null) {
      sessions.janitor(eraseAfter).start();
    }
  }

  private WebServer listen(
      CompletableFuture<Sessions> sessions, CompletableFuture<EventStore> store)
      throws IOException {
    WebServer.Settings settings =
        new WebServer.Settings(
            host,
            port,
            rateLimit == Switch.ON,
            allowedOrigins,
            trustProxy,
            WebServer.Settings.connectionsForHeap(),
            WebServer.Settings.PING_INTERVAL);
    try {
      return WebServer.start(sessions::join, settings);
    } catch (IOException e) {
      StoreException.await(store).close();
      throw e;
    }
  }

  private static void stop(WebServer server, EventStore store, Logger log) {
    server.close();
    store.close();
    log.info("Stopped");
  }
}
