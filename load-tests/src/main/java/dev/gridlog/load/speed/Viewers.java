package dev.gridlog.load.speed;

import dev.gridlog.load.generator.EventLoop;
import dev.gridlog.load.generator.Line;
import dev.gridlog.load.rig.Program;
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
record Viewers(Program server, String session, long events, int count) {
  long overHttp() {
    URI address = server.request("/api/sessions/" + session + "/replay").build().uri();
    List<CompletableFuture<Long>> downloads =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> linesAt(address), task -> new Thread(task).start()))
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
      List<Socket> sockets = Stream.generate(() -> new Socket(loop)).limit(count).toList();
      loop.runUntil("every replay has ended", () -> sockets.stream().allMatch(it -> it.ended));
      return sockets.stream().filter(it -> it.frames == events).count();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private final class Socket implements Line.Listener {
    private static final int TYPE_AT = "{\"type\":\"".length();

    private final Line line;
    private long frames;
    private boolean ended;

    Socket(EventLoop loop) {
      line = new Line(loop, server.port(), "/ws", "", this);
    }

    @Override
    public void onAnswer(int status) {
      ended = status != Line.OPEN;
      if (!ended) {
        line.send("replay " + session + " speed=0");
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
    public void onBreak() {
      ended = true;
    }
  }
}
