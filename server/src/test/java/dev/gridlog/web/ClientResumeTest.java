package dev.gridlog.web;

import static dev.gridlog.testing.Json.json;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.client.GridlogClient;
import io.javalin.Javalin;
import io.javalin.websocket.WsMessageHandler;
import java.net.URI;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Java client against a scripted server, as a real one is busy only at its limits. */
class ClientResumeTest {
  private static final String WELCOME =
      "{'type':'welcome','protocol':1,'session':'s','watch':'w','game':'kakuro','player':'p1','token':'t','seq':2,'head':2,'state':{}}";

  @Test
  void aServerThatKnowsNoBatchesOrRoutesIsAskedWithoutThem() {
    String refusal =
        "{'type':'error','code':'bad_request','message':'\\\"batch\\\" is not a field of join'}";
    Queue<String> queries = new ConcurrentLinkedQueue<>();
    Javalin server =
        serve(
            socket -> {
              queries.add(String.valueOf(socket.queryString()));
              socket.send(json(socket.message().contains("batch") ? refusal : WELCOME).toString());
            });

    try (GridlogClient client = join(server)) {
      assertThat(client.welcome().player()).isEqualTo("p1");
      assertThat(queries).hasSize(2).noneMatch(query -> query.contains("route"));
    } finally {
      server.stop();
    }
  }

  private static Javalin serve(WsMessageHandler script) {
    return Javalin.create(config -> config.routes.ws("/ws", ws -> ws.onMessage(script)))
        .start("127.0.0.1", 0);
  }

  private static GridlogClient join(Javalin server) {
    URI address = URI.create("ws://127.0.0.1:" + server.port() + "/ws");
    return GridlogClient.enter(address, Request.of("join"), message -> {}).join();
  }

  @ParameterizedTest
  @ValueSource(strings = {"busy", "rate_limited", "server_error"})
  void aRefusalThatSaysNothingOfTheSeatKeepsItAndItsMoves(String code) {
    String unavailable = "{'type':'error','code':'unavailable','message':'resume'}";
    Queue<String> replies =
        new ConcurrentLinkedQueue<>(
            List.of(
                WELCOME,
                unavailable,
                unavailable.replace("unavailable", code),
                WELCOME,
                "{'type':'ack','seq':2}"));
    Javalin server =
        serve(
            socket -> {
              String reply = replies.remove();
              socket.send(json(reply).toString());
              if (reply.equals(unavailable)) {
                socket.closeSession();
              }
            });

    try (GridlogClient client = join(server)) {
      assertThat(client.send(Request.of("undo"))).succeedsWithin(20, SECONDS);
      assertThat(replies).isEmpty();
    } finally {
      server.stop();
    }
  }
}
