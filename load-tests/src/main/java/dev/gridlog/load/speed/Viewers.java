package dev.gridlog.load.speed;

import dev.gridlog.load.generator.EventLoop;
import dev.gridlog.load.generator.RawSocket;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * People who open one replay at once. Each method returns how many of them got a frame for every
 * event. They parse nothing, since they share their cores with the server.
 */
record Viewers(ServerProcess server, String session, long events, int count) {
  long overHttp() {
    URI address = server.request("/api/sessions/" + session + "/replay").build().uri();
    List<CompletableFuture<Long>> downloads =
        Stream.generate(() -> CompletableFuture.supplyAsync(() -> linesAt(address), Rig.OWN_THREAD))
            .limit(count)
            .toList();
    return downloads.stream().filter(lines -> lines.join() == events).count();
  }

  private static long linesAt(URI address) {
    long lines = 0;
    byte[] buffer = new byte[64 * 1024];
    try (InputStream body = address.toURL().openStream()) {
      for (int length; (length = body.read(buffer)) >= 0; ) {
        for (int i = 0; i < length; i++) {
          lines += buffer[i] == '\n' ? 1 : 0;
        }
      }
      return lines;
    } catch (IOException refusedOrCutOff) {
      return 0;
    }
  }

  long overSockets() {
    try (EventLoop loop = new EventLoop()) {
      List<Viewer> viewers = Stream.generate(() -> new Viewer(loop)).limit(count).toList();
      loop.runUntil("every replay has ended", () -> viewers.stream().allMatch(it -> it.ended));
      return viewers.stream().filter(it -> it.frames == events).count();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private final class Viewer implements RawSocket.Listener {
    private static final int TYPE_AT = "{\"type\":\"".length();

    private final RawSocket socket;
    private long frames;
    private boolean ended;

    Viewer(EventLoop loop) {
      socket = new RawSocket(loop, server.port(), "/ws", "", this);
    }

    @Override
    public void onHandshake(int status) {
      ended = status != RawSocket.OPEN;
      if (!ended) {
        socket.send("replay " + session + " speed=0");
      }
    }

    @Override
    public void onMessage(byte[] bytes, int from, int to) {
      // A state or a diff, and not the ack or the error that ends them.
      if (bytes[from + TYPE_AT] == 's' || bytes[from + TYPE_AT] == 'd') {
        frames++;
      } else {
        ended = true;
      }
    }

    @Override
    public void onDropped() {
      ended = true;
    }
  }
}
