package dev.gridlog.session;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a venue of its own. */
abstract class AtAVenue {
  static final String SET = "{'type':'set','id':'%s','cell':'%s','digit':%d}";
  static final String CHAT = "{'type':'chat','text':'%s'}";

  @TempDir Path folder;
  Venue venue;

  @BeforeEach
  void openVenue() {
    venue = new Venue(folder);
  }

  @AfterEach
  void closeVenue() {
    venue.close();
  }
}
