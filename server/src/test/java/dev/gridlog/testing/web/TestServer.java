package dev.gridlog.testing.web;

import dev.gridlog.limits.Environment;
import dev.gridlog.node.Node;
import dev.gridlog.store.Store;
import dev.gridlog.testing.TestGames;
import dev.gridlog.testing.node.TestStore;
import dev.gridlog.web.WebServer;
import dev.gridlog.web.http.Settings;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;

/** A web server of the {@link TestGames} in the test's own JVM, with real threads and time. */
public final class TestServer implements AutoCloseable {
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  public final Store store;
  private final String basePath;
  private final WebServer web;

  public TestServer(Path folder, Settings settings) throws IOException {
    this(TestStore.openIn(folder), settings);
  }

  /** The store is closed with the server. */
  public TestServer(Store store, Settings settings) throws IOException {
    this.store = store;
    this.basePath = settings.basePath();
    Node node = Node.start(TestGames.ALL, store, Environment.real());
    this.web = WebServer.start(() -> node, settings);
  }

  public int port() {
    return web.port();
  }

  /** Each header is a whole line. */
  public RawSocket connect(String... headers) throws IOException {
    return new RawSocket(basePath + "/ws", port(), headers);
  }

  /** The path is under the base path, the body may be null, and headers are names and values. */
  public HttpResponse<String> call(String method, String path, String body, String... headers)
      throws IOException, InterruptedException {
    return send(
        method,
        path,
        body == null ? BodyPublishers.noBody() : BodyPublishers.ofString(body),
        headers);
  }

  public HttpResponse<String> post(String path, byte[] body)
      throws IOException, InterruptedException {
    return send("POST", path, BodyPublishers.ofByteArray(body));
  }

  private HttpResponse<String> send(
      String method, String path, BodyPublisher body, String... headers)
      throws IOException, InterruptedException {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port() + basePath + path))
            .method(method, body);
    if (headers.length > 0) {
      request.headers(headers);
    }
    return HTTP.send(request.build(), BodyHandlers.ofString());
  }

  @Override
  public void close() {
    web.close();
    store.close();
  }
}
