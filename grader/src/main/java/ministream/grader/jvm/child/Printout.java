package ministream.grader.jvm.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Keeps the start of what stage code prints. */
final class Printout extends OutputStream {
  private static final int MOST_BYTES = 2000;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private boolean cut;

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    int room = MOST_BYTES - kept.size();
    kept.write(bytes, offset, Math.min(length, room));
    cut |= length > room;
  }

  synchronized String take() {
    String text = kept.toString(UTF_8) + (cut ? "\n(the rest is left out)\n" : "");
    kept.reset();
    cut = false;
    return text;
  }
}
