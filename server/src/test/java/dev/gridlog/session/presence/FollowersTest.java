package dev.gridlog.session.presence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FollowersTest {
  private final List<Long> unfollowed = new ArrayList<>();
  private final OtherNodes others =
      new OtherNodes() {
        @Override
        public void unfollow(long key) {
          unfollowed.add(key);
        }
      };

  private Followers following(long key) {
    Followers followers =
        new Followers(new Log(key, "a", "b", "kakuro"), others, InstantSource.system());
    followers.onFollowed(List.of());
    return followers;
  }

  @Test
  void anEvictedSessionDoesNotTakeItsSuccessorOffTheList() {
    Followers evicted = following(1);
    evicted.retire();

    evicted.unfollow();
    following(2).unfollow();

    assertThat(unfollowed).containsExactly(2L);
  }
}
