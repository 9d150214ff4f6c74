package ministream.benchmark;

/** What can run a job. Flink gets fewer runs because each takes so much longer. */
enum Engine {
  FLINK("Flink", 1, 3),
  FLINK_SQL("Flink SQL, HOP", 1, 3),
  MINISTREAM("ministream", 2, 5),
  SLICED("ministream, sliced", 3, 7),
  ARRAY_LOOP("a bare array loop", 3, 7);

  final String title;
  final int warmUps;
  final int runs;

  Engine(String title, int warmUps, int runs) {
    this.title = title;
    this.warmUps = warmUps;
    this.runs = runs;
  }
}
