package dev.gridlog.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.web.http.Lan.Address;
import java.util.List;
import org.junit.jupiter.api.Test;

class LanTest {
  private static final Address DOCKER = new Address("172.17.0.1", "docker0", false);
  private static final Address WIFI = new Address("192.168.1.20", "wlan0", false);

  @Test
  void theDefaultRouteComesBeforeAVpnThatLooksLikeAnyCard() {
    Address vpn = new Address("10.8.0.2", "eth1", false);
    assertThat(Lan.likeliestFirst(List.of(DOCKER, vpn, WIFI), WIFI.ip()))
        .containsExactly(WIFI.ip(), vpn.ip(), DOCKER.ip());
  }

  @Test
  void aTunnelThatTakesTheDefaultRouteStillComesAfterTheLan() {
    for (Address vpn :
        List.of(new Address("10.8.0.2", "tap0", false), new Address("10.5.0.2", "work", true))) {
      assertThat(Lan.likeliestFirst(List.of(vpn, WIFI), vpn.ip()))
          .containsExactly(WIFI.ip(), vpn.ip());
    }
  }

  @Test
  void aBridgeComesFirstOnlyWithTheDefaultRoute() {
    Address bridge = new Address("192.168.0.5", "br-lan", false);
    assertThat(Lan.likeliestFirst(List.of(bridge, WIFI), bridge.ip()))
        .containsExactly(bridge.ip(), WIFI.ip());
    assertThat(Lan.likeliestFirst(List.of(bridge, WIFI), null))
        .containsExactly(WIFI.ip(), bridge.ip());
  }
}
