package dev.gridlog.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the scripts of package.json, so that one command checks the whole project. */
@Execution(CONCURRENT)
class WebClientIT {
  private static final boolean WINDOWS = File.separatorChar == '\\';
  private static final String NODE = "Node.js 20.19 or newer, with npm,";
  private static final Path LOCK = Path.of("package-lock.json");
  private static final Path INSTALLED_LOCK = Path.of("node_modules/.installed-lock.json");

  @ParameterizedTest
  @ValueSource(strings = {"lint", "typecheck", "test:unit"})
  void withNode(String script) throws Exception {
    runScript(script, Map.of());
  }

  @Test
  void inTheShell() throws Exception {
    for (String program : List.of("curl", "jq")) {
      if (onPath(program).isEmpty()) {
        missing(program);
      }
    }
    runScript("test:scripts", Map.of());
  }

  @Test
  void inTheBrowser() throws Exception {
    String browser =
        program(
            "Chromium",
            "CHROMIUM",
            "chromium-headless-shell",
            "chromium",
            "chromium-browser",
            "google-chrome",
            "chrome.exe");
    runScript("test:browser", Map.of("CHROMIUM", browser));
  }

  /** On Chromium they repeat much of the Playwright tests, so only .ci/run has them there. */
  @Test
  void journeysOnFirefox() throws Exception {
    String browser = program("Firefox", "FIREFOX", "firefox-esr", "firefox");
    String driver = program("conda-forge's geckodriver", "GECKODRIVER", "geckodriver");
    runScript("test:journeys", Map.of("FIREFOX", browser, "GECKODRIVER", driver), "firefox");
  }

  /** The path that the variable holds, or else that of the first name on the PATH. */
  private static String program(String title, String variable, String... names) {
    return Optional.ofNullable(System.getenv(variable))
        .map(Path::of)
        .or(() -> onPath(names))
        .orElseGet(() -> missing(title + " (or set " + variable + " to its path)"))
        .toString();
  }

  private static void runScript(String script, Map<String, String> environment, String... arguments)
      throws Exception {
    installTools();
    Stream<String> run = Stream.of("run", "--silent", script);
    npm(environment, Stream.concat(run, Stream.of(arguments)).toArray(String[]::new));
  }

  private static synchronized void installTools() throws Exception {
    if (!Files.exists(INSTALLED_LOCK) || Files.mismatch(LOCK, INSTALLED_LOCK) >= 0) {
      npm(Map.of(), "ci", "--no-audit", "--no-fund");
      Files.copy(LOCK, INSTALLED_LOCK, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  private static void npm(Map<String, String> environment, String... arguments)
      throws IOException, InterruptedException {
    Path npm = onPath(WINDOWS ? "npm.cmd" : "npm").orElseGet(() -> missing(NODE));
    if (new ProcessBuilder("node", "test/check-node.js").start().waitFor() != 0) {
      missing(NODE);
    }
    List<String> command = new ArrayList<>(List.of(npm.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(environment);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.start();
    String label = "[" + arguments[arguments.length - 1] + "] ";
    Thread progress =
        new Thread(
            () ->
                process
                    .inputReader(UTF_8)
                    .lines()
                    .forEach(line -> System.out.println(label + line)));
    progress.setDaemon(true);
    progress.start();
    boolean ended = process.waitFor(20, MINUTES);
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.toHandle().destroyForcibly();
    progress.join(SECONDS.toMillis(10));
    assertThat(ended).as("%s ends within 20 minutes", command).isTrue();
    assertThat(process.exitValue())
        .as("the exit status of %s, whose output is above", command)
        .isZero();
  }

  private static Optional<Path> onPath(String... names) {
    List<String> folders = List.of(System.getenv("PATH").split(File.pathSeparator, -1));
    return Stream.of(names)
        .flatMap(name -> folders.stream().map(folder -> new File(folder, name)))
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath)
        .findFirst();
  }

  private static Path missing(String program) {
    String advice = "install " + program + " to run the web client's checks";
    assertThat(System.getenv("CI")).as(advice).isNotEqualTo("true");
    System.err.println("Skipped: " + advice);
    return abort(advice);
  }
}
