package ministream.grader.jvm.protocol;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;

/** Messages between de and a child JVM, over the child's standard input and output. */
public final class Channel {
  private static final int MOST_BYTES = 64 << 20;
  private static final ObjectInputFilter PLAIN_DATA =
      ObjectInputFilter.Config.createFilter(
          "maxdepth=200;ministream.grader.jvm.protocol.*;ministream.tests.scenario.*;"
              + "ministream.tests.report.*;"
              + "ministream.window.StateMode;ministream.window.EmissionType;"
              + "java.lang.*;java.util.*;java.math.*;java.time.*;!*");

  private final DataInputStream in;
  private final DataOutputStream out;

  public Channel(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = new DataOutputStream(new BufferedOutputStream(out));
  }

  public synchronized void send(Serializable message) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
      objects.writeObject(message);
    }
    out.writeInt(bytes.size());
    bytes.writeTo(out);
    out.flush();
  }

  /** Waits for the next message. */
  public Object receive() throws IOException {
    int length = in.readInt();
    if (length < 0 || length > MOST_BYTES) {
      throw new IOException("a message of " + length + " bytes is over the limit");
    }
    try (ObjectInputStream objects =
        new ObjectInputStream(new ByteArrayInputStream(in.readNBytes(length)))) {
      objects.setObjectInputFilter(PLAIN_DATA);
      return objects.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException("a message of an unknown kind", e);
    }
  }
}
