package dev.gridlog.cli;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.cli.options.AddressOptions;
import dev.gridlog.cli.options.AgeConverter;
import dev.gridlog.cli.options.SizeConverter;
import dev.gridlog.cli.options.StoreLocation;
import dev.gridlog.cli.options.StoreOptions;
import dev.gridlog.cli.options.Variables;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.game.text.Quote;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Heap;
import dev.gridlog.node.Node;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import dev.gridlog.web.WebServer;
import dev.gridlog.web.http.Settings;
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

  private static final int WARM_UP_ROUNDS = 3;
  private static final Executor OWN_THREAD = task -> new Thread(task, "starting").start();

  enum Switch {
    ON,
    OFF
  }

  @Spec CommandSpec spec;

  @Mixin AddressOptions address = new AddressOptions();
  @Mixin StoreOptions where = new StoreOptions();

  @Option(
      names = "--db-listen",
      paramLabel = "URL",
      defaultValue = "${env:GRIDLOG_DB_LISTEN}",
      description = "The same database with no pooler between, to hear other nodes through.")
  @Nullable String dbListen;

  @Option(
      names = "--warm-up",
      paramLabel = "on|off",
      defaultValue = "${env:GRIDLOG_WARM_UP}",
      description =
          "Whether to play for a few seconds before listening. Default: on with PostgreSQL")
  @Nullable Switch warmUp;

  @Option(
      names = "--rate-limit",
      paramLabel = "on|off",
      defaultValue = "${env:GRIDLOG_RATE_LIMIT:-on}",
      description = "Whether to limit rates, and each address. Default: ${DEFAULT-VALUE}")
  Switch rateLimit;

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
      converter = AgeConverter.class,
      defaultValue = "${env:GRIDLOG_ERASE_AFTER}",
      description = "Erase games that have been idle this long, such as 90d. Default: never")
  @Nullable Duration eraseAfter;

  @Option(
      names = "--uploads",
      paramLabel = "on|off",
      defaultValue = "${env:GRIDLOG_UPLOADS:-on}",
      description = "Whether players may bring their own pictures. Default: ${DEFAULT-VALUE}")
  Switch uploads;

  @Option(
      names = "--create-key",
      paramLabel = "SECRET",
      defaultValue = "${env:GRIDLOG_CREATE_KEY}",
      description =
          "Only those who know it can start, import or upload. Anyone with a link still plays.")
  @Nullable String createKey;

  @Option(
      names = "--max-store",
      paramLabel = "SIZE",
      converter = SizeConverter.class,
      defaultValue = "${env:GRIDLOG_MAX_STORE}",
      description =
          "Refuse new games once the store is this large, such as 2GB. Running ones go on.")
  @Nullable Long maxStore;

  private final List<GamePlugin> plugins;

  ServeCommand(List<GamePlugin> plugins) {
    this.plugins = plugins;
  }

  @Override
  public Integer call() throws InterruptedException {
    createKey = Variables.exact(spec, "--create-key");
    dbListen = Variables.exact(spec, "--db-listen");
    if (createKey != null && !createKey.matches("[ -~]*[!-~][ -~]*")) {
      throw new ParameterException(
          spec.commandLine(),
          "--create-key must be some ASCII text; leave it out to let anyone start games");
    }
    for (String origin : allowedOrigins) {
      if (!origin.strip().matches("(?i)https?://[^/*\\s]+/?")) {
        throw new ParameterException(
            spec.commandLine(),
            "--allow-origin must be a scheme and a host, such as https://club.example, not "
                + Quote.of(origin));
      }
    }
    Settings settings =
        new Settings(
            address.host,
            address.port(),
            address.basePath(),
            rateLimit == Switch.ON,
            allowedOrigins,
            trustProxy,
            createKey == null ? null : createKey.strip(),
            Settings.connectionsForHeap(),
            Settings.PING_INTERVAL);
    try {
      start(settings);
    } catch (IOException e) {
      Gridlog.complain(spec.commandLine(), e);
      return ExitStatus.BAD_INPUT;
    }
    // Only a signal ends the server, by way of the shutdown hook.
    new CountDownLatch(1).await();
    return 0;
  }

  private void start(Settings settings) throws IOException {

    // First, as SLF4J complains if two threads meet it at once.
    Logger log = LoggerFactory.getLogger(ServeCommand.class);
    plugins.forEach(GamePlugin::beforeServing);
    // Each of the three takes most of a second to load, so they load side by side.
    StoreLocation location = where.location();
    CompletableFuture<Store> opening =
        CompletableFuture.supplyAsync(() -> open(location), OWN_THREAD);
    CompletableFuture<Node> making =
        CompletableFuture.supplyAsync(this::loadGames, OWN_THREAD)
            .thenCombine(
                opening,
                (games, logs) -> Node.start(games, logs, Environment.real(), uploads == Switch.ON));
    if (warmUp == null ? location.database() != null : warmUp == Switch.ON) {
      warmUp(StoreException.await(making), log);
    }
    WebServer server = listen(settings, making, opening);
    Node node = StoreException.await(making);
    Store store = opening.join();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, store, log), "shutdown"));
    PrintWriter out = spec.commandLine().getOut();
    Addresses.describe(settings.host(), server.port(), settings.basePath()).forEach(out::println);
    out.println("Games are kept in " + location + ". Ctrl+C stops the server.");
    out.flush();

    node.pictures().keepErasingUnused();
    node.eraser().keepSweeping();
    Heap.keepSmall();
    if (eraseAfter != null) {
      node.eraser().keepErasing(eraseAfter);
    }
  }

  private Store open(StoreLocation location) {
    Store store = location.open(dbListen);
    store.upkeep().capAt(requireNonNullElse(maxStore, Long.MAX_VALUE));
    return store;
  }

  private Games loadGames() {
    Games games = new Games(plugins);
    games.all().forEach(GameType::prepareToOpen);
    return games;
  }

  /** A node that other nodes' players may land on at any moment must not be slow for them. */
  private static void warmUp(Node node, Logger log) {
    try {
      TrialPlay.run(node.games(), WARM_UP_ROUNDS);
      // The trial has a store of its own, so this opens the real one's connections.
      node.store().health().get().thenCompose(done -> node.store().catalog().after(0, 1)).join();
    } catch (IOException | RuntimeException e) {
      log.warn("Warming up failed, so the first moves may be slow: {}", e.toString());
    }
  }

  private static WebServer listen(
      Settings settings, CompletableFuture<Node> node, CompletableFuture<Store> store)
      throws IOException {
    try {
      return WebServer.start(node::join, settings);
    } catch (IOException e) {
      StoreException.await(store).close();
      throw e;
    }
  }

  private static void stop(WebServer server, Store store, Logger log) {
    server.close();
    store.close();
    log.info("Stopped");
  }
}
