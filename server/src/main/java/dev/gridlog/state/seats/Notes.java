package dev.gridlog.state.seats;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.view.View;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import org.pcollections.TreePMap;

/** What players have pinned to the replay's steps, by the seq of the pinning. */
public record Notes(TreePMap<Long, Note> pinned) {
  static final Notes NONE = new Notes(TreePMap.<Long, Note>empty());

  public record Note(PlayerId by, long step, String text) {}

  SeatEvent pin(SeatCommand.PinNote wish, Context context) {
    Decision.requireSeq("seq", wish.seq(), context.head());
    if (pinned.size() >= Limits.NOTES) {
      throw new Refusal(
          SESSION_FULL, phrase("a game has {count} notes at most; remove one first", Limits.NOTES));
    }
    return new SeatEvent.NotePinned(wish.seq(), UserText.chatLine(wish.text()));
  }

  SeatEvent unpin(SeatCommand.UnpinNote wish, Context context) {
    Note note = pinned.get(wish.note());
    if (note == null) {
      throw new Refusal(NOT_FOUND, phrase("there is no such note; it may have been removed"));
    } else if (!note.by().equals(context.by()) && !context.byHost()) {
      throw new Refusal(FORBIDDEN, phrase("only its author or the host may remove a note"));
    }
    return new SeatEvent.NoteUnpinned(wish.note());
  }

  Notes after(SeatEvent event, Stamp stamp) {
    if (event instanceof SeatEvent.NotePinned it) {
      return new Notes(pinned.plus(stamp.seq(), new Note(stamp.player(), it.step(), it.text())));
    }
    return event instanceof SeatEvent.NoteUnpinned it ? new Notes(pinned.minus(it.note())) : this;
  }

  void show(View view) {
    pinned.forEach((seq, note) -> view.in("notes").put(seq, note));
  }
}
