package ministream.grader.jvm.child;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import ministream.grader.jvm.protocol.Channel;
import ministream.grader.jvm.protocol.Supervision;
import ministream.grader.jvm.protocol.Supervision.CpuUsed;
import ministream.grader.jvm.protocol.Supervision.Fault;
import ministream.grader.jvm.protocol.Supervision.FileFault;
import ministream.grader.jvm.protocol.Supervision.OutOfMemory;
import ministream.grader.jvm.protocol.Supervision.Stopped;
import ministream.grader.jvm.protocol.Supervision.Stopping;
import ministream.tests.report.CurrentTrial;
import ministream.tests.report.FullHeap;
import ministream.tests.report.Printout;

/** A child's connection to {@code de}. The child ends when it closes, even if de was killed. */
final class Parent {
  private static final long REPORT_MILLIS = 100;

  private final Channel channel = new Channel(System.in, new FileOutputStream(FileDescriptor.out));
  private final BlockingQueue<Object> requests = new LinkedBlockingQueue<>();

  /** What a child does with a request. */
  @FunctionalInterface
  interface Service {
    void handle(Object request) throws Exception;
  }

  /** Takes standard output for the messages. What stage code prints never gets there. */
  Parent() {
    Printout.capture();
    Thread worker = Thread.currentThread();
    startDaemon(() -> listen(worker), "listener");
    startDaemon(this::reportCpuTime, "CPU time");
  }

  private static void startDaemon(Runnable work, String name) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
  }

  /** Checks that the class path exists. Otherwise a deleted jar would cost the learner points. */
  static List<Path> readable(List<String> classPath) throws IOException {
    List<Path> entries = classPath.stream().map(Path::of).toList();
    for (Path entry : entries) {
      if (!Files.isReadable(entry)) {
        throw new IOException("cannot read " + entry);
      }
    }
    return entries;
  }

  /** Handles requests on this thread, one at a time, for as long as the child lives. */
  void serve(Service service) throws InterruptedException {
    while (true) {
      Object request = requests.take();
      try {
        service.handle(request);
      } catch (IOException e) {
        send(new FileFault(e.getMessage()));
      } catch (Exception | Error e) {
        exitIfOutOfMemory(e);
        StringWriter trace = new StringWriter();
        e.printStackTrace(new PrintWriter(trace));
        send(new Fault(trace.toString()));
      }
    }
  }

  void exitIfOutOfMemory(Throwable thrown) {
    if (!FullHeap.caused(thrown)) {
      return;
    }
    try {
      send(new OutOfMemory(new Stopped(FullHeap.failure(thrown), Printout.take())));
    } finally {
      Runtime.getRuntime().halt(Supervision.OUT_OF_MEMORY_EXIT);
    }
  }

  void send(Serializable message) {
    try {
      channel.send(message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void reportCpuTime() {
    while (true) {
      try {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(REPORT_MILLIS));
        send(
            new CpuUsed(ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos()));
      } catch (OutOfMemoryError e) {
        // The thread that filled the heap gets this error too, and reports it.
      }
    }
  }

  private void listen(Thread worker) {
    try {
      while (true) {
        Object message = channel.receive();
        if (message instanceof Stopping stopping) {
          channel.send(new Stopped(CurrentTrial.hanging(stopping.why(), worker), Printout.take()));
        } else {
          requests.add(message);
        }
      }
    } catch (IOException closed) {
      Runtime.getRuntime().halt(0);
    }
  }
}
