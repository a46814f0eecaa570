package dev.gridlog.web.http;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import java.net.URLDecoder;
import java.security.MessageDigest;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** The secret that a server may ask of whoever starts, imports or uploads. */
record CreateKey(@Nullable String secret) {
  private static final String HEADER = "Gridlog-Create-Key";

  /** A page cannot give its socket a header. */
  private static final String COOKIE = "gridlog-create-key";

  /** The address's quota, which lets this request's sender create only if it brought the key. */
  Quota quotaFor(Request request, Quota address) {
    if (secret == null) {
      return address;
    }
    String given = givenIn(request);
    boolean isRight =
        given != null
            && MessageDigest.isEqual(given.strip().getBytes(UTF_8), secret.getBytes(UTF_8));
    return address.withKeyCheck(
        () -> {
          // Past the limit on guesses, a right one must not stand out.
          address.failedLookups.requireSome();
          if (!isRight) {
            Refusal refusal =
                new Refusal(
                    FORBIDDEN,
                    phrase("only those who know this server's key can start a game here"));
            throw given == null ? refusal : address.missed(refusal);
          }
        });
  }

  private static @Nullable String givenIn(Request request) {
    String header = request.getHeaders().get(HEADER);
    return header != null
        ? header
        : Request.getCookies(request).stream()
            .filter(it -> it.getName().equals(COOKIE))
            .map(HttpCookie::getValue)
            .findFirst()
            .map(CreateKey::decoded)
            .orElse(null);
  }

  private static String decoded(String cookie) {
    try {
      return URLDecoder.decode(cookie, UTF_8);
    } catch (IllegalArgumentException notOurs) {
      return cookie;
    }
  }
}
