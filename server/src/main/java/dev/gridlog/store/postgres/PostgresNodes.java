package dev.gridlog.store.postgres;

import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.sql.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The other nodes on one PostgreSQL. A log's list of followers is in its session's row. */
record PostgresNodes(
    Database database,
    EventStore events,
    String self,
    NoticeSender sender,
    NoticeListener notices,
    InstantSource databaseClock)
    implements OtherNodes {
  private static final String FOLLOW =
      """
      UPDATE sessions SET followers = ARRAY(SELECT unnest(followers) EXCEPT SELECT unnest(?) UNION SELECT ?)
      WHERE session_key = ? RETURNING followers""";

  private static final String UNFOLLOW =
      """
      UPDATE sessions SET followers = array_remove(followers, CAST(? AS text))
      WHERE session_key = ? RETURNING followers, session_key, head""";

  private static final String STATUSES =
      "SELECT followers, session_key, head FROM sessions WHERE session_key = ANY (?) AND NOT erased";

  @Override
  public boolean mayExist() {
    return true;
  }

  @Override
  public CompletableFuture<EventStore.Page> addedAfter(Log log, long seq) {
    return events.readAfter(log, seq);
  }

  @Override
  public CompletableFuture<List<String>> follow(long key, Set<String> silent) {
    return database.writer().submit(key, sql -> follow(sql, key, silent));
  }

  private List<String> follow(Handle sql, long key, Set<String> silent) {
    List<String> others =
        sql.createQuery(FOLLOW)
            .bindArray(0, String.class, silent)
            .bind(1, self)
            .bind(2, key)
            .map((row, context) -> withoutSelf(followersIn(row)))
            .findOne()
            .orElse(List.of());
    sender.sendWith(
        sql, Stream.concat(others.stream(), silent.stream()).toList(), Notice.follower(key));
    return others;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The others mend a failure.
  public void unfollow(long key) {
    database.writer().submit(key, sql -> unfollow(sql, key));
  }

  private Optional<Status> unfollow(Handle sql, long key) {
    Optional<Status> left =
        sql.select(UNFOLLOW, self, key).map((row, context) -> statusIn(row)).findOne();
    left.ifPresent(it -> sender.sendWith(sql, it.others(), Notice.head(key, it.head())));
    return left;
  }

  @Override
  public CompletableFuture<Map<Long, Status>> statuses(List<Long> keys) {
    return database.read(
        sql ->
            sql.createQuery(STATUSES)
                .bindArray(0, Long.class, keys)
                .map((row, context) -> Map.entry(row.getLong(2), statusIn(row)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  private Status statusIn(ResultSet row) throws SQLException {
    List<String> all = followersIn(row);
    return new Status(row.getLong(3), all.contains(self), withoutSelf(all));
  }

  static List<String> followersIn(ResultSet row) throws SQLException {
    return List.of((String[]) row.getArray("followers").getArray());
  }

  private List<String> withoutSelf(List<String> nodes) {
    return nodes.stream().filter(node -> !node.equals(self)).toList();
  }

  @Override
  public void tellTail(String node, long key, EventStore.Page tail) {
    sender.sendSoon(
        node, Channels.isOlder(node) ? Notice.head(key, tail.head()) : Notice.tail(key, tail));
  }

  @Override
  public void tellPresence(String node, long key, String report) {
    sender.sendSoon(node, Notice.presence(key, report));
  }

  @Override
  public void tellTalks(String node, long key, String report) {
    sender.sendSoon(node, Notice.talks(key, report));
  }

  @Override
  public void listen(Listener listener) {
    notices.start(listener);
  }

  @Override
  public InstantSource clock(InstantSource own) {
    return databaseClock;
  }
}
