package dev.gridlog.protocol.client;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.Route;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.ServerMessage.Ack;
import dev.gridlog.protocol.ServerMessage.Diff;
import dev.gridlog.protocol.ServerMessage.Refused;
import dev.gridlog.protocol.ServerMessage.Reply;
import dev.gridlog.protocol.ServerMessage.Welcome;
import dev.gridlog.protocol.Wire;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One player or spectator in one session. It keeps the state up to date from diffs, and when the
 * connection breaks it resumes and resends, so that each command takes effect exactly once. Its
 * sockets carry the game's {@link Route}.
 *
 * <p>Thread-safe. Futures complete and the listener is called on the connection's thread, in the
 * order of the messages, so neither should block.
 */
public final class GridlogClient implements AutoCloseable {
  private static final long RETRY_MILLIS = 200;

  /** These are answered with a welcome. */
  private static final Set<String> ENTRANCES = Set.of("create", "join", "watch");

  /** These append nothing, so the log has no receipt for them, and asking twice does no harm. */
  private static final Set<String> QUESTIONS = Set.of("sync", "ping", "help", "stop", "receipt");

  private static final Set<ErrorCode> TEMPORARY =
      Set.of(ErrorCode.BUSY, ErrorCode.RATE_LIMITED, ErrorCode.SERVER_ERROR);

  /** Far more than a cell and a piece take, and far less than the server reads. */
  private static final int LONGEST_CURSOR = 1_000;

  /** A request that awaits its one reply. Replies come in the order of the requests. */
  private record Pending(Request request, CompletableFuture<Ack> answer) {
    boolean isCommand() {
      return !QUESTIONS.contains(request.type());
    }

    RequestId id() {
      return Objects.requireNonNull(request.id());
    }
  }

  private final URI address;
  private final Request firstRequest;
  private final Consumer<ServerMessage> listener;
  private final CompletableFuture<GridlogClient> entered = new CompletableFuture<>();
  private final Deque<Pending> pending = new ArrayDeque<>();
  private final String idPrefix = UUID.randomUUID().toString().substring(0, 13) + "-";
  private long idCount;
  private @Nullable String route;
  private @Nullable MessageSocket socket;
  private @Nullable Welcome welcome;
  private @Nullable JsonNode state;
  private long seq;
  private boolean welcomed;
  private @Nullable Throwable endedBy;

  private GridlogClient(URI address, Request firstRequest, Consumer<ServerMessage> listener) {
    this.address = address;
    this.firstRequest = firstRequest;
    this.listener = listener;
  }

  /**
   * Connects and sends a {@code create}, {@code join} or {@code watch}. The future fails with a
   * {@link Refusal}, or with an {@link IOException} if the server cannot be reached.
   *
   * @param address such as {@code ws://127.0.0.1:7070/ws}
   * @param listener hears every message, after the state has taken it in
   */
  public static CompletableFuture<GridlogClient> enter(
      URI address, Request request, Consumer<ServerMessage> listener) {
    if (!ENTRANCES.contains(request.type())) {
      return refused("a client enters with create, join or watch, not " + request.type());
    }
    GridlogClient client = new GridlogClient(address, request, listener);
    return Routing.routeFor(address, request).thenCompose(client::enterBy);
  }

  /**
   * Sends a command, now or as soon as the connection is back. The future completes once the
   * command is on disk and its diff is in {@link #state}, or fails with a {@link Refusal}.
   *
   * <p>A {@code cursor} gets no reply, so its future is complete at once, with the current {@link
   * #seq}; while the connection is down, it is dropped. A {@code create}, {@code join}, {@code
   * watch} or {@code replay} would take the client out of its session, and is refused.
   */
  public synchronized CompletableFuture<Ack> send(Request command) {
    if (endedBy != null) {
      return CompletableFuture.failedFuture(endedBy);
    }
    if (ENTRANCES.contains(command.type()) || command.type().equals("replay")) {
      return refused(command.type() + " would take this client out of its session");
    }
    if (command.type().equals("cursor")) {
      if (welcomed && isReadable(command)) {
        transmit(command);
      }
      return CompletableFuture.completedFuture(new Ack(command.id(), seq, null));
    }
    Request named = command.id() != null ? command : command.withId(nextId());
    Pending entry = new Pending(named, new CompletableFuture<>());
    pending.add(entry);
    if (welcomed) {
      transmit(named);
    }
    return entry.answer();
  }

  /** The latest welcome, which holds the session's ids and this seat's token. */
  public synchronized Welcome welcome() {
    return Objects.requireNonNull(welcome);
  }

  /** The state at {@link #seq}. Later diffs make a new tree; do not change this one. */
  public synchronized JsonNode state() {
    return Objects.requireNonNull(state);
  }

  public synchronized long seq() {
    return seq;
  }

  /** Disconnects and keeps the seat. Commands still unanswered fail, and may have been applied. */
  @Override
  public synchronized void close() {
    end(new IOException("the client was closed"));
  }

