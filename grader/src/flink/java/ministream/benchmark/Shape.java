package ministream.benchmark;

/** The windows of a job, in milliseconds. */
enum Shape {
  TUMBLING("tumbling 10 s", 10_000, 10_000),
  SLIDING("sliding 60 s every 10 s", 60_000, 10_000);

  final String title;
  final long size;
  final long slide;

  Shape(String title, long size, long slide) {
    this.title = title;
    this.size = size;
    this.slide = slide;
  }
}
