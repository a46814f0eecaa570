package dev.gridlog.web.pages;

import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.gridlog.codec.Secrets;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.Failures;
import dev.gridlog.store.Log;
import dev.gridlog.web.http.Replies;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The browser client: its pages, and the files that they load. They are read as class-path
 * resources, since Jetty's own static files would index the whole jar at every start.
 */
public final class Pages {
  /** {@code title} is for {@link LinkPreviews}. */
  private record Page(String path, String file, String title) {}

  private static final Page EMBEDDED =
      new Page("/embed/{id}", "replay.html", "Replay %s on Gridlog");
  private static final List<Page> PAGES =
      List.of(
          new Page("/", "start.html", "Gridlog: Kakuro, Boggle and jigsaws with friends"),
          new Page("/s/{id}", "play.html", "Come and play %s on Gridlog"),
          new Page("/w/{id}", "play.html", "Watch %s live on Gridlog"),
          new Page("/tv/{id}", "tv.html", "Watch %s on the big screen"),
          new Page("/r/{id}", "replay.html", "Replay %s on Gridlog"),
          EMBEDDED,
          new Page("/daily", "daily.html", "The Daily on Gridlog"),
          new Page("/learn", "learn.html", "Learn Kakuro on Gridlog"),
          new Page("/editor", "editor.html", "Gridlog's Kakuro editor"),
          new Page("/solver", "solver.html", "Gridlog's Boggle solver"));
  private static final Pattern FILE_NAME = Pattern.compile("[\\w-]+(?:/[\\w-]+){0,8}\\.(\\w+)");
  private static final Map<String, String> TYPES =
      Map.ofEntries(
          entry("html", "text/html; charset=utf-8"),
          entry("css", "text/css; charset=utf-8"),
          entry("js", "text/javascript; charset=utf-8"),
          entry("png", "image/png"),
          entry("webmanifest", "application/manifest+json"),
          entry("svg", "image/svg+xml"));

  /** A link is a secret, so no other site may learn it, or be asked for anything. */
  private static final String POLICY =
      "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'";

  private static final Map<String, String> SAFETY_HEADERS =
      Map.ofEntries(
          entry(Header.CONTENT_SECURITY_POLICY, POLICY + "; frame-ancestors 'none'"),
          entry(Header.X_CONTENT_TYPE_OPTIONS, "nosniff"),
          entry(Header.REFERRER_POLICY, "no-referrer"));

  private static final String MESSAGES = "assets/language/messages.js";

  private record Name(String path, String language) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Resource(byte[] bytes, String type, String tag) {
    Resource(byte[] bytes, String type) {
      this(bytes, type, "W/\"" + UUID.nameUUIDFromBytes(bytes) + "\"");
    }

    Resource withText(UnaryOperator<String> change) {
      return new Resource(change.apply(new String(bytes, UTF_8)).getBytes(UTF_8), type);
    }
  }

  private final Map<Name, Resource> read = new ConcurrentHashMap<>();
  private final LinkPreviews previews;
  private final String basePath;

  public Pages(LinkPreviews previews) {
    this.basePath = previews.settings().basePath();
    this.previews = previews;
  }

  public void addTo(RoutesConfig routes) {
    routes.before(http -> SAFETY_HEADERS.forEach(http::header));
    for (Page page : PAGES) {
      routes.get(page.path(), http -> show(http, page));
      routes.head(page.path(), http -> show(http, page));
    }
    routes.get(
        "/assets/<file>", http -> send(http, find(http, "assets/" + http.pathParam("file"))));
    routes.exception(HttpResponseException.class, (noRoute, http) -> miss(http));
  }

  private void show(Context http, Page page) {
    if (page.equals(EMBEDDED)) {
      showEmbedded(http);
    } else {
      sendPage(http, page, previews.findQuickly(http));
    }
  }

  /** Another site's source would show a playing id to all its readers, so the id must be known. */
  private void showEmbedded(Context http) {
    Log log = previews.find(http).exceptionally(Pages::nullIfNotFound).join();
    if (log != null && log.sessionId().equals(Secrets.normalId(http.pathParam("id")))) {
      miss(http);
    } else {
      sendPage(http.header(Header.CONTENT_SECURITY_POLICY, POLICY), EMBEDDED, log);
    }
  }

  private static @Nullable Log nullIfNotFound(Throwable failure) {
    Refusal refusal = Failures.refusalFor(failure);
    if (refusal.code() != NOT_FOUND) {
      throw refusal;
    }
    return null;
  }

  private void sendPage(Context http, Page page, @Nullable Log log) {
    String tags = previews.tags(http, page.title(), log);
    send(
        http,
        requireNonNull(find(http, page.file()))
            .withText(html -> html.replace("</head>", tags + "</head>")));
  }

  private void miss(Context http) {
    if (http.path().startsWith(basePath + "/api/")) {
      Replies.refuse(http, new Refusal(NOT_FOUND, phrase("no route has this method and path")));
    } else {
      send(http.status(HttpStatus.NOT_FOUND), find(http, "not-found.html"));
    }
  }

  private @Nullable Resource find(Context http, String path) {
    String language = PageLanguages.ENGLISH;
    if (path.equals(MESSAGES) || path.endsWith(".html")) {
      language = PageLanguages.of(http);
      http.header(Header.VARY, "Accept-Language, Cookie");
    }
    return read.computeIfAbsent(new Name(path, language), this::load);
  }

  /** Checked on each use, so that an upgrade never mixes old modules with new ones. */
  private void send(Context http, @Nullable Resource file) {
    if (file == null) {
      miss(http);
      return;
    }
    if (http.status() == HttpStatus.OK) {
      http.header(Header.ETAG, file.tag());
    }
    http.contentType(file.type()).header(Header.CACHE_CONTROL, "no-cache").result(file.bytes());
  }

  private @Nullable Resource load(Name name) {
    Matcher parts = FILE_NAME.matcher(name.path());
    String type = parts.matches() ? TYPES.get(parts.group(1)) : null;
    if (type == null) {
      return null;
    }
    try (InputStream file = Pages.class.getResourceAsStream("/web/" + name.path())) {
      if (file == null) {
        return null;
      }
      Resource english = new Resource(file.readAllBytes(), type);
      if (name.path().endsWith(".html")) {
        // Scripts and styles find the base from their own addresses.
        english =
            english.withText(
                html -> html.replaceAll("(href|src|action)=\"/", "$1=\"" + basePath + "/"));
      }
      return name.language().equals(PageLanguages.ENGLISH)
          ? english
          : english.withText(text -> inLanguage(name, text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String inLanguage(Name name, String english) {

    return name.path().equals(MESSAGES)
        ? PageLanguages.messagesModule(name.language())
        : english.replace("<html lang=\"en\"", "<html lang=\"" + name.language() + "\"");
  }
}
