package dev.gridlog.cli;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MINUTES;

import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Form;
import dev.gridlog.limits.Environment;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.client.GridlogClient;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import dev.gridlog.state.seats.SeatCommand;
import dev.gridlog.store.Store;
import dev.gridlog.store.sqlite.SqliteStore;
import dev.gridlog.store.sqlite.WorkFolder;
import dev.gridlog.text.TypedLine;
import dev.gridlog.web.WebServer;
import dev.gridlog.web.http.Settings;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Uses each part of a server, on a throwaway one on loopback, so that the JVM has loaded its
 * classes and begun to compile them.
 */
final class TrialPlay {
  private TrialPlay() {}

  /** Each game is played so many times. */
  static void run(Games games, int times) throws IOException {
    Environment environment = Environment.real();
    try (WorkFolder folder = WorkFolder.temporary();
        Store store = SqliteStore.open(folder.path())) {
      List<ServerMessage.Welcome> seats = new ArrayList<>();
      try (WebServer server = serve(Node.start(games, store, environment))) {
        for (int i = 0; i < times; i++) {
          games
              .all()
              .forEach(type -> seats.add(play(server, games, type, store.snapshots().interval())));
        }
        URI.create("http://127.0.0.1:" + server.port()).toURL().openStream().close();
      }
      // A second server has to open the games from their snapshots.
      try (WebServer server = serve(Node.start(games, store, environment))) {
        seats.forEach(seat -> enter(server, resumptionOf(seat)).close());
      }
    }
  }

  private static Request resumptionOf(ServerMessage.Welcome seat) {
    return Request.of("join")
        .with("session", requireNonNull(seat.session()))
        .with("token", requireNonNull(seat.token()))
        .with("pending", List.of("unanswered"));
  }

  private static WebServer serve(Node node) throws IOException {
    return WebServer.start(() -> node, Settings.onLoopback());
  }

  /** Tries each quick command's example, and then chats until a snapshot is due. */
  private static ServerMessage.Welcome play(
      WebServer server, Games games, GameType type, int events) {
    try (GridlogClient client = enter(server, Request.of("create").with("game", type.name()))) {
      List<Request> requests = new ArrayList<>();
      for (Form<?> form : type.commands().values()) {
        CommandType about = form.about();
        if (!about.slow()
            && !about.hostOnly()
            && !SeatCommand.class.isAssignableFrom(form.type())) {
          TypedLine line = new TypedLine(form.name() + " " + about.example(), games);
          requests.add(new Request(form.name(), null, line.fieldsFor(form)));
        }
      }
      requests.addAll(Collections.nCopies(events, Request.of("chat").with("text", "hello")));
      List<CompletableFuture<ServerMessage.Ack>> answers =
          requests.stream().map(client::send).toList();
      answers.forEach(answer -> answer.exceptionally(refused -> null).join());
      return client.welcome();
    }
  }

  private static GridlogClient enter(WebServer server, Request request) {
    URI address = URI.create("ws://127.0.0.1:" + server.port() + "/ws");
    return GridlogClient.enter(address, request, message -> {}).orTimeout(1, MINUTES).join();
  }
}
