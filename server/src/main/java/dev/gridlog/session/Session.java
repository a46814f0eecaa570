package dev.gridlog.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.projection.Summaries;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.session.fanout.Subscribers;
import dev.gridlog.session.log.CachedLog;
import dev.gridlog.session.log.Depth;
import dev.gridlog.session.log.LoadPlan;
import dev.gridlog.session.log.PastCheck;
import dev.gridlog.session.presence.Followers;
import dev.gridlog.session.presence.Presence;
import dev.gridlog.state.GameType;
import dev.gridlog.state.LogReader;
import dev.gridlog.store.EventStore.Append;
import dev.gridlog.store.EventStore.End;
import dev.gridlog.store.EventStore.Page;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.Summary;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one writer of a log in this process. It takes turns on a shared pool: decide the waiting mail
 * in memory, append with the expected seq, wait for the disk without a thread, deliver. On a
 * conflict it reads the tail and decides the same mail again.
 *
 * <p>{@link #post}, {@link #memory}, {@link #head}, {@link #isAlone}, {@link #onEvicted} and {@link
 * #reload} are for any thread; all else belongs to the current turn.
 */
final class Session {

  private static final long RETRY_MILLIS = 10_000;

  final Log log;
  final Environment environment;
  final Subscribers subscribers;
  final ResumedIds resumedIds;
  final HeardTail heardTail;

  final SessionDirectory directory;
  final Outages outages;
  private final GameType type;
  private final Store store;
  private final Timers timers;
  private final Mailbox mailbox;
  private final Followers followers;
  private final PastCheck pastCheck;
  private final Bots bots = new Bots(this);
  private final Memory.Share memory;
  private final LoadPlan loadPlan;
  private volatile long head;

  /** Absent until the log has been read, and again when it may differ from the log. */
  private @Nullable CachedLog cached;

  /** When an append that has met only conflicts so far was first tried, or 0. */
  private long retryingSince;

  /** How much of the waiting mail came before the tail was last read, and so needs no newer one. */
  private int mailBeforeTail;

  /** Then it decides on what it has, or a busy node could keep it reading for ever. */
  private boolean hasJustRead;

  Session(Log log, SessionDirectory directory, Timers timers, Outages outages) {
    this.log = log;
    this.directory = directory;
    this.type = directory.games().of(log);
    this.store = directory.store();
    this.environment = directory.environment();
    this.outages = outages;
    this.timers = timers;
    this.memory = environment.sessionMemory().newShare();
    this.loadPlan = new LoadPlan(store, log, type, memory);
    this.followers = new Followers(log, store.otherNodes(), environment.clock());
    this.subscribers = new Subscribers(new Presence(followers, environment.clock()));
    this.pastCheck = new PastCheck(store, log, environment.timer(), this::reload);
    this.heardTail = new HeardTail(environment.timer());
    this.resumedIds = new ResumedIds(environment.clock());
    // Many turns of a shared session only show what another node has stored.
    this.mailbox =
        new Mailbox(
            environment.turns(),
            () -> isAlone() ? store.events().nanosToNextCommit() : 0,
            this::takeTurn);
  }

  void post(Mail mail) {
    mailbox.post(mail);
  }

  /** What the state takes, as of the last turn. */
  Memory.Share memory() {
    return memory;
  }

  /** The newest seq, as of the last turn. */
  long head() {
    return head;
  }

  /** Whether no other node is known to have people in it. */
  boolean isAlone() {
    return followers.isAlone();
  }

  /** A turn that failed its mail may still be reading the log. */
  void onEvicted() {
    memory.close();
    followers.retire();
  }

  /** Has the next turn read the log again. */
  void reload() {
    loadPlan.askForReload();
  }

  private void takeTurn() {
    if (loadPlan.takeReload() || cached == null) {
      load();
      return;
    }
    Batch batch = new Batch(this, cached);
    endTurnAfter(
        () ->
            batch.before.holdsClock()
                ? inTurn(outages.whenKnown(), known -> decideAndStore(batch))
                : decideAndStore(batch),
        failure -> abandon(batch, failure));
  }

  private CompletableFuture<Void> decideAndStore(Batch batch) {
    if (!hasJustRead && heardTail.isAfter(batch.before.seq())) {
      return catchUp(batch);
    }
    hasJustRead = false;
    int most = mailBeforeTail > 0 ? mailBeforeTail : Limits.MAIL_PER_TURN;
    boolean isLatest = mailBeforeTail > 0;
    mailBeforeTail = 0;
    Predicate<Mail> fits =
        mail ->
            batch.mail.size() < most
                && batch.heldBytes() < Limits.HELD_BYTES_PER_TURN
                && !loadPlan.reloadsFor(mail.depth(), mail.since(), batch.log);
    for (Mail mail; (mail = mailbox.pollIf(fits)) != null; ) {
      batch.handle(mail);
    }
    if (followers.mustFollow()
        && (mustAppend(batch)
            || subscribers.count() > 0
            || batch.mail.stream().anyMatch(Mail::subscribes))) {
      return followAndStore(batch);
    }
    return store(
        batch, !isLatest && !mustAppend(batch) && batch.mail.stream().anyMatch(Mail::needsLatest));
  }

  private CompletableFuture<Void> followAndStore(Batch batch) {
    CompletableFuture<Optional<List<String>>> followed = followers.follow().thenApply(Optional::of);
    return inTurn(
        // A database that takes no writes can still be read. The next turn tries again.
        mustAppend(batch) ? followed : followed.exceptionally(failure -> Optional.empty()),
        others -> {
          others.ifPresent(followers::onFollowed);
          return store(batch, true);
        });
  }

  /** After a conflict even an empty append is made, as other nodes are giving way to it. */
  private boolean mustAppend(Batch batch) {
    return !batch.events.isEmpty() || resumedIds.haveChanged() || retryingSince != 0;
  }

  /** An append shows by itself whether the batch was decided on the whole log. */
  private CompletableFuture<Void> store(Batch batch, boolean needsLatest) {
    long seq = batch.before.seq();
    if (mustAppend(batch)) {
      return append(batch, seq);
    } else if (needsLatest) {
      return inTurn(
          store.otherNodes().addedAfter(log, seq),
          tail -> tail.head() == seq ? deliver(batch) : decideAgain(batch, tail));
    }
    return deliver(batch);
  }

  private CompletableFuture<Void> append(Batch batch, long seq) {
    long since = retryingSince != 0 ? retryingSince : environment.clock().millis();
    if (environment.clock().millis() - since > RETRY_MILLIS) {
      throw new StoreException("other nodes kept appending first");
    }
    Summary summary = Summaries.ifChanged(batch.before, batch.state());
    Append append =
        new Append(
            log,
            new End(seq, resumedIds.storedNotes()),
            batch.events,
            resumedIds.notes(),
            summary,
            since);
    // Sending a few short messages runs no rule, and may be done by the thread that stored them.
    boolean isBrief = batch.heldBytes() * subscribers.count() <= Limits.BRIEF_DELIVERY_BYTES;
    return inTurn(
        store.events().append(append),
        isBrief ? environment.turns()::executeBrief : environment.turns(),
        appended -> {
          retryingSince = appended ? 0 : since;
          if (!appended) {
            // The node that goes first may have yet to append.
            return isAlone()
                ? catchUp(batch)
                : inTurn(heardTail.whenAfter(seq), heard -> catchUp(batch));
          }
          resumedIds.stored(append.notes());
          if (!append.events().isEmpty()) {
            followers.tellTail(new Page(append.head(), append.notes(), append.events()));
          }
          return deliver(batch);
        });
  }

  private CompletableFuture<Void> deliver(Batch batch) {
    batch.deliver();
    return completedFuture(null);
  }

  private CompletableFuture<Void> catchUp(Batch batch) {
    long seq = batch.before.seq();
    return inTurn(
        heardTail
            .following(seq)
            .map(CompletableFuture::completedFuture)
            .orElseGet(() -> store.events().readAfter(log, seq)),
        tail -> decideAgain(batch, tail));
  }

  /** Drops the batch's decisions, and shows what other nodes have added in their place. */
  private CompletableFuture<Void> decideAgain(Batch batch, Page tail) {
    LogReader.requireToFollow(batch.before.seq(), batch.before.checksum(), tail);
    batch.log.rollBackTo(batch.before);
    tail.events()
        .forEach(event -> subscribers.broadcast(batch.log.add(type.codec().decode(event))));
    resumedIds.merge(tail.notes());
    mailbox.putBack(batch.mail);
    mailBeforeTail =
        retryingSince == 0 && batch.state().seq() == tail.head() ? batch.mail.size() : 0;
    batch.mail.clear();
    hasJustRead = true;
    return completedFuture(null);
  }

  /** The append may or may not have happened, and only the log can tell. */
  private void abandon(Batch batch, Throwable cause) {
    timers.holdOff(log);
    Refusal refusal = Failures.refusalFor(cause, log);
    try {
      if (batch.mail.isEmpty()) {
        // It failed before it took any, and would do so again for as long as mail waits.
        failWaitingMail(refusal);
      }
      batch.mail.forEach(mail -> mail.fail(refusal));
      subscribers.flush();
    } finally {
      load();
    }
  }

  private void load() {
    cached = null;
    retryingSince = 0;
    mailBeforeTail = 0;
    // Or a database that takes no writes would fail every later batch too.
    resumedIds.stored(resumedIds.storedNotes());
    memory.set(0);
    Depth needed = mailbox.deepest();
    long since = Math.min(subscribers.since(), mailbox.oldestSince());
    endTurnAfter(
        () ->
            inTurn(
                loadPlan.load(needed, since),
                loaded -> {
                  cached = loaded;
                  pastCheck.after(loaded);
                  subscribers.catchUp(loaded.recentDiffs(), loaded.state().seq());
                  return completedFuture(null);
                }),
        failure -> failEveryone(Failures.refusalFor(failure, log)));
  }

  private void failEveryone(Refusal unavailable) {
    cached = null;
    loadPlan.onLoadFailed();
    memory.set(0);
    timers.set(log, null);
    outages.set(log, false);
    bots.rest();
    subscribers.disconnectAll(unavailable);
    failWaitingMail(unavailable);
    endTurn();
  }

  private void failWaitingMail(Refusal unavailable) {
    for (Mail mail; (mail = mailbox.pollIf(any -> true)) != null; ) {
      mail.fail(unavailable);
    }
  }

  private void endTurn() {
    subscribers.flush();
    if (subscribers.count() == 0 && mailbox.isEmpty()) {
      followers.unfollow();
    }
    if (cached != null) {
      head = cached.state().seq();
      cached.storeDueSnapshots(environment.turns());
      if (environment.sessionMemory().isTight()) {
        cached.recentDiffs().keep(Limits.RESUMABLE_EVENTS_AT_FIRST);
      }
      memory.set(cached.state().weightBytes() + cached.recentDiffs().heapBytes());
      timers.set(log, cached.state().dueAt());
      outages.set(log, cached.state().holdsClock());
      bots.follow(cached.state());
    }
    mailbox.endTurn();
  }

  /** Goes on with the turn on the sessions' pool, which leaves the store's threads to the store. */
  private <T> CompletableFuture<Void> inTurn(
      CompletableFuture<T> storage, Function<T, CompletableFuture<Void>> next) {
    return inTurn(storage, environment.turns(), next);
  }

  private static <T> CompletableFuture<Void> inTurn(
      CompletableFuture<T> storage, Executor thread, Function<T, CompletableFuture<Void>> next) {
    return storage.isDone() ? storage.thenCompose(next) : storage.thenComposeAsync(next, thread);
  }

  /** Whatever is thrown, an Error too, reaches {@code onFailure}, which must end the turn. */
  @SuppressWarnings("FutureReturnValueIgnored")
  private void endTurnAfter(Supplier<CompletableFuture<Void>> work, Consumer<Throwable> onFailure) {
    completedFuture(work)
        .thenCompose(Supplier::get)
        .thenRun(this::endTurn)
        .whenComplete(
            (done, failure) -> {
              if (failure != null) {
                environment.turns().execute(() -> onFailure.accept(failure));
              }
            });
  }
}
