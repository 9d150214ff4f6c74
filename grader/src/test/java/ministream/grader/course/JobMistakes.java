package ministream.grader.course;

import static ministream.grader.fixtures.JobDesigns.MONITOR;
import static ministream.grader.fixtures.JobDesigns.RANKING;
import static ministream.grader.fixtures.JobDesigns.SERVICE;

/** Wrong solutions of 4.9. */
final class JobMistakes extends Mistakes {
  private static final String ID = "4.9";

  JobMistakes() {
    ofTheRanking();
    ofTheMonitor();
    ofTheServiceLevel();
  }

  private void ofTheRanking() {
    essential(ID, "the second window has no lateness", "right ranking")
        .replace(RANKING, "rank, Duration.ofMinutes(40)", "rank");
    essential(ID, "the lateness is a minute short", "right ranking")
        .replace(RANKING, "ofMinutes(40)", "ofMinutes(39)");
    essential(ID, "an item's counts are added up", "right ranking")
        .replace(
            RANKING,
            "put(count.key(), count.result())",
            "merge(count.key(), count.result(), Long::sum)");
    essential(ID, "an item takes several places", "right ranking")
        .replace(RANKING, "toList();", "map(place -> top1(counts)).toList();")
        .member(
            RANKING,
            """
            static Place top1(Map<String, Long> counts) {
              var best = Collections.max(counts.entrySet(), Map.Entry.comparingByValue());
              return new Place(best.getKey(), best.getValue());
            }
            """);
    essential(ID, "an hour is named by its end", "right ranking")
        .replace(RANKING, "hour.window().start()", "hour.window().end()");
    essential(ID, "the last hour is never closed", "right ranking")
        .replace(RANKING, ".apply(finalWatermark())", "");
    essential(ID, "the watermark waits for the slowest click", "30 seconds behind")
        .replace(RANKING, "ofSeconds(5)", "ofMinutes(40)");
    essential(ID, "the ranking is kept in a map, without a window", "rankings come out of a window")
        .write(
            ID,
            RANKING,
            """
            Map<Long, Map<String, Long>> hours = new HashMap<>();
            return clicks.map(click -> {
              long hour = click.time() - click.time() % 3_600_000;
              hours.computeIfAbsent(hour, any -> new HashMap<>()).merge(click.item(), 1L, Long::sum);
              return new Ranking(hour, top(hours.get(hour)));
            });
            """);
    slight(ID, "the ranking allows any lateness", "nothing of old hours")
        .replace(RANKING, "Duration.ofMinutes(40)", "Long.MAX_VALUE");
  }

  private void ofTheMonitor() {
    essential(ID, "the totals are discarding", "equal to the batch")
        .replace(MONITOR, ".stateMode(StateMode.ACCUMULATING)", "");
    essential(ID, "the books close too soon", "equal to the batch")
        .replace(MONITOR, "ofMinutes(5)", "ofMinutes(4)");
    essential(ID, "the books close too late", "equal to the batch")
        .replace(MONITOR, "ofMinutes(5)", "ofMinutes(6)");
    essential(ID, "a quiet account waits for ten payments", "in the table within")
        .replace(MONITOR, ".or(every(", ".and(every(");
    essential(ID, "a busy account waits for the time", "10 of its payments")
        .replace(MONITOR, "count(10)", "count(11)");
    essential(ID, "each payment is a write", "one write for three")
        .replace(MONITOR, "count(10)", "count(1)");
    essential(ID, "the totals are kept in maps, without a window", "totals come out of a window")
        .write(
            ID,
            MONITOR,
            """
            Map<Alert, long[]> rows = new LinkedHashMap<>();
            return payments.transform(next -> new Receiver<Payment>() {
              long now;
              public void onEvent(Payment payment, long time) {
                long period = time - time % 600_000;
                if (now > period + 930_000) return;
                long[] row = rows.computeIfAbsent(new Alert(payment.account(), period), any -> new long[3]);
                row[0] += payment.cents();
                if (row[1]++ == 0) row[2] = now;
                write(10, 29_000);
              }
              public void onMarker(Marker marker) { now = ((Tick) marker).now(); write(10, 29_000); }
              public void onEnd() { write(1, 0); next.onEnd(); }
              void write(int waiting, long waited) {
                rows.forEach((key, row) -> {
                  if (row[1] == 0 || row[1] < waiting && now - row[2] < waited) return;
                  row[1] = 0;
                  next.onEvent(new Total(key.account(), key.period(), row[0]), now);
                });
              }
            });
            """);
    slight(ID, "each write above the limit is an alert", "exactly one alert")
        .replace(MONITOR, ".filter(each -> each.sequence() == 1)", "");
    slight(ID, "a total at the limit is an alert", "exactly one alert")
        .replace(MONITOR, "> LIMIT", ">= LIMIT");
    slight(ID, "an alert waits for its period's end", "exactly one alert")
        .replace(MONITOR, ".countTrigger(1)", "");
    slight(ID, "a straggler raises no alert", "exactly one alert")
        .replace(MONITOR, "countTrigger(1).allowedLateness(OPEN)", "countTrigger(1)");
    slight(ID, "late payments are dropped", "dead letter")
        .replace(MONITOR, "deadLetters.accept(payment)", "{}");
    slight(ID, "a set remembers every alert", "nothing of old periods")
        .replace(
            MONITOR, "var first =", "Set<PaneId<String>> raised = new HashSet<>(); var first =")
        .replace(MONITOR, "each.sequence() == 1", "raised.add(each.pane())");
  }

  private void ofTheServiceLevel() {
    essential(ID, "the counters get accumulating results", "counted twice")
        .replace(SERVICE, "StateMode.DISCARDING", "StateMode.ACCUMULATING");
    essential(ID, "the lateness covers only the batches", "under 2 percent")
        .replace(SERVICE, "ofMinutes(8)", "ofMinutes(3)");
    essential(ID, "the delay does the work of the lateness", "seconds of its end")
        .replace(SERVICE, "Duration.ofMinutes(8)", "0")
        .replace(SERVICE, "ofSeconds(5)", "ofMinutes(8)");
    essential(ID, "the scans may be late without end", "panes are in memory")
        .replace(SERVICE, "Duration.ofMinutes(8)", "Long.MAX_VALUE");
    essential(ID, "a final watermark hides the panes", "panes are in memory")
        .replace(SERVICE, "Duration.ofMinutes(8)", "Long.MAX_VALUE")
        .replace(
            SERVICE,
            ".apply(keyBy(",
            ".apply(ministream.watermark.Watermarks.finalWatermark()).apply(keyBy(");
  }
}
