package dev.gridlog.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.testing.Json;
import dev.gridlog.testing.Postgres;
import dev.gridlog.testing.node.TestClient;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Gives each test two nodes on a real PostgreSQL, whose own clocks are a minute apart. */
abstract class WithTwoNodes {
  @RegisterExtension static final Postgres POSTGRES = Postgres.SHARED;

  final String url = POSTGRES.emptyUrl();
  final ClusterNode one = new ClusterNode(url, -30);
  final ClusterNode two = new ClusterNode(url, 30);

  @AfterEach
  void stop() {
    one.die();
    two.die();
  }

  static void awaitPresence(TestClient viewer, String presence) {
    JsonNode wanted = Json.json("{'type':'presence'," + presence + "}");
    while (!viewer.next().equals(wanted)) {
      assertThat(viewer.seen).hasSizeLessThan(100);
    }
  }

  int followers() {
    return Jdbi.create(url)
        .withHandle(
            sql ->
                sql.select("SELECT cardinality(followers) FROM sessions").mapTo(int.class).one());
  }
}
