package dev.gridlog.web.http;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gridlog.limits.ConnectionCounts;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Quotas;
import inet.ipaddr.HostName;
import inet.ipaddr.IPAddress;
import io.github.bucket4j.TimeMeter;
import io.javalin.http.Context;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.server.Request;

/** Knows where a request comes from, and what that address may still ask for. Thread-safe. */
public final class Clients {
  public static final String FORWARDED_FOR = "X-Forwarded-For";

  private static final int REMEMBERED_ADDRESSES = 1_000;

  private final LoadingCache<String, Optional<String>> networks =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(REMEMBERED_ADDRESSES)
          .build(Clients::networkOf);
  private final Settings settings;
  private final Quotas quotas = new Quotas(TimeMeter.SYSTEM_NANOTIME);

  public Clients(Settings settings) {
    this.settings = settings;
  }

  /**
   * Only the last forwarded address counts, as the proxy wrote that one and the client the rest.
   *
   * @param forwardedFor each such header's value
   */
  public String addressOf(String peer, List<String> forwardedFor) {
    String all = settings.trustProxy() ? String.join(",", forwardedFor) : "";
    return networks
        .get(all.substring(all.lastIndexOf(',') + 1).strip())
        .or(() -> networks.get(peer))
        .orElse(peer);
  }

  public String addressOf(Context http) {
    return addressOf(
        http.req().getRemoteAddr(), Collections.list(http.req().getHeaders(FORWARDED_FOR)));
  }

  /** One IPv6 subscriber has a whole /64 to choose from. */
  private static Optional<String> networkOf(String text) {
    // This never looks a name up.
    return Optional.ofNullable(text.isEmpty() ? null : new HostName(text).asAddress())
        .map(
            it -> it.isIPv4Convertible() ? it.toIPv4() : it.toIPv6().removeZone().toPrefixBlock(64))
        .map(IPAddress::toString);
  }

  public Quota quotaOf(String address) {
    return settings.rateLimited() ? quotas.of(address) : Quota.UNLIMITED;
  }

  /** The same, for a caller who may create only if this request brought the server's key. */
  public Quota quotaOf(String address, Request request) {
    return new CreateKey(settings.createKey()).quotaFor(request, quotaOf(address));
  }

  public ConnectionCounts newCounts(String what, int most, int mostPerAddress) {
    return new ConnectionCounts(
        what, most, settings.rateLimited() ? mostPerAddress : Integer.MAX_VALUE);
  }
}
