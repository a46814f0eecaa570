package dev.gridlog.web.http;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.StandardProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The addresses by which other devices on the local network reach this computer. */
public final class Lan {
  /** Bridges of containers and virtual machines, which a phone is not on. */
  private static final Pattern BRIDGE =
      Pattern.compile("(docker|br-|bridge|veth|virbr|vmnet|vbox).*");

  private static final Pattern TUNNEL = Pattern.compile("(u?tun|tap|wg|zt).*");

  /** Reserved for documentation (RFC 5737): it is no host, and only a default route covers it. */
  private static final InetSocketAddress NOWHERE = new InetSocketAddress("203.0.113.1", 9);

  /** One address of a network card. */
  record Address(String ip, String card, boolean pointToPoint) {
    /** A VPN can take the default route too, and then the phone is still on the other card. */
    private int rank(@Nullable String defaultRoute) {
      if (pointToPoint || TUNNEL.matcher(card).matches()) {
        return 2;
      } else if (ip.equals(defaultRoute)) {
        return 0;
      }
      return BRIDGE.matcher(card).matches() ? 3 : 1;
    }
  }

  private Lan() {}

  /** The likeliest comes first. There are none unless the server listens on every address. */
  public static List<String> origins(String host, int port) throws IOException {
    if (!InetAddress.getByName(host).isAnyLocalAddress()) {
      return List.of();
    }
    return likeliestFirst(addresses(), defaultRoute()).stream()
        .map(ip -> "http://" + ip + ":" + port)
        .toList();
  }

  static List<String> likeliestFirst(List<Address> addresses, @Nullable String defaultRoute) {
    return addresses.stream()
        .sorted(Comparator.comparingInt(address -> address.rank(defaultRoute)))
        .map(Address::ip)
        .toList();
  }

  private static List<Address> addresses() throws IOException {
    List<Address> addresses = new ArrayList<>();
    for (NetworkInterface card :
        NetworkInterface.networkInterfaces()
            .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
            .toList()) {
      if (card.isUp() && !card.isLoopback()) {
        boolean pointToPoint = card.isPointToPoint();
        card.inetAddresses()
            .filter(ip -> ip instanceof Inet4Address && !ip.isLinkLocalAddress())
            .forEach(
                ip ->
                    addresses.add(new Address(ip.getHostAddress(), card.getName(), pointToPoint)));
      }
    }
    return addresses;
  }

  /** Connecting a datagram socket sends nothing. It only has the system look up the route. */
  private static @Nullable String defaultRoute() {
    try (DatagramChannel socket = DatagramChannel.open(StandardProtocolFamily.INET)) {
      return socket.connect(NOWHERE).socket().getLocalAddress().getHostAddress();
    } catch (IOException noRoute) {
      return null;
    }
  }
}
