package dev.gridlog.session;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.Cell;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Game;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Private;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.jigsaw.play.Board;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.random.RandomGenerator;
import picocli.CommandLine.Command;

/**
 * A game for tests that has what co-op Kakuro lacks: bids that only their bidder sees, a deadline
 * that reveals them, a private reserve price, and slow work that adds them up.
 */
final class Auction implements Game {
  static final long MILLIS = 60_000;
  private static final String NO_IMPORT = "an auction cannot be imported";

  @JsonTypeName("created")
  record Created(@Private int reserve) implements Event {}

  @JsonTypeName("bid")
  record Bid(int amount) implements Event {}

  @JsonTypeName("appraised")
  record Appraised(int total) implements Event {}

  @JsonTypeName("closed")
  record Closed() implements Event {}

  @Override
  public String name() {
    return "auction";
  }

  @Override
  public List<CommandForm> commands() {
    return List.of(
        CommandForm.of("bid", "amount"), CommandForm.slow("appraise"), CommandForm.of("crash"));
  }

  @Override
  public List<Class<?>> storedTypes() {
    return List.of(Created.class, Bid.class, Appraised.class, Closed.class);
  }

  @Override
  public Decision create(Fields options, RandomGenerator random) {
    return Decision.of(new Created(31_337));
  }

  @Override
  public Board open(Event first) {
    return new Floor(((Created) first).reserve());
  }

  @Override
  public void vet(Event first) {
    throw new Refusal(ErrorCode.BAD_REQUEST, NO_IMPORT);
  }

  @Override
  public Narration narration() {
    return new Narration() {
      @Override
      public List<String> draw(JsonNode state) {
        return List.of(state.path("board").toString());
      }

      @Override
      public String describe(Moment moment) {
        return moment.event();
      }

      @Override
      public Optional<Map.Entry<String, String>> optionFor(String word) {
        return Optional.empty();
      }

      @Override
      public List<String> usage() {
        return List.of("bid 5");
      }
    };
  }

  private static final class Floor implements Board {
    private final int reserve;
    private final Map<PlayerId, Integer> bids = new HashMap<>();
    private Long endsAt;
    private Integer total;
    private boolean closed;

    Floor(int reserve) {
      this.reserve = reserve;
    }

    @Override
    public Decision decide(Command command) {
      if (closed) {
        throw new Refusal(ErrorCode.WRONG_PHASE, "the auction is over");
      }
      return switch (command.type()) {
        case "bid" -> Decision.of(new Bid(command.fields().integer("amount", 1, 9_999)));
        case "appraise" ->
            new Decision.Slow<>(
                Map.copyOf(bids),
                (input, limit) ->
                    List.of(new Appraised(input.values().stream().mapToInt(bid -> bid).sum())));
        default -> throw new IllegalStateException("a planted fault");
      };
    }

    @Override
    public void apply(Event event, Stamp stamp, Changes changes) {
      facts().forEach(changes::expect);
      if (event instanceof Bid bid) {
        changes.expect(myBid(stamp.player()));
        bids.put(stamp.player(), bid.amount());
        endsAt = endsAt == null ? stamp.at() + MILLIS : endsAt;
      } else if (event instanceof Appraised appraised) {
        total = appraised.total();
      } else {
        closed = true;
      }
    }

    @Override
    public List<Fact> facts() {
      List<Fact> facts = new ArrayList<>();
      facts.add(Fact.at(List.of("board", "bidders"), bids::size));
      facts.add(Fact.at(List.of("board", "total"), () -> total));
      facts.add(Fact.at(List.of("board", "reserve"), () -> closed ? reserve : null));
      facts.add(Fact.at(List.of("board", "bids"), () -> closed ? Map.copyOf(bids) : null));
      bids.keySet().forEach(player -> facts.add(myBid(player)));
      return facts;
    }

    private Fact myBid(PlayerId player) {
      return Fact.at(List.of("board", "mine"), () -> bids.get(player)).onlyFor(player);
    }

    @Override
    public OptionalLong dueAt() {
      return endsAt == null || closed ? OptionalLong.empty() : OptionalLong.of(endsAt);
    }

    @Override
    public List<Event> decideDue(long now) {
      return List.of(new Closed());
    }

    @Override
    public Status status() {
      return closed ? Status.FINISHED : Status.PLAYING;
    }

    @Override
    public boolean allowsCursorAt(Cell cell) {
      return false;
    }

    @Override
    public void vet(Event event, Stamp stamp, boolean byHost) {
      throw new Refusal(ErrorCode.BAD_REQUEST, NO_IMPORT);
    }
  }
}