  private static <T> CompletableFuture<T> refused(String why) {
    return CompletableFuture.failedFuture(new Refusal(BAD_REQUEST, why));
  }

  /**
   * The server drops a bad cursor in silence, unless it is too long or too deep to be read as one.
   * That gets an error, which would be taken for the next request's.
   */
  private static boolean isReadable(Request cursor) {
    return cursor.fields().valueStream().noneMatch(JsonNode::isContainerNode)
        && Wire.encode(cursor).length() <= LONGEST_CURSOR;
  }

  private RequestId nextId() {
    return RequestId.of(idPrefix + ++idCount);
  }

  private synchronized CompletableFuture<GridlogClient> enterBy(Optional<String> found) {
    route = found.orElse(null);
    connect();
    return entered;
  }

  private synchronized void connect() {
    if (endedBy == null) {
      URI routed = route == null ? address : Routing.withRoute(address, route);
      socket = MessageSocket.open(routed, this::receive, this::disconnected);
      transmit(entrance().with("batch", firstRequest.fields().path("batch").asBoolean(true)));
    }
  }

  private Request entrance() {
    return welcome == null ? firstRequest : resumption(welcome);
  }

  /** A server from before batches refuses the field, and is asked again without it. */
  private boolean refusesBatches(ServerMessage message) {
    return !welcomed
        && !firstRequest.fields().has("batch")
        && message instanceof Refused it
        && it.code() == BAD_REQUEST
        && it.message().startsWith("\"batch\" is not a field");
  }

  private Request resumption(Welcome last) {
    if (last.token() == null || last.session() == null) {
      return Request.of("watch").with("session", last.watch()).with("since", seq);
    }
    return Request.of("join")
        .with("session", last.session())
        .with("token", last.token())
        .with("since", seq)
        .with("pending", pending.stream().filter(Pending::isCommand).map(Pending::id).toList());
  }

  private void transmit(Request request) {
    Objects.requireNonNull(socket).send(request);
  }

  private synchronized void receive(ServerMessage message) {
    if (endedBy != null) {
      return;
    }
    if (refusesBatches(message)) {
      transmit(entrance());
      return;
    }
    if (message instanceof Welcome accepted) {
      resume(accepted);
    } else if (message instanceof Diff diff) {
      if (diff.seq() != seq + 1) {
        end(new IOException("diff " + diff.seq() + " came after " + seq));
        return;
      }
      state = MergePatch.apply(state, diff.patch());
      seq = diff.seq();
    } else if (message instanceof Reply reply) {
      settle(reply);
    }
    listener.accept(message);
  }

  private void resume(Welcome accepted) {
    welcome = accepted;
    welcomed = true;
    route = accepted.route() == null ? route : accepted.route();
    seq = accepted.seq();
    if (accepted.state() != null) {
      state = accepted.state();
    }
    resend(accepted.applied());
    entered.complete(this);
  }

  /**
   * Commands before {@code applied} were answered on the broken connection, perhaps with a refusal,
   * and must not run again. A {@code receipt} asks the log what became of each. A question is
   * simply asked again.
   */
  private void resend(@Nullable RequestId applied) {
    boolean answeredBefore = applied != null;
    for (Pending entry : pending) {
      if (answeredBefore && entry.isCommand()) {
        transmit(Request.of("receipt").withId(entry.id()));
        answeredBefore = !entry.id().equals(applied);
      } else {
        transmit(entry.request());
      }
    }
  }

  private void settle(Reply reply) {
    if (reply instanceof Refused refused) {
      if (refused.code() == UNAVAILABLE && welcome != null) {
        return; // The server closes the connection next, and resuming settles the doubt.
      }
      Refusal refusal = new Refusal(refused.code(), refused.message());
      if (welcomed) {
        pending.remove().answer().completeExceptionally(refusal);
      } else if (welcome != null && TEMPORARY.contains(refused.code())) {
        // It says nothing about the seat, so resuming is tried again.
        Objects.requireNonNull(socket).close();
      } else {
        end(refusal);
      }
    } else {
      pending.remove().answer().complete(reply instanceof Ack ack ? ack : ackOf(reply));
    }
  }

  /** A {@code sync} is answered with a state, which is the one that this client already has. */
  private Ack ackOf(Reply reply) {
    return new Ack(reply.id(), seq, null);
  }

  private synchronized void disconnected(Throwable cause) {
    welcomed = false;
    if (welcome == null) {
      // Without a token, asking again could take a second seat.
      end(new IOException("could not enter a session at " + address, cause));
    } else if (endedBy == null) {
      CompletableFuture.delayedExecutor(RETRY_MILLIS, TimeUnit.MILLISECONDS).execute(this::connect);
    }
  }

  private void end(Throwable cause) {
    if (endedBy != null) {
      return;
    }
    endedBy = cause;
    Objects.requireNonNull(socket).close();
    entered.completeExceptionally(cause);
    List<Pending> unanswered = List.copyOf(pending);
    pending.clear();
    unanswered.forEach(entry -> entry.answer().completeExceptionally(cause));
  }
}
