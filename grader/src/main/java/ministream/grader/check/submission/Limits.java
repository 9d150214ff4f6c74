package ministream.grader.check.submission;

/** How much a submission may hold. docs/grading.md repeats these. */
final class Limits {
  static final int MEGABYTE = 1 << 20;
  static final int SOURCES = 500;
  static final int SOURCE_BYTES = 4 * MEGABYTE;
  static final int PROJECTS = 20;
  static final int LOOSE_FILES = 20_000;

  // These bound the work that archives can cause.
  static final int ENTRIES = 500_000;
  static final long UNPACKED_BYTES = 1024L * MEGABYTE;
  static final int NESTED_ARCHIVES = 3;

  /** A class's archive may hold this many times the bytes of a submission's. */
  static final int CLASS_FACTOR = 16;

  private Limits() {}

  static Unreadable passed(String limit) {
    return new Unreadable("it holds more than the limit of " + limit);
  }
}
