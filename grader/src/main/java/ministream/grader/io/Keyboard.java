package ministream.grader.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The keys that are pressed at the terminal. Its settings are put back when the JVM ends. */
public final class Keyboard {
  /** Ctrl-L. It is also reported when de comes back after Ctrl-Z. */
  public static final char REDRAW = '\f';

  /** Keys are looked for far more often than this, unless de is suspended. */
  private static final long PAUSE_NANOS = 1_000_000_000;

  /** The settings that give single keys, or empty if there are none. */
  private final Optional<String> settings;

  private long lastLook = System.nanoTime();

  private Keyboard(Optional<String> settings) {
    this.settings = settings;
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
    return Optional.of(
        new Keyboard(
            before
                .flatMap(any -> stty("-icanon", "-echo", "min", "1"))
                .flatMap(any -> stty("-g"))));
  }

  /** Whether keys arrive only a line at a time, as on Windows, which has no {@code stty}. */
  public boolean needsEnter() {
    return settings.isEmpty();
  }

  /** The keys that were pressed since the last call. It does not wait. */
  public String pressed() throws IOException {
    // After Ctrl-Z the shell has put its own settings back.
    boolean resumed =
        settings.isPresent()
            && System.nanoTime() - lastLook > PAUSE_NANOS
            && !stty("-g").equals(settings);
    if (resumed) {
      stty(settings.get());
    }
    lastLook = System.nanoTime();
    String keys = new String(System.in.readNBytes(System.in.available()), US_ASCII);
    return resumed ? REDRAW + keys : keys;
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
