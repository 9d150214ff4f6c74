package ministream.tests.kit;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;

/** Lets through the start of what one thread prints, and all that others do. */
final class CappedOutput extends OutputStream {
  static final int MOST_BYTES = 4000;

  private final PrintStream target;
  private final Thread capped;
  private long written;

  private CappedOutput(PrintStream target, Thread capped) {
    this.target = target;
    this.capped = capped;
  }

  static PrintStream of(PrintStream target, Thread capped) {
    return new PrintStream(new CappedOutput(target, capped), true, Charset.defaultCharset());
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (!Thread.currentThread().equals(capped)) {
      target.write(bytes, offset, length);
    } else if (written <= MOST_BYTES) {
      target.write(bytes, offset, (int) Math.min(length, MOST_BYTES - written));
      written += length;
      if (written > MOST_BYTES) {
        target.println("\n(the rest of this test's output is left out)");
      }
    }
  }
}
