package dev.gridlog.web;

import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Keeps other sites' pages from using a visitor's browser to reach this server. */
final class Origins {
  private Origins() {}

  static Refusal refusal() {
    return new Refusal(ErrorCode.FORBIDDEN, "pages of another site may not use this server");
  }

  /** A request with no {@code Origin} is from a script, not a page, and is not foreign. */
  static boolean isForeign(@Nullable String origin, @Nullable String host) {
    if (origin == null) {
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
