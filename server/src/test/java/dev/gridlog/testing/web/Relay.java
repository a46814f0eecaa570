package dev.gridlog.testing.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The network between a client and a server on loopback, which a test can break. */
public final class Relay implements AutoCloseable {
  private final ServerSocket door = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final List<Socket> sockets = new ArrayList<>();
  private final int serverPort;
  private boolean isCut;
  private volatile boolean losesReplies;

  public Relay(int serverPort) throws IOException {
    this.serverPort = serverPort;
    inBackground(this::acceptUntilClosed);
  }

  public int port() {
    return door.getLocalPort();
  }

  /** Requests still arrive. */
  public void loseReplies() {
    losesReplies = true;
  }

  /** Ends every connection, and each new one until it is mended. */
  public synchronized void cut() throws IOException {
    isCut = true;
    for (Socket socket : sockets) {
      socket.close();
    }
    sockets.clear();
  }

  public synchronized void mend() {
    isCut = false;
    losesReplies = false;
  }

  private void acceptUntilClosed() {
    try {
      while (true) {
        connect(door.accept());
      }
    } catch (IOException closed) {
      // The test is over.
    }
  }

  private synchronized void connect(Socket client) throws IOException {
    if (isCut) {
      client.close();
      return;
    }
    Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
    sockets.addAll(List.of(client, server));
    inBackground(() -> copy(client, server, () -> false));
    inBackground(() -> copy(server, client, () -> losesReplies));
  }

  private static void copy(Socket from, Socket to, BooleanSupplier isLost) {
    byte[] buffer = new byte[8192];
    try (from;
        to) {
      for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
        if (!isLost.getAsBoolean()) {
          to.getOutputStream().write(buffer, 0, count);
        }
      }
    } catch (IOException broken) {
      // Both ends are closed now, as on a real network.
    }
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "relay");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void close() throws IOException {
    door.close();
    cut();
  }
}
