package dev.gridlog.protocol.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Route;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Puts a game's {@link Route} in the address of its socket. */
final class Routing {
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private Routing() {}

  /** It never fails: without a route, play is as correct. */
  static CompletableFuture<Optional<String>> routeFor(URI socket, Request entrance) {
    if (hasRoute(socket)) {
      return completedFuture(Optional.empty());
    } else if (entrance.type().equals("create")) {
      return completedFuture(Optional.of(Route.pick(new SecureRandom())));
    }
    return completedFuture(entrance.fields().path("session").asText())
        .thenCompose(
            id ->
                MessageSocket.HTTP.sendAsync(
                    lookUp(socket, id), HttpResponse.BodyHandlers.discarding()))
        .thenApply(answer -> answer.headers().firstValue(Route.HEADER))
        .exceptionally(failure -> Optional.empty());
  }

  private static HttpRequest lookUp(URI socket, String id) {
    URI site = URI.create(socket.toString().replaceFirst("(?i)^ws", "http"));
    return HttpRequest.newBuilder(
            site.resolve("api/sessions/" + URLEncoder.encode(id, UTF_8).replace("+", "%20")))
        .version(HttpClient.Version.HTTP_1_1)
        .method("HEAD", HttpRequest.BodyPublishers.noBody())
        .timeout(PATIENCE)
        .build();
  }

  /** One that the caller has put there stays. */
  static URI withRoute(URI socket, String route) {
    String separator = socket.getRawQuery() == null ? "?" : "&";
    return hasRoute(socket)
        ? socket
        : URI.create(socket + separator + Route.PARAMETER + "=" + URLEncoder.encode(route, UTF_8));
  }

  private static boolean hasRoute(URI socket) {
    return ("&" + socket.getRawQuery()).contains("&" + Route.PARAMETER + "=");
  }
}
