package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.function.Uncheck;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.ClosedException;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.Signals;

/** The keys that are pressed at the terminal. JLine puts its settings back when the JVM ends. */
public final class Keyboard {
  /**
   * Ctrl-L. It is also reported when de comes back after Ctrl-Z, and when the window is resized.
   */
  public static final char REDRAW = '\f';

  private static final int USUAL_HEIGHT = 24;

  /** JLine's ways to reach a terminal that work on this machine, the best first. */
  private static final List<TerminalProvider> PROVIDERS =
      TerminalBuilder.builder().getProviders(null, new IllegalStateException());

  /** Ctrl-C is left to the JVM, so that de's children and temporary files are removed. */
  private final Terminal terminal =
      Uncheck.get(
          TerminalBuilder.builder().nativeSignals(false).graphemeCluster(false).dumb(true)::build);

  private final NonBlockingReader reader = terminal.reader();
  private final Attributes original = terminal.getAttributes();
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

  /**
   * The terminal's width at this moment, or 0 if that is not known. This makes no JLine terminal,
   * because closing one writes the terminal's settings, which stops a job in the background.
   */
  static int columns() {
    return PROVIDERS.isEmpty() ? 0 : PROVIDERS.get(0).systemStreamWidth(SystemStream.Output);
  }

  /** The terminal's height at this moment. */
  public int rows() {
    int measured = terminal.getSize().getRows();
    return measured > 0 ? measured : USUAL_HEIGHT;
  }

  /** Stops taking keys, and puts the terminal's settings back. */
  public void release() throws InterruptedException {
    terminal.pause(true);
    terminal.setAttributes(original);
  }

  /** Gives the terminal to a program until that program ends, and returns its exit status. */
  public int lendTo(ProcessBuilder program) throws IOException, InterruptedException {
    release();
    Object interrupt = Signals.register("INT", () -> {}); // Ctrl-C is meant for the program.
    try {
      return program.inheritIO().start().waitFor();
    } finally {
      Signals.unregister("INT", interrupt);
      takeSingleKeys();
      terminal.resume();
    }
  }

  private void takeSingleKeys() {
    Attributes settings = terminal.getAttributes();
    settings.setLocalFlag(LocalFlag.ICANON, false);
    settings.setLocalFlag(LocalFlag.ECHO, false);
    settings.setControlChar(ControlChar.VMIN, 1);
    terminal.setAttributes(settings);
  }

  /** Whether keys arrive only a line at a time, because JLine cannot control this terminal. */
  public boolean needsEnter() {
    return terminal.getType().startsWith(Terminal.TYPE_DUMB);
  }

  /** The keys that were pressed since the last call. It waits a millisecond at most. */
  public String pressed() throws IOException {
    StringBuilder keys = new StringBuilder();
    if (disturbed.getAndSet(false)) {
      takeSingleKeys(); // During Ctrl-Z the shell has put its own settings back.
      keys.append(REDRAW);
    }
    if (File.separatorChar == '/') {
      // Here JLine would leave a read waiting, which takes keys from a program in lendTo.
      return keys + new String(System.in.readNBytes(System.in.available()), UTF_8);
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
