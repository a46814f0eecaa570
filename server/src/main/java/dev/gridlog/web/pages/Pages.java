package dev.gridlog.web.pages;

import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Map.entry;

import dev.gridlog.codec.Secrets;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.Failures;
import dev.gridlog.state.GameType;
import dev.gridlog.store.Log;
import dev.gridlog.web.http.Clients;
import dev.gridlog.web.http.Replies;
import dev.gridlog.web.http.Settings;
import dev.gridlog.web.pages.WebFiles.WebFile;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The routes of the browser client: its pages, and the files that they load. */
public final class Pages {
  /** Most modules are shorter than the 1,500 bytes at which Javalin would begin. */
  private static final int SMALLEST_COMPRESSED_BYTES = 300;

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
          new Page("/daily", "daily.html", "The Daily on Gridlog"));

  /** A link is a secret, so no other site may learn it, or be asked for anything. */
  private static final String POLICY =
      "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'";

  private static final Map<String, String> SAFETY_HEADERS =
      Map.ofEntries(
          entry(Header.CONTENT_SECURITY_POLICY, POLICY + "; frame-ancestors 'none'"),
          entry(Header.X_CONTENT_TYPE_OPTIONS, "nosniff"),
          entry(Header.REFERRER_POLICY, "no-referrer"));

  private final Supplier<Node> node;
  private final String basePath;
  private final WebFiles files;
  private final LinkPreviews previews;

  public Pages(Supplier<Node> node, Settings settings, Clients clients) {
    this.node = node;
    this.basePath = settings.basePath();
    this.files = new WebFiles(basePath);
    this.previews = new LinkPreviews(node, settings, clients);
  }

  public void addTo(RoutesConfig routes) {
    routes.before(http -> SAFETY_HEADERS.forEach(http::header));
    for (Page page : PAGES) {
      routes.get(page.path(), http -> show(http, page));
      routes.head(page.path(), http -> show(http, page));
    }
    routes.get("/assets/<file>", this::sendAsset);
    routes.get("/assets-{build}/<file>", this::sendAsset);
    routes.exception(HttpResponseException.class, (noRoute, http) -> showGamePage(http));
  }

  private void sendAsset(Context http) {
    send(http, find(http, "assets/" + http.pathParam("file")));
  }

  /** The games' own pages have no routes, since the server listens before the games have loaded. */
  private void showGamePage(Context http) {
    if (http.method().equals(HandlerType.GET) || http.method().equals(HandlerType.HEAD)) {
      for (GameType game : node.get().games().all()) {
        for (Map.Entry<String, String> page : game.plugin().pages().entrySet()) {
          String path = basePath + "/" + page.getKey();
          if (http.path().equals(path) || http.path().equals(path + "/")) {
            sendPage(http, new Page(path, page.getKey() + ".html", page.getValue()), null);
            return;
          }
        }
      }
    }
    miss(http);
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
    WebFile file = find(http, page.file());
    send(http, file == null ? null : file.withInHead(tags));
  }

  private void miss(Context http) {
    if (http.path().startsWith(basePath + "/api/")) {
      Replies.refuse(http, new Refusal(NOT_FOUND, phrase("no route has this method and path")));
    } else {
      send(http.status(HttpStatus.NOT_FOUND), find(http, "not-found.html"));
    }
  }

  private @Nullable WebFile find(Context http, String path) {
    String language = PageLanguages.ENGLISH;
    if (WebFiles.dependsOnLanguage(path)) {
      language = PageLanguages.of(http);
      http.header(Header.VARY, "Accept-Language, Cookie");
    }
    return files.find(path, language);
  }

  private void send(Context http, @Nullable WebFile file) {
    if (file == null) {
      miss(http);
      return;
    }
    if (http.status() == HttpStatus.OK) {
      http.header(Header.ETAG, file.etag());
    }
    // Any other file is checked on each use, so that an upgrade never mixes old modules with new.
    boolean mayBeKept = file.isFixed() && WebFiles.BUILD.equals(http.pathParamMap().get("build"));
    http.minSizeForCompression(SMALLEST_COMPRESSED_BYTES)
        .contentType(file.type())
        .header(
            Header.CACHE_CONTROL, mayBeKept ? "private, max-age=2592000, immutable" : "no-cache")
        .result(file.bytes());
  }
}
