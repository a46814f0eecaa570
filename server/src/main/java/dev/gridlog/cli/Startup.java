package dev.gridlog.cli;

import dev.gridlog.cli.options.StoreLocation;
import dev.gridlog.game.GamePlugin;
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
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings a server up, and has it stop with the process.
 *
 * @param dbListen another address of the database, to hear other nodes through
 * @param maxStore in bytes
 * @param eraseAfter absent if games are kept for ever
 */
record Startup(
    List<GamePlugin> plugins,
    Settings settings,
    StoreLocation location,
    @Nullable String dbListen,
    long maxStore,
    boolean takesUploads,
    boolean warmsUp,
    @Nullable Duration eraseAfter) {

  private static final int WARM_UP_ROUNDS = 3;
  private static final Executor OWN_THREAD = task -> new Thread(task, "starting").start();

  /** Made before any other thread starts, as SLF4J complains if two meet it at once. */
  private static final Logger LOG = LoggerFactory.getLogger(Startup.class);

  /** Returns once the server listens, and has told {@code out} where. */
  void run(PrintWriter out) throws IOException {
    plugins.forEach(GamePlugin::beforeServing);
    // The store, the games and Jetty each take most of a second to load, so they load side by side.
    CompletableFuture<Store> opening = CompletableFuture.supplyAsync(this::openStore, OWN_THREAD);
    CompletableFuture<Node> making =
        CompletableFuture.supplyAsync(this::loadGames, OWN_THREAD)
            .thenCombine(
                opening,
                (games, store) -> Node.start(games, store, Environment.real(), takesUploads));
    if (warmsUp) {
      warmUp(StoreException.await(making));
    }
    WebServer server = listen(making, opening);
    Node node = StoreException.await(making);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, node.store()), "shutdown"));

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

  private Store openStore() {
    Store store = location.open(dbListen);
    store.upkeep().capAt(maxStore);
    return store;
  }

  private Games loadGames() {
    Games games = new Games(plugins);
    games.all().forEach(GameType::prepareToOpen);
    return games;
  }

  /** A node that other nodes' players may land on at any moment must not be slow for them. */
  private static void warmUp(Node node) {
    try {
      TrialPlay.run(node.games(), WARM_UP_ROUNDS);
      // The trial has a store of its own, so this opens the real one's connections.
      node.store().health().get().thenCompose(done -> node.store().catalog().after(0, 1)).join();
    } catch (IOException | RuntimeException e) {
      LOG.warn("Warming up failed, so the first moves may be slow: {}", e.toString());
    }
  }

  private WebServer listen(CompletableFuture<Node> node, CompletableFuture<Store> store)
      throws IOException {
    try {
      return WebServer.start(node::join, settings);
    } catch (IOException e) {
      StoreException.await(store).close();
      throw e;
    }
  }

  private static void stop(WebServer server, Store store) {
    server.close();
    store.close();
    LOG.info("Stopped");
  }
}
