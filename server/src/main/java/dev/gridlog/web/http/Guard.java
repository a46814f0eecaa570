package dev.gridlog.web.http;

import dev.gridlog.limits.ConnectionCounts;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** Holds the API's routes to their origins, their rate, and the calls allowed at once. */
final class Guard {
  /** A route, which is told what its caller may still ask for. */
  @FunctionalInterface
  interface Route {
    void handle(Context http, Quota quota) throws Exception;
  }

  private final Clients clients;
  private final Origins origins;
  private final ConnectionCounts calls;

  Guard(Settings settings, Clients clients) {
    this.clients = clients;
    this.origins = new Origins(settings.allowedOrigins());
    this.calls =
        clients.newCounts(
            "API calls under way", Limits.HTTP_CALLS_AT_ONCE, Limits.HTTP_CALLS_PER_ADDRESS);
  }

  Handler around(Route route) {
    return http -> {
      if (!http.method().equals(HandlerType.GET)) {
        origins.requireOwn(http.header(Header.ORIGIN), http.header(Header.HOST));
      }
      String address = clients.addressOf(http);
      Quota quota =
          clients.quotaOf(address, ServletContextRequest.getServletContextRequest(http.req()));
      quota.httpCalls.take();
      calls.enter(address);
      try {
        route.handle(http, quota);
      } finally {
        calls.leave(address);
      }
    };
  }
}
