package dev.gridlog.load.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A real nginx with the configuration that the manual gives, moved to loopback. */
public final class Nginx {
  private Nginx() {}

  /**
   * Returns its port.
   *
   * @param certificates a folder with fullchain.pem and privkey.pem, or null for plain HTTP
   */
  public static int start(Rig rig, List<? extends Program> nodes, @Nullable Path certificates)
      throws IOException {
    Path folder = rig.newFolder("nginx");
    folder.toFile().setExecutable(true, false);
    int port = Rig.freePort();
    String upstreams =
        nodes.stream()
            .map(node -> "server 127.0.0.1:" + node.port() + "$1")
            .collect(Collectors.joining("\n"));
    String site =
        Files.readString(Rig.inRepository("deploy/nginx.conf"))
            .replaceFirst("server 127.0.0.1:7070(.*)", upstreams)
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
    Path config = folder.resolve("nginx.conf");
    Files.writeString(
        config,
        "pid pid;\nevents { worker_connections 4096; }\nhttp {\n" + temporaries + site + "}\n");
    String program = Files.exists(Path.of("/usr/sbin/nginx")) ? "/usr/sbin/nginx" : "nginx";
    // It returns once it is listening, and leaves a daemon.
    Process starting =
        new ProcessBuilder(
                program, "-p", folder.toString(), "-e", "stderr", "-c", config.toString())
            .redirectError(folder.resolve("errors").toFile())
            .start();
    if (starting.onExit().join().exitValue() != 0) {
      throw new IOException("nginx did not start: " + Files.readString(folder.resolve("errors")));
    }
    rig.atTheEnd(() -> stop(folder.resolve("pid")));
    return port;
  }

  private static void stop(Path pidFile) {
    try {
      ProcessHandle.of(Long.parseLong(Files.readString(pidFile).strip()))
          .ifPresent(ProcessHandle::destroy);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
