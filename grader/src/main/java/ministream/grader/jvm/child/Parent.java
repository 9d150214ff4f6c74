package ministream.grader.jvm.child;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import ministream.grader.jvm.protocol.Channel;
import ministream.grader.jvm.protocol.Supervision.Fault;
import ministream.grader.jvm.protocol.Supervision.WhereAreYou;
import ministream.grader.jvm.protocol.Supervision.Whereabouts;
import ministream.tests.report.Printout;

/** A child's link to {@code de}. The child ends when the link does, even if de was killed. */
final class Parent {
  private final Channel channel;
  private final BlockingQueue<Object> requests = new LinkedBlockingQueue<>();

  /** What a child does with a request. */
  @FunctionalInterface
  interface Service {
    void handle(Object request) throws Exception;
  }

  /** Connects to the port that comes on standard input, with the password that follows it. */
  Parent() throws IOException {
    DataInputStream secrets = new DataInputStream(System.in);
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), secrets.readInt());
    socket.getOutputStream().write(secrets.readAllBytes());
    this.channel = new Channel(socket);
    Printout.capture();
    Thread worker = Thread.currentThread();
    new Thread(() -> listen(worker), "listener").start();
  }

  /** Handles requests on this thread, one at a time, for as long as the child lives. */
  void serve(Service service) throws InterruptedException {
    while (true) {
      Object request = requests.take();
      try {
        service.handle(request);
      } catch (Exception | Error e) {
        StringWriter trace = new StringWriter();
        e.printStackTrace(new PrintWriter(trace));
        send(new Fault(trace.toString()));
      }
    }
  }

  void send(Serializable message) {
    try {
      channel.send(message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What stage code has printed since this was last asked. */
  String printed() {
    return Printout.take();
  }

  private void listen(Thread worker) {
    try {
      while (true) {
        Object message = channel.receive();
        if (message instanceof WhereAreYou) {
          channel.send(new Whereabouts(List.of(worker.getStackTrace()), printed()));
        } else {
          requests.add(message);
        }
      }
    } catch (IOException closed) {
      Runtime.getRuntime().halt(0);
    }
  }
}
