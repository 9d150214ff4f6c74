package ministream.grader.jvm.parent;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import ministream.grader.jvm.protocol.Channel;
import ministream.grader.jvm.protocol.Supervision.CpuUsed;

/** The parent's end of a child's channel. It accepts the first client with the password. */
final class ChildConnection implements AutoCloseable {
  /** Marks the end of a child's messages. */
  static final Object CLOSED = new Object();

  private static final SecureRandom PASSWORDS = new SecureRandom();
  private static final int GREETING_MILLIS = 10_000;

  private final ServerSocket server;
  private final byte[] password = new byte[16];
  private final CompletableFuture<Optional<Channel>> channel = new CompletableFuture<>();
  private final BlockingQueue<Object> messages = new LinkedBlockingQueue<>();
  private volatile Duration cpuUsed = Duration.ZERO;

  ChildConnection() throws IOException {
    this.server = new ServerSocket(0, 4, InetAddress.getLoopbackAddress());
    PASSWORDS.nextBytes(password);
    Thread reader = new Thread(this::read, "child's messages");
    reader.setDaemon(true);
    reader.start();
  }

  /** Sends the port and the password by the child's standard input, which no one else can read. */
  void sendAddressTo(Process child) throws IOException {
    try (DataOutputStream secrets = new DataOutputStream(child.getOutputStream())) {
      secrets.writeInt(server.getLocalPort());
      secrets.write(password);
    }
  }

  boolean isConnected() {
    return channel.getNow(Optional.empty()).isPresent();
  }

  /** The CPU time that the child last reported. */
  Duration cpuUsed() {
    return cpuUsed;
  }

  /** Sends once the child has connected. If it has ended, the reading thread reports that. */
  void send(Serializable message) {
    var unused = channel.thenAccept(open -> open.ifPresent(reached -> sendOn(reached, message)));
  }

  private void sendOn(Channel open, Serializable message) {
    try {
      open.send(message);
    } catch (IOException gone) {
      messages.add(CLOSED);
    }
  }

  /** The next message, if one comes in time. */
  Optional<Object> poll(Duration timeout) throws InterruptedException {
    return Optional.ofNullable(messages.poll(timeout.toMillis(), TimeUnit.MILLISECONDS));
  }

  private void read() {
    try (Channel open = new Channel(accept())) {
      channel.complete(Optional.of(open));
      while (true) {
        Object message = open.receive();
        if (message instanceof CpuUsed used) {
          cpuUsed = Duration.ofNanos(used.nanos());
        } else {
          messages.add(message);
        }
      }
    } catch (IOException closed) {
      channel.complete(Optional.empty());
      messages.add(CLOSED);
    }
  }

  private Socket accept() throws IOException {
    try (server) {
      while (true) {
        Socket caller = server.accept();
        caller.setSoTimeout(GREETING_MILLIS);
        if (MessageDigest.isEqual(caller.getInputStream().readNBytes(password.length), password)) {
          caller.setSoTimeout(0);
          return caller;
        }
        caller.close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
    if (isConnected()) {
      channel.join().orElseThrow().close();
    }
  }
}
