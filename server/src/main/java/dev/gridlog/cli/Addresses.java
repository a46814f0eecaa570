package dev.gridlog.cli;

import dev.gridlog.web.http.Lan;
import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;

/** Tells whoever started the server which address to open, and which to give to friends. */
final class Addresses {
  private Addresses() {}

  static List<String> describe(String host, int port, String basePath) throws IOException {
    InetAddress bound = InetAddress.getByName(host);
    List<String> lines = new ArrayList<>();
    lines.add("Gridlog is ready at " + ownUrl(host, port) + basePath);
    if (bound.isLoopbackAddress()) {
      lines.add("Only this computer can reach it. To let your LAN in, add: --host 0.0.0.0");
    }
    Lan.origins(host, port).forEach(origin -> lines.add("On your LAN, open " + origin + basePath));
    return lines;
  }

  /** At which this computer reaches a server that listens there. */
  static String ownUrl(String listening, int port) throws IOException {
    String host = InetAddress.getByName(listening).isAnyLocalAddress() ? "127.0.0.1" : listening;
    boolean bareIpv6 = host.contains(":") && !host.startsWith("[");
    return "http://" + (bareIpv6 ? "[" + host + "]" : host) + ":" + port;
  }
}
