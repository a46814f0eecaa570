package dev.gridlog.web.pages;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gridlog.node.Node;
import dev.gridlog.state.GameType;
import dev.gridlog.store.Log;
import dev.gridlog.web.http.Clients;
import dev.gridlog.web.http.Settings;
import io.javalin.http.Context;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.jetty.util.StringUtil;
import org.jspecify.annotations.Nullable;

/**
 * The Open Graph tags, from which a chat app shows a link. They name the kind of game and no more:
 * no id, player or board, since the app keeps what it reads.
 */
record LinkPreviews(Supplier<Node> node, Settings settings, Clients clients) {
  /** A page does not wait for a database that is slow or down. */
  private static final long PATIENCE_MILLIS = 500;

  private static final String TAGS =
      """
        <meta property="og:type" content="website" />
          <meta property="og:site_name" content="Gridlog" />
          <meta property="og:title" content="%s" />
          <meta property="og:description" content="Puzzles to play together, in the browser, with no account." />
          <meta property="og:image" content="%s" />
          <meta name="twitter:card" content="summary_large_image" />
        \
      """;

  /** The log that a page's address names. Wrong ids count as they do in the API. */
  CompletableFuture<Log> find(Context http) {
    return node.get()
        .directory()
        .find(http.pathParam("id"), clients.quotaOf(clients.addressOf(http)));
  }

  /** The same, or null if there is none, or if it cannot be had at once. */
  @Nullable Log findQuickly(Context http) {
    return http.pathParamMap().isEmpty()
        ? null
        : find(http).orTimeout(PATIENCE_MILLIS, MILLISECONDS).exceptionally(failure -> null).join();
  }

  /** Any {@code %s} in the title is for the game. */
  String tags(Context http, String title, @Nullable Log log) {
    GameType game = log == null ? null : node.get().games().find(log.game());
    String picture = game == null ? null : "/assets/games/" + game.name() + "/preview.png";
    if (picture == null || LinkPreviews.class.getResource("/web" + picture) == null) {
      picture = "/assets/preview.png";
    }
    boolean isSecure = settings.trustProxy() && "https".equals(http.header("X-Forwarded-Proto"));
    return TAGS.formatted(
        StringUtil.sanitizeXmlString(
            title.replace("%s", game == null ? "a puzzle" : game.game().title())),
        StringUtil.sanitizeXmlString(
            (isSecure ? "https://" : "http://") + http.host() + settings.basePath() + picture));
  }
}
