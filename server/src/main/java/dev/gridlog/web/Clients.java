package dev.gridlog.web;

import dev.gridlog.limits.Crowd;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Quotas;
import io.github.bucket4j.TimeMeter;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows where a request comes from, and what that address may still ask for. Thread-safe. */
final class Clients {
  static final String FORWARDED_FOR = "X-Forwarded-For";

  private static final Pattern IPV4 = Pattern.compile("(\\d{1,3}(?:\\.\\d{1,3}){3})(?::\\d+)?");
  private static final Pattern IPV6 =
      Pattern.compile("\\[?([\\p{XDigit}.]*:[\\p{XDigit}:.]+)(?:%\\w+)?(?:](?::\\d+)?)?");
  private static final int NETWORK_BYTES = 8;

  private final WebServer.Settings settings;
  private final Quotas quotas = new Quotas(TimeMeter.SYSTEM_NANOTIME);

  Clients(WebServer.Settings settings) {
    this.settings = settings;
  }

  /**
   * Only the last forwarded address counts, as the proxy wrote that one and the client the rest.
   *
   * @param forwardedFor each such header's value
   */
  String addressOf(String peer, List<String> forwardedFor) {
    String all = settings.trustProxy() ? String.join(",", forwardedFor) : "";
    return networkOf(all.substring(all.lastIndexOf(',') + 1).strip())
        .or(() -> networkOf(peer))
        .orElse(peer);
  }

  /** One IPv6 subscriber has a whole /64 to choose from. */
  private static Optional<String> networkOf(String address) {
    Matcher four = IPV4.matcher(address);
    if (four.matches()) {
      return Optional.of(four.group(1));
    }
    Matcher six = IPV6.matcher(address);
    if (!six.matches()) {
      return Optional.empty();
    }
    try {
      // In brackets it is never looked up as a name.
      InetAddress parsed = InetAddress.getByName("[" + six.group(1) + "]");
      return Optional.of(
          parsed instanceof Inet6Address
              ? HexFormat.of().formatHex(parsed.getAddress(), 0, NETWORK_BYTES)
              : parsed.getHostAddress());
    } catch (UnknownHostException malformed) {
      return Optional.empty();
    }
  }

  Quota quotaOf(String address) {
    return settings.rateLimited() ? quotas.of(address) : Quota.UNLIMITED;
  }

  Crowd newCrowd(String what, int most, int mostPerAddress) {
    return new Crowd(what, most, settings.rateLimited() ? mostPerAddress : Integer.MAX_VALUE);
  }
}
