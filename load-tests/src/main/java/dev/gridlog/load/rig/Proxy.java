package dev.gridlog.load.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A real proxy with the configuration that the manual gives, moved to loopback. */
public enum Proxy {
  NGINX,
  HAPROXY;

  /**
   * Returns its port.
   *
   * @param nodes their ports
   * @param certificates a folder with fullchain.pem and privkey.pem, or null for plain HTTP
   */
  public int start(Rig rig, List<Integer> nodes, @Nullable Path certificates) throws IOException {
    Path folder = rig.newFolder("proxy");
    folder.toFile().setExecutable(true, false);
    int port = Rig.freePort();
    Path config = folder.resolve("config");
    Path pid = folder.resolve("pid");
    if (this == NGINX) {
      Files.writeString(config, nginx(port, nodes, certificates));
      rig.startDaemon(pid, "nginx", "-p", folder + "", "-e", "stderr", "-c", config + "");
    } else {
      Files.writeString(config, haproxy(port, nodes, certificates));
      rig.startDaemon(pid, "haproxy", "-D", "-n", "2000", "-p", pid + "", "-f", config + "");
    }
    return port;
  }

  private static String nginx(int port, List<Integer> nodes, @Nullable Path certificates)
      throws IOException {
    String site =
        Files.readString(Rig.inRepository("deploy/nginx.conf"))
            .replaceFirst("server 127.0.0.1:7070(.*)", lines(nodes, "server 127.0.0.1:%d$1"))
            .replace(
                "listen 443 ssl",
                "listen 127.0.0.1:" + port + (certificates == null ? "" : " ssl"));
    site =
        certificates == null
            ? site.replaceAll("ssl_certificate.*", "")
            : site.replace("/etc/letsencrypt/live/games.example.org", certificates.toString());
    String temporaries =
        Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            .map("%1$s_temp_path %1$s;\n"::formatted)
            .collect(Collectors.joining());
    return "pid pid;\nevents { worker_connections 4096; }\nhttp {\n" + temporaries + site + "}\n";
  }

  private static String haproxy(int port, List<Integer> nodes, @Nullable Path certificates)
      throws IOException {
    String tls = "";
    if (certificates != null) {
      Path both = certificates.resolve("both.pem");
      Files.writeString(
          both,
          Files.readString(certificates.resolve("fullchain.pem"))
              + Files.readString(certificates.resolve("privkey.pem")));
      tls = " ssl crt " + both;
    }
    return Files.readString(Rig.inRepository("deploy/haproxy.cfg"))
        .replaceFirst("maxconn \\d+", "")
        .replaceFirst("bind :443.*", "bind 127.0.0.1:" + port + tls)
        .replaceFirst("server node1 .*", lines(nodes, "server n%1$d 127.0.0.1:%1$d id %1$d"));
  }

  private static String lines(List<Integer> ports, String format) {
    return ports.stream().map(format::formatted).collect(Collectors.joining("\n"));
  }
}
