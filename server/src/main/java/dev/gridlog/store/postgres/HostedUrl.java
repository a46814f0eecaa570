package dev.gridlog.store.postgres;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A database's address as hosts hand it out: {@code postgres://user:password@host/db?…}. */
final class HostedUrl {
  /** Not {@link java.net.URI}, which refuses several hosts, or one with an underscore. */
  private static final Pattern URL =
      Pattern.compile(
          "(?i)postgres(?:ql)?://(?:(?<user>[^:/?]*)(?::(?<password>[^/]*))?@)?"
              + "(?<hosts>[^/?@]*)(?:/(?<database>[^?]*))?(?:\\?(?<query>.*))?");

  /** With an {@code @} here, part of a password could be taken for the host, and be printed. */
  private static final Pattern AMBIGUOUS =
      Pattern.compile("(?s)[^/]*//([^/]*\\?[^/]*=[^/]*|[^/]*/[^=]*)@.*");

  private HostedUrl() {}

  /** The driver's URL for the same database. Any other text comes back as it is. */
  static String toJdbc(String url) {
    Matcher parts = URL.matcher(url);
    if (!parts.matches() || AMBIGUOUS.matcher(url).matches()) {
      return url;
    }
    List<String> parameters = new ArrayList<>();
    for (String name : List.of("user", "password")) {
      String value = requireNonNullElse(parts.group(name), "");
      if (!value.isEmpty()) {
        parameters.add(name + "=" + value.replace("&", "%26"));
      }
    }
    parameters.add(inDriversTerms(requireNonNullElse(parts.group("query"), "")));
    // The driver would read a plus as a space.
    return "jdbc:postgresql://%s/%s?%s"
        .formatted(
            parts.group("hosts"),
            requireNonNullElse(parts.group("database"), ""),
            String.join("&", parameters))
        .replace("+", "%2B");
  }

  /** These bear on which server is trusted, and the driver would pass over libpq's names. */
  private static String inDriversTerms(String query) {
    // With the system's certificates, libpq checks the host's name unless it is told otherwise.
    String mode = query.contains("sslmode=") ? "" : "&sslmode=verify-full";
    return query
        .replace("channel_binding=", "channelBinding=")
        .replace("sslrootcert=system", "sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory" + mode)
        .replaceAll("target_session_attrs=(read-write|primary)", "targetServerType=primary");
  }
}
