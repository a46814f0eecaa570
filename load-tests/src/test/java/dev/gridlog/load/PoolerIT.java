package dev.gridlog.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.rig.Database;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.client.GridlogClient;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;

/** Nodes behind a real PgBouncer in transaction mode, which hands its connections round. */
class PoolerIT {
  private static String url(int port) {
    return "postgres://gridlog@127.0.0.1:" + port + "/postgres?sslmode=disable";
  }

  private static String sql(int port, String statement) throws IOException {
    return Rig.run("psql", "-XAtc", statement, url(port)).strip();
  }

  @Test
  void nodesMigrateAndPlayThroughItWithOrWithoutADirectAddress() throws IOException {
    Tools.require("pgbouncer", "psql");
    try (Rig rig = new Rig()) {
      Database database = new Database(rig);
      sql(database.port(), "ALTER DATABASE postgres SET synchronous_commit = off");
      int pooler = database.startPooler(rig);
      GridlogProcess pooledOnly =
          new GridlogProcess(rig).with("--db", url(pooler)).with("--warm-up", "off").started();
      GridlogProcess listening =
          new GridlogProcess(rig)
              .with("--db", url(pooler))
              .with("--db-listen", url(database.port()))
              .with("--warm-up", "off")
              .started();
      sql(
          database.port(),
          "ALTER TABLE events ADD CHECK (current_setting('synchronous_commit') = 'on')");
      Queue<ServerMessage> heard = new ConcurrentLinkedQueue<>();

      try (GridlogClient ann = GridlogProcess.enter(pooledOnly.port(), KakuroSeat.newGame());
          GridlogClient bob =
              GridlogClient.enter(
                      URI.create("ws://127.0.0.1:" + listening.port() + "/ws"),
                      Request.of("join").with("session", ann.welcome().session()),
                      heard::add)
                  .join()) {
        // Past the count at which the driver would prepare a statement.
        for (int i = 0; i < 20; i++) {
          List.of(ann, bob).forEach(it -> it.send(Request.of("chat").with("text", "hi")).join());
        }

        await().until(() -> ann.seq() == 43 && bob.seq() == 43);
        await().until(() -> heard.contains(new ServerMessage.Presence("p1", true, null, null)));
      }
      assertThat(pooledOnly.metric("gridlog_commit_failures")).isZero();
      assertThat(listening.metric("gridlog_commit_failures")).isZero();
      assertThat(sql(pooler, "SHOW lock_timeout")).as("left for other clients").isEqualTo("0");
    }
  }
}
