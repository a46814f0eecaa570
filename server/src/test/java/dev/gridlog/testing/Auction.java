package dev.gridlog.testing;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.GameState;
import dev.gridlog.game.Options;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Private;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.text.GameText;
import dev.gridlog.game.view.View;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/**
 * A game for tests that has what co-op Kakuro lacks: bids that only their bidder sees, a deadline
 * that reveals them, a private reserve price, slow work that adds them up, faults, and no undo.
 */
public final class Auction
    implements GamePlugin, GameText, Game<Auction.Floor, Auction.Move, Auction.Happening> {
  public static final long MILLIS = 60_000;

  @CommandType(name = "create", example = "auction", help = "start an auction")
  record Setup() implements Options<Happening> {
    @Override
    public Decision<Happening> create(RandomGenerator random) {
      return Decision.of(new Created(31_337));
    }
  }

  sealed interface Move {}

  @CommandType(name = "bid", example = "5", help = "bid in secret")
  record Offer(@Range(min = 1, max = 9_999) int amount) implements Move {}

  @CommandType(name = "appraise", help = "add the bids up", slow = true)
  record Appraise() implements Move {}

  @CommandType(name = "crash", help = "hit a fault in decide, in evolve, or one that is an Error")
  record Crash(@Nullable String where) implements Move {
    Crash {
      if ("record".equals(where)) {
        throw new IllegalStateException("a planted fault");
      }
    }
  }

  sealed interface Happening {}

  @JsonTypeName("created")
  record Created(@Private int reserve) implements Happening {}

  @JsonTypeName("bid")
  record Bid(int amount) implements Happening {}

  @JsonTypeName("appraised")
  record Appraised(int total) implements Happening {}

  @JsonTypeName("closed")
  record Closed() implements Happening {}

  @JsonTypeName("crashed")
  record Crashed() implements Happening {}

  record Floor(
      int reserve, PMap<PlayerId, Integer> bids, Long endsAt, Integer total, boolean closed)
      implements GameState<Floor> {
    @Override
    public Status status() {
      return closed ? Status.FINISHED : Status.PLAYING;
    }

    @Override
    public Long dueAt() {
      return closed ? null : endsAt;
    }

    @Override
    public void show(View view) {
      View board = view.in("board").put("bidders", bids.size()).put("total", total);
      if (closed) {
        board.put("reserve", reserve).put("bids", bids);
      }
      bids.forEach((player, bid) -> board.onlyFor(player, own -> own.put("mine", bid)));
    }
  }

  @Override
  public String name() {
    return "auction";
  }

  @Override
  public Types<Move, Happening> types() {
    return new Types<>(Setup.class, Move.class, Happening.class);
  }

  @Override
  public Floor start(Happening created) {
    return new Floor(((Created) created).reserve(), TreePMap.empty(), null, null, false);
  }

  @Override
  public Decision<Happening> decide(Floor floor, Move move, Context context) {
    Decision.requirePhase(!floor.closed(), "the auction is over");
    if (move instanceof Offer offer) {
      return Decision.of(new Bid(offer.amount()));
    } else if (move instanceof Crash crash) {
      return switch (String.valueOf(crash.where())) {
        case "evolve" ->
            Decision.<Happening, Happening>computed(
                Happening.class, limit -> List.of(new Bid(1), new Crashed()), any -> {});
        case "error" -> throw new StackOverflowError("a planted fault");
        default -> throw new IllegalStateException("a planted fault");
      };
    }
    int total = floor.bids().values().stream().mapToInt(bid -> bid).sum();
    return Decision.<Happening, Appraised>computed(
            Appraised.class, limit -> List.of(new Appraised(total)), any -> {})
        .slowly(floor.bids());
  }

  @Override
  public Floor evolve(Floor floor, Happening event, Stamp stamp) {
    if (event instanceof Bid bid) {
      long endsAt = requireNonNullElse(floor.endsAt(), stamp.at() + MILLIS);
      return new Floor(
          floor.reserve(),
          floor.bids().plus(stamp.player(), bid.amount()),
          endsAt,
          floor.total(),
          false);
    } else if (event instanceof Crashed) {
      throw new IllegalStateException("a planted fault");
    }
    Integer total = event instanceof Appraised it ? Integer.valueOf(it.total()) : floor.total();
    return new Floor(floor.reserve(), floor.bids(), floor.endsAt(), total, event instanceof Closed);
  }

  @Override
  public Decision<Happening> decideDue(Floor floor) {
    return Decision.of(new Closed());
  }

  @Override
  public Setup optionsOf(Happening created) {
    return new Setup();
  }

  @Override
  public Move commandOf(Happening event, Stamp stamp) {
    return event instanceof Bid bid ? new Offer(bid.amount()) : new Appraise();
  }

  @Override
  public List<String> draw(JsonNode state) {
    return List.of(state.path("board").toString());
  }

  @Override
  public String caption(Moment moment) {
    return moment.event();
  }

  @Override
  public Game<?, ?, ?> game() {
    return this;
  }

  @Override
  public GameText text() {
    return this;
  }
}
