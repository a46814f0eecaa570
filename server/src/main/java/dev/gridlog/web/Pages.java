package dev.gridlog.web;

import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.staticfiles.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;

/** The browser client: its pages, and the files that they load. */
final class Pages {
  private static final String FOLDER = "/web";

  private static final Map<String, String> PAGES =
      Map.of(
          "/",
          "start.html",
          "/s/{session}",
          "play.html",
          "/w/{watch}",
          "play.html",
          "/r/{id}",
          "replay.html",
          "/editor",
          "editor.html");

  /** A link is a secret, so no other site may learn it, or be asked for anything. */
  private static final Map<String, String> SAFETY_HEADERS =
      Map.of(
          Header.CONTENT_SECURITY_POLICY,
          "default-src 'self'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
          Header.X_CONTENT_TYPE_OPTIONS,
          "nosniff",
          Header.REFERRER_POLICY,
          "no-referrer");

  private Pages() {}

  static void addTo(JavalinConfig config) {
    config.routes.before(http -> SAFETY_HEADERS.forEach(http::header));
    config.staticFiles.add(
        files -> {
          files.hostedPath = "/assets";
          files.directory = FOLDER + "/assets";
          files.location = Location.CLASSPATH;
          // Checked on each use, so that an upgrade never mixes old modules with new ones.
          files.headers = Map.of(Header.CACHE_CONTROL, "no-cache");
        });
    PAGES.forEach(
        (path, file) -> {
          byte[] page = read(file);
          config.routes.get(path, http -> send(http, page));
          config.routes.head(path, http -> send(http, page));
        });
    byte[] notFound = read("not-found.html");
    config.routes.exception(HttpResponseException.class, (noRoute, http) -> miss(http, notFound));
  }

  private static void miss(Context http, byte[] page) {
    if (http.path().startsWith("/api/")) {
      Replies.refuse(http, new Refusal(ErrorCode.NOT_FOUND, "no route has this method and path"));
    } else {
      send(http.status(HttpStatus.NOT_FOUND), page);
    }
  }

  private static void send(Context http, byte[] page) {
    http.contentType("text/html; charset=utf-8")
        .header(Header.CACHE_CONTROL, "no-cache")
        .result(page);
  }

  private static byte[] read(String file) {
    try (InputStream page = Pages.class.getResourceAsStream(FOLDER + "/" + file)) {
      return Objects.requireNonNull(page, file).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
