package ministream.grader.check.submission;

/** How much a submission may hold. docs/grading.md repeats these. */
final class Limits {
  static final int MEGABYTE = 1 << 20;
  static final int SOURCES = 500;
  static final int SOURCE_BYTES = 4 * MEGABYTE;

  // These bound the work that archives can cause.
  static final int ENTRIES = 500_000;
  static final long UNPACKED_BYTES = 1024L * MEGABYTE;
  static final int NESTED_ARCHIVES = 3;

  private Limits() {}
}
