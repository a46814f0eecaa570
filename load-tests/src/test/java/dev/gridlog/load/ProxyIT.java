package dev.gridlog.load;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Proxy;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The manual's proxy configurations, with TLS, in front of the real jar. */
class ProxyIT {
  @ParameterizedTest
  @EnumSource
  void aGameIsPlayedAndImportedThroughIt(Proxy proxy) throws IOException {
    Tools.require(proxy.name().toLowerCase(Locale.ROOT), "openssl", "curl");
    try (Rig rig = new Rig()) {
      Path keys = rig.newFolder("keys");
      String certificate = keys.resolve("fullchain.pem").toString();
      Rig.run(
          "openssl",
          "req",
          "-x509",
          "-newkey",
          "rsa:2048",
          "-nodes",
          "-subj",
          "/CN=localhost",
          "-addext",
          "subjectAltName=IP:127.0.0.1",
          "-keyout",
          keys.resolve("privkey.pem").toString(),
          "-out",
          certificate);
      ServerProcess server =
          new GridlogProcess(rig).with("--trust-proxy", true).with("--rate-limit", "on").started();
      String site = "https://127.0.0.1:" + proxy.start(rig, List.of(server.port()), keys);
      List<String> curl =
          List.of(
              "curl",
              "-si",
              "--http1.1",
              "--noproxy",
              "*",
              "--cacert",
              certificate,
              "-H",
              "Origin: " + site);
      Path padded = keys.resolve("padded.gridlog");
      String session =
          server.post("/api/sessions", Map.of("game", "jigsaw")).get("session").asText();
      Files.writeString(
          padded,
          server.get("/api/sessions/" + session + "/export").body() + " \n".repeat(1_000_000));

      assertThat(run(curl, site + "/"))
          .contains("200 OK")
          .containsIgnoringCase("Content-Security-Policy");
      for (String path : List.of("/metrics", "/metrics/", "//metrics", "/%6Detrics/?x")) {
        assertThat(run(curl, site + path)).as(path).contains("404 Not Found");
      }
      assertThat(run(curl, "--data-binary", "@" + padded, site + "/api/import"))
          .contains("201 Created");
      assertThat(playOverTls(site, certificate)).contains("\"type\":\"welcome\"");
    }
  }

  private static String run(List<String> program, String... more) throws IOException {
    return Rig.run(Stream.concat(program.stream(), Stream.of(more)).toArray(String[]::new));
  }

  private static String playOverTls(String site, String certificate) throws IOException {
    CompletableFuture<String> reply = new CompletableFuture<>();
    WebSocket.Listener listener =
        new WebSocket.Listener() {
          @Override
          public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            reply.complete(text.toString());
            return null;
          }
        };
    WebSocket socket =
        HttpClient.newBuilder()
            .sslContext(trusting(certificate))
            .build()
            .newWebSocketBuilder()
            .header("Origin", site)
            .buildAsync(URI.create(site.replace("https", "wss") + "/ws"), listener)
            .join();
    socket.sendText("create jigsaw 2x2", true).join();
    return reply.orTimeout(30, SECONDS).join();
  }

  private static SSLContext trusting(String certificate) throws IOException {
    try (InputStream pem = Files.newInputStream(Path.of(certificate))) {
      KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
      trusted.load(null);
      trusted.setCertificateEntry(
          "proxy", CertificateFactory.getInstance("X.509").generateCertificate(pem));
      TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
      trust.init(trusted);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return context;
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }
}
