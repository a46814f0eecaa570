package dev.gridlog.node;

import dev.gridlog.archive.Copies;
import dev.gridlog.archive.Ghosts;
import dev.gridlog.archive.Replays;
import dev.gridlog.archive.Reviews;
import dev.gridlog.archive.upkeep.Eraser;
import dev.gridlog.cluster.Cluster;
import dev.gridlog.connection.Connections;
import dev.gridlog.limits.Environment;
import dev.gridlog.picture.Pictures;
import dev.gridlog.projection.Lobby;
import dev.gridlog.projection.Ranks;
import dev.gridlog.projection.Summaries;
import dev.gridlog.session.SessionCache;
import dev.gridlog.session.TableCodes;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.Games;
import dev.gridlog.store.Store;

/** The parts of a running server, wired to one store. All are thread-safe. */
public record Node(
    Games games,
    Store store,
    Environment environment,
    SessionCache cache,
    SessionDirectory directory,
    Connections connections,
    Replays replays,
    Copies copies,
    Pictures pictures,
    Eraser eraser,
    Lobby lobby,
    TableCodes codes,
    Ghosts ghosts,
    Reviews reviews,
    Ranks ranks) {
  public static Node start(Games games, Store store, Environment local) {
    return start(games, store, local, true);
  }

  public static Node start(Games games, Store store, Environment local, boolean takesUploads) {
    Environment environment = local.withClock(store.otherNodes().clock(local.clock()));
    SessionDirectory directory = new SessionDirectory(games, store, environment);
    SessionCache cache = new SessionCache(directory);
    Replays replays = new Replays(directory, cache);
    Pictures pictures = new Pictures(store, environment, takesUploads);
    Summaries summaries = new Summaries(games, store.events(), environment.sessionMemory());
    if (store.otherNodes().mayExist()) {
      new Cluster(store.otherNodes(), cache, environment.timer()).start();
    }
    return new Node(
        games,
        store,
        environment,
        cache,
        directory,
        new Connections(directory, cache, replays),
        replays,
        new Copies(directory, replays, pictures),
        pictures,
        new Eraser(directory, cache),
        new Lobby(store.catalog(), summaries),
        new TableCodes(directory, cache),
        new Ghosts(directory, replays),
        new Reviews(directory, replays),
        new Ranks(store.dailies()));
  }
}
