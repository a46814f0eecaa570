package dev.gridlog.testing.node;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server of its own. */
public abstract class WithTestNode {
  public static final String SET = "{'type':'set','id':'%s','cell':'%s','digit':%d}";
  public static final String CHAT = "{'type':'chat','text':'%s'}";

  public @TempDir Path folder;
  public TestNode server;

  @BeforeEach
  void start() {
    server = new TestNode(folder);
  }

  @AfterEach
  void stop() {
    server.close();
  }
}
