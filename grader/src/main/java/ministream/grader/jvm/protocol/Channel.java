package ministream.grader.jvm.protocol;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.net.Socket;

/** Messages over a socket of their own, so that nothing that stage code prints can pass for one. */
public final class Channel implements Closeable {
  private static final int MOST_BYTES = 64 << 20;
  private static final ObjectInputFilter PLAIN_DATA =
      ObjectInputFilter.Config.createFilter(
          "maxdepth=200;ministream.grader.jvm.protocol.*;ministream.tests.scenario.*;"
              + "ministream.tests.report.*;"
              + "ministream.window.StateMode;ministream.window.EmissionType;"
              + "java.lang.*;java.util.*;java.math.*;java.time.*;!*");

  private final Socket socket;
  private final DataInputStream in;
  private final DataOutputStream out;

  public Channel(Socket socket) throws IOException {
    socket.setTcpNoDelay(true);
    this.socket = socket;
    this.in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    this.out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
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

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
