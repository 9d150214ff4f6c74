package ministream.grader.io;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.function.Uncheck;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.ClosedException;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.Signals;

/** The keys that are pressed at the terminal. JLine puts its settings back when the JVM ends. */
public final class Keyboard {
  /**
   * Ctrl-L. It is also reported when de comes back after Ctrl-Z, and when the window is resized.
   */
  public static final char REDRAW = '\f';

  /** Ctrl-C is left to the JVM, so that de's children and temporary files are removed. */
  private static final Terminal TERMINAL =
      Uncheck.get(
          TerminalBuilder.builder().nativeSignals(false).graphemeCluster(false).dumb(true)::build);

  private final NonBlockingReader reader = TERMINAL.reader();
  private final AtomicBoolean disturbed = new AtomicBoolean();

  private Keyboard() {
    takeSingleKeys();
    Signals.register("CONT", () -> disturbed.set(true));
    Signals.register("WINCH", () -> disturbed.set(true));
  }

  /** Empty unless standard input and output are both a terminal. */
  @SuppressWarnings("SystemConsoleNull") // With de's provider it is null without a terminal.
  public static Optional<Keyboard> open() {
    return System.console() == null ? Optional.empty() : Optional.of(new Keyboard());
  }

  /** The terminal's width at this moment, or 0 if that is not known. */
  static int columns() {
    return TERMINAL.getSize().getColumns();
  }

  private static void takeSingleKeys() {
    Attributes settings = TERMINAL.getAttributes();
    settings.setLocalFlag(LocalFlag.ICANON, false);
    settings.setLocalFlag(LocalFlag.ECHO, false);
    settings.setControlChar(ControlChar.VMIN, 1);
    TERMINAL.setAttributes(settings);
  }

  /** Whether keys arrive only a line at a time, because JLine cannot control this terminal. */
  public boolean needsEnter() {
    return TERMINAL.getType().startsWith(Terminal.TYPE_DUMB);
  }

  /** The keys that were pressed since the last call. It waits a millisecond at most. */
  public String pressed() throws IOException {
    StringBuilder keys = new StringBuilder();
    if (disturbed.getAndSet(false)) {
      takeSingleKeys(); // During Ctrl-Z the shell has put its own settings back.
      keys.append(REDRAW);
    }
    try {
      for (int key = reader.read(1); key >= 0; key = reader.read(1)) {
        keys.append((char) key);
      }
    } catch (ClosedException ending) {
      // After Ctrl-C, JLine closes the terminal a moment before the JVM ends.
    }
    return keys.toString();
  }
}
