package ministream.grader.check.submission;

/** How much a submission may hold. docs/grading.md repeats these. */
final class Limits {
  static final int MEGABYTE = 1 << 20;
  static final int FILES = 20_000;
  static final long UNPACKED_BYTES = 256L * MEGABYTE;
  static final int SOURCES = 500;
  static final int SOURCE_BYTES = 4 * MEGABYTE;
  static final int NESTED_ZIPS = 3;
  static final int FILES_IN_A_CLASS = 500_000;

  private Limits() {}
}
