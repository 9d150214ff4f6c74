package ministream.tests.report;

/** Recognises a test that has filled the heap, and keeps back memory for describing it. */
public final class FullHeap {
  public static final String MESSAGE = "ran out of memory: does something grow without end?";

  private static final int RESERVE_BYTES = 4 << 20;
  private static final double FULL = 0.8;

  private static volatile byte[] reserve;

  private FullHeap() {}

  static void keepReserve() {
    if (reserve == null) {
      reserve = new byte[RESERVE_BYTES];
    }
  }

  /** To be called when a test has thrown, before anything allocates. */
  public static void freeReserve() {
    reserve = null;
  }

  /**
   * Whether a test threw this for lack of memory. If a static field keeps the heap full, handling
   * the first error causes others, of any type.
   */
  public static boolean caused(Throwable thrown) {
    freeReserve();
    if (thrown instanceof OutOfMemoryError) {
      return true;
    }
    if (isFull()) {
      System.gc();
    }
    return isFull();
  }

  private static boolean isFull() {
    Runtime jvm = Runtime.getRuntime();
    return jvm.totalMemory() - jvm.freeMemory() > FULL * jvm.maxMemory();
  }

  public static Failure.Other failure(Throwable thrown) {
    return CurrentTrial.stopped(MESSAGE, thrown.getStackTrace());
  }
}
