package ministream.grader.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The keys that are pressed at the terminal. Its settings are put back when the JVM ends. */
public final class Keyboard {
  /** Keys are looked for far more often than this, unless de is suspended. */
  private static final long PAUSE_NANOS = 1_000_000_000;

  private final boolean needsEnter;
  private long lastLook = System.nanoTime();

  private Keyboard(boolean needsEnter) {
    this.needsEnter = needsEnter;
  }

  /** Empty unless standard input and output are both a terminal. */
  @SuppressWarnings("SystemConsoleNull") // With Terminal's provider it is null without a terminal.
  public static Optional<Keyboard> open() {
    if (System.console() == null) {
      return Optional.empty();
    }
    Optional<String> before = stty("-g");
    before.ifPresent(
        settings -> Runtime.getRuntime().addShutdownHook(new Thread(() -> stty(settings))));
    return Optional.of(new Keyboard(before.isEmpty() || !takeSingleKeys()));
  }

  /** Whether keys arrive only a line at a time, as on Windows, which has no {@code stty}. */
  public boolean needsEnter() {
    return needsEnter;
  }

  /** The keys that were pressed since the last call. It does not wait. */
  public String pressed() throws IOException {
    if (!needsEnter && System.nanoTime() - lastLook > PAUSE_NANOS) {
      takeSingleKeys(); // After Ctrl-Z the shell has put its own settings back.
    }
    lastLook = System.nanoTime();
    return new String(System.in.readNBytes(System.in.available()), US_ASCII);
  }

  private static boolean takeSingleKeys() {
    return stty("-icanon", "-echo", "min", "1").isPresent();
  }

  /** What {@code stty} printed, or empty if it failed. */
  private static Optional<String> stty(String... arguments) {
    List<String> command = new ArrayList<>(List.of("stty"));
    command.addAll(List.of(arguments));
    try {
      Process stty =
          new ProcessBuilder(command).redirectInput(ProcessBuilder.Redirect.INHERIT).start();
      String printed = new String(stty.getInputStream().readAllBytes(), US_ASCII).strip();
      return stty.onExit().join().exitValue() == 0 ? Optional.of(printed) : Optional.empty();
    } catch (IOException absent) {
      return Optional.empty();
    }
  }
}
