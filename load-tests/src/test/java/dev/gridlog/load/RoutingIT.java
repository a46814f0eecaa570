package dev.gridlog.load;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.rig.Database;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Proxy;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Route;
import dev.gridlog.protocol.client.GridlogClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The manual's proxies, hashing on routes. */
class RoutingIT {
  private static final int ROUTES = 200;

  @Test
  void eachGameIsOnOneNodeAndSendsNoNotice() throws IOException {
    Tools.require("nginx", "haproxy", "psql");
    try (Rig rig = new Rig()) {
      Database database = new Database(rig);
      List<GridlogProcess> nodes = new ArrayList<>();
      while (nodes.size() < 2) {
        nodes.add(database.newNode(rig).with("--warm-up", "off").started());
      }
      for (Proxy proxy : Proxy.values()) {
        int port = proxy.start(rig, nodes.stream().map(ServerProcess::port).toList(), null);
        List<GridlogClient> clients = new ArrayList<>();
        for (int game = 0; game < 24; game++) {
          clients.addAll(playOneGame(port));
        }

        assertThat(nodes).allMatch(node -> node.metric("gridlog_connections") > 0);
        assertThat(nodes).allMatch(node -> node.metric("gridlog_notices_sent") == 0);
        clients.forEach(GridlogClient::close);
      }
    }
  }

  private static List<GridlogClient> playOneGame(int port) {
    GridlogClient host = GridlogProcess.enter(port, KakuroSeat.newGame());
    List<GridlogClient> all =
        List.of(
            host,
            GridlogProcess.enter(
                port, Request.of("join").with("session", host.welcome().session())),
            GridlogProcess.enter(
                port, Request.of("watch").with("session", host.welcome().watch())));
    long seq = all.get(1).send(Request.of("chat").with("text", "hello")).join().seq();
    await().pollDelay(0, SECONDS).until(() -> all.stream().allMatch(it -> it.seq() == seq));
    return all;
  }

  @ParameterizedTest
  @EnumSource
  void aNodeThatComesOrGoesMovesOnlyItsShare(Proxy proxy) throws IOException {
    Tools.require(proxy.name().toLowerCase(Locale.ROOT));
    try (Rig rig = new Rig()) {
      List<HttpServer> nodes = new ArrayList<>();
      while (nodes.size() < 4) {
        nodes.add(nodeThatSaysItsPort(rig));
      }
      List<Integer> ports = nodes.stream().map(it -> it.getAddress().getPort()).toList();
      Random random = new Random(1);
      List<String> routes = Stream.generate(() -> Route.pick(random)).limit(ROUTES).toList();
      int ofFour = proxy.start(rig, ports, null);

      List<Integer> onThree = placesOf(routes, proxy.start(rig, ports.subList(0, 3), null));
      List<Integer> onFour = placesOf(routes, ofFour);

      assertThat(
              IntStream.range(0, ROUTES)
                  .filter(i -> !onFour.get(i).equals(onThree.get(i)))
                  .mapToObj(onFour::get))
          .containsOnly(ports.get(3))
          .hasSizeLessThan(ROUTES * 2 / 3);
      nodes.get(3).stop(0);
      assertThat(placesOf(routes, ofFour)).isEqualTo(onThree);
    }
  }

  private static HttpServer nodeThatSaysItsPort(Rig rig) throws IOException {
    HttpServer node =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    node.createContext(
        "/",
        call -> {
          call.getResponseHeaders().add("Port", "" + node.getAddress().getPort());
          call.sendResponseHeaders(204, -1);
          call.close();
        });
    node.start();
    rig.atTheEnd(() -> node.stop(0));
    return node;
  }

  private static List<Integer> placesOf(List<String> routes, int proxy) {
    return routes.stream()
        .map(route -> URI.create("http://127.0.0.1:" + proxy + "/api/x?seq=1&route=" + route))
        .map(address -> ServerProcess.send(HttpRequest.newBuilder(address)).join())
        .map(answer -> Integer.valueOf(answer.headers().firstValue("Port").orElseThrow()))
        .toList();
  }
}
