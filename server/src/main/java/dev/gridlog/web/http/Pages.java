package dev.gridlog.web.http;

import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import dev.gridlog.protocol.Refusal;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The browser client: its pages, and the files that they load. They are read as class-path
 * resources, since Jetty's own static files would index the whole jar at every start.
 */
public final class Pages {
  private static final Map<String, String> PAGES =
      Map.ofEntries(
          entry("/", "start.html"),
          entry("/s/{session}", "play.html"),
          entry("/w/{watch}", "play.html"),
          entry("/tv/{id}", "tv.html"),
          entry("/r/{id}", "replay.html"),
          entry("/editor", "editor.html"),
          entry("/solver", "solver.html"));
  private static final Pattern FILE_NAME = Pattern.compile("[\\w-]+(?:/[\\w-]+){0,8}\\.(\\w+)");
  private static final Map<String, String> TYPES =
      Map.ofEntries(
          entry("html", "text/html; charset=utf-8"),
          entry("css", "text/css; charset=utf-8"),
          entry("js", "text/javascript; charset=utf-8"),
          entry("svg", "image/svg+xml"));

  /** A link is a secret, so no other site may learn it, or be asked for anything. */
  private static final Map<String, String> SAFETY_HEADERS =
      Map.ofEntries(
          entry(
              Header.CONTENT_SECURITY_POLICY,
              "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"),
          entry(Header.X_CONTENT_TYPE_OPTIONS, "nosniff"),
          entry(Header.REFERRER_POLICY, "no-referrer"));

  private static final String MESSAGES = "assets/language/messages.js";

  private record Name(String path, String language) {}

  private record Resource(String text, String type, String tag) {}

  private final Map<Name, Resource> read = new ConcurrentHashMap<>();

  public void addTo(RoutesConfig routes) {
    routes.before(http -> SAFETY_HEADERS.forEach(http::header));
    PAGES.forEach(
        (path, file) -> {
          routes.get(path, http -> send(http, file));
          routes.head(path, http -> send(http, file));
        });
    routes.get("/assets/<file>", http -> send(http, "assets/" + http.pathParam("file")));
    routes.exception(HttpResponseException.class, (noRoute, http) -> miss(http));
  }

  private void miss(Context http) {
    if (http.path().startsWith("/api/")) {
      Replies.refuse(http, new Refusal(NOT_FOUND, phrase("no route has this method and path")));
    } else {
      send(http.status(HttpStatus.NOT_FOUND), "not-found.html");
    }
  }

  /** Checked on each use, so that an upgrade never mixes old modules with new ones. */
  private void send(Context http, String path) {
    String language = PageLanguages.ENGLISH;
    if (path.equals(MESSAGES) || path.endsWith(".html")) {
      language = PageLanguages.of(http);
      http.header(Header.VARY, "Accept-Language, Cookie");
    }
    Resource file = read.computeIfAbsent(new Name(path, language), Pages::load);
    if (file == null) {
      miss(http);
      return;
    }
    if (http.status() == HttpStatus.OK) {
      http.header(Header.ETAG, file.tag());
    }
    http.contentType(file.type())
        .header(Header.CACHE_CONTROL, "no-cache")
        .result(file.text().getBytes(UTF_8));
  }

  private static @Nullable Resource load(Name name) {
    Matcher parts = FILE_NAME.matcher(name.path());
    String type = parts.matches() ? TYPES.get(parts.group(1)) : null;
    if (type == null) {
      return null;
    }
    try (InputStream file = Pages.class.getResourceAsStream("/web/" + name.path())) {
      if (file == null) {
        return null;
      }
      String text = inLanguage(name, new String(file.readAllBytes(), UTF_8));
      return new Resource(text, type, "W/\"" + UUID.nameUUIDFromBytes(text.getBytes(UTF_8)) + "\"");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String inLanguage(Name name, String english) {
    if (name.language().equals(PageLanguages.ENGLISH)) {
      return english;
    }
    return name.path().equals(MESSAGES)
        ? PageLanguages.messagesModule(name.language())
        : english.replace("<html lang=\"en\"", "<html lang=\"" + name.language() + "\"");
  }
}
