package dev.gridlog.web.http;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Route;
import io.javalin.config.JavalinConfig;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps other sites' pages from using a visitor's browser to reach this server. */
public final class Origins {
  private final Set<String> allowed;

  /** Pages of the {@code allowed} origins count as this site's own. */
  public Origins(List<String> allowed) {
    this.allowed = allowed.stream().map(Origins::normal).collect(Collectors.toSet());
  }

  /** Throws a {@link Refusal} for another site's page. */
  public void requireOwn(@Nullable String origin, @Nullable String host) {
    if (isForeign(origin, host)) {
      throw new Refusal(
          ErrorCode.FORBIDDEN, phrase("pages of another site may not use this server"));
    }
  }

  /** Lets the listed sites' pages read the API's answers. */
  void shareWith(JavalinConfig config) {
    if (!allowed.isEmpty()) {
      config.bundledPlugins.enableCors(
          cors ->
              cors.addRule(
                  rule -> {
                    rule.path = "/api/*";
                    allowed.forEach(rule::allowHost);
                    rule.exposeHeader(Replies.HEAD);
                    rule.exposeHeader(Replies.HORIZON);
                    rule.exposeHeader(Route.HEADER);
                  }));
    }
  }

  private boolean isListed(@Nullable String origin) {
    return origin != null && allowed.contains(normal(origin));
  }

  private static String normal(String origin) {
    return withoutDefaultPort(origin.strip().toLowerCase(Locale.ROOT).replaceFirst("/$", ""));
  }

  /** A request with no {@code Origin} is from a script, not a page, and is not foreign. */
  private boolean isForeign(@Nullable String origin, @Nullable String host) {
    if (origin == null || isListed(origin)) {
      return false;
    }
    // The scheme is left out: behind a proxy, a page on https reaches this server by http.
    String site = origin.toLowerCase(Locale.ROOT).replaceFirst("^https?://", "");
    return host == null || !withoutDefaultPort(site).equalsIgnoreCase(withoutDefaultPort(host));
  }

  private static String withoutDefaultPort(String site) {
    return site.replaceFirst(":(80|443)$", "");
  }
}
