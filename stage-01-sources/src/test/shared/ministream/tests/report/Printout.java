package ministream.tests.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** Keeps the start of what stage code prints, to be shown with the test that it belongs to. */
public final class Printout extends OutputStream {
  public static final int MOST_BYTES = 2000;

  private static final Printout INSTANCE = new Printout();

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private boolean cut;

  private Printout() {}

  /** Sends {@code System.out} and {@code System.err} here. */
  public static void capture() {
    PrintStream captured =
        new PrintStream(INSTANCE, false, UTF_8) {
          /** The supplied code reports open panes and late events, and tests cause those. */
          @Override
          public void println(String line) {
            if (line == null || !line.startsWith("ministream: ")) {
              super.println(line);
            }
          }

          @Override
          public void close() {} // If stage code closed it, later tests' output would be lost.
        };
    System.setOut(captured);
    System.setErr(captured);
  }

  /** What was printed since this was last called. */
  public static String take() {
    synchronized (INSTANCE) {
      String text = INSTANCE.kept.toString(UTF_8);
      boolean wasCut = INSTANCE.cut;
      INSTANCE.kept.reset();
      INSTANCE.cut = false;
      return wasCut ? text + "\n(the rest is left out)\n" : text;
    }
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    if (Thread.currentThread().isInterrupted()) {
      throw new AssertionError("this test has been stopped");
    }
    int room = MOST_BYTES - kept.size();
    kept.write(bytes, offset, Math.min(length, room));
    cut |= length > room;
  }
}
