package dev.gridlog.cli;

import dev.gridlog.web.http.Lan;
import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;

/** Tells whoever started the server which address to open, and which to give to friends. */
final class Addresses {
  private Addresses() {}

  static List<String> describe(String host, int port) throws IOException {
    InetAddress bound = InetAddress.getByName(host);
    List<String> lines = new ArrayList<>();
    lines.add("Gridlog is ready at " + url(bound.isAnyLocalAddress() ? "127.0.0.1" : host, port));
    if (bound.isLoopbackAddress()) {
      lines.add("Only this computer can reach it. To let your LAN in, add: --host 0.0.0.0");
    }
    Lan.origins(host, port).forEach(origin -> lines.add("On your LAN, open " + origin));
    return lines;
  }

  private static String url(String host, int port) {
    boolean bareIpv6 = host.contains(":") && !host.startsWith("[");
    return "http://" + (bareIpv6 ? "[" + host + "]" : host) + ":" + port;
  }
}
