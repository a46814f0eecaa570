package dev.gridlog.session;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server of its own. */
abstract class WithTestNode {
  static final String SET = "{'type':'set','id':'%s','cell':'%s','digit':%d}";
  static final String CHAT = "{'type':'chat','text':'%s'}";

  @TempDir Path folder;
  TestNode server;

  @BeforeEach
  void start() {
    server = new TestNode(folder);
  }

  @AfterEach
  void stop() {
    server.close();
  }
}
