package dev.gridlog.web.http;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** The addresses by which other devices on the local network reach this computer. */
public final class Lan {
  /** Bridges of containers and virtual machines, and tunnels, none of which a phone is on. */
  private static final Pattern VIRTUAL =
      Pattern.compile("(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|wg).*");

  private Lan() {}

  /** The likeliest comes first. There are none unless the server listens on every address. */
  public static List<String> origins(String host, int port) throws IOException {
    if (!InetAddress.getByName(host).isAnyLocalAddress()) {
      return List.of();
    }
    List<NetworkInterface> cards = new ArrayList<>();
    for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
      if (card.isUp() && !card.isLoopback()) {
        cards.add(card);
      }
    }
    return cards.stream()
        .sorted(
            Comparator.comparing(
                    (NetworkInterface card) -> VIRTUAL.matcher(card.getName()).matches())
                .thenComparing(NetworkInterface::getIndex))
        .flatMap(NetworkInterface::inetAddresses)
        .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
        .map(address -> "http://" + address.getHostAddress() + ":" + port)
        .toList();
  }
}
