package ministream.grader.course;

import static ministream.grader.fixtures.JobDesigns.MONITOR;
import static ministream.grader.fixtures.JobDesigns.RANKING;
import static ministream.grader.fixtures.JobDesigns.SERVICE;

import ministream.grader.fixtures.JobDesigns;

/** Wrong solutions of the three jobs. */
final class JobMistakes extends Mistakes {
  private static final String UNUSUAL = "unusual streams";

  /** A step for values of some type, which swallows what is thrown after it. */
  private static final String SWALLOWING =
      """
      .<%1$s>transform(next -> new Operator<%1$s, %1$s>(next) {
        public void onEvent(%1$s value, long time) {
          try { downstream.onEvent(value, time); } catch (RuntimeException e) {}
        }
      })""";

  JobMistakes() {
    ofTheRanking();
    ofTheMonitor();
    ofTheServiceLevel();
  }

  private void ofTheRanking() {
    essential("4.9a", "the second window has no lateness", "right ranking")
        .replace(RANKING, "rank, Duration.ofMinutes(40)", "rank");
    essential("4.9a", "the lateness is a minute short", "right ranking")
        .replace(RANKING, "ofMinutes(40)", "ofMinutes(39)");
    essential("4.9a", "an item's counts are added up", "right ranking")
        .replace(
            RANKING,
            "put(count.key(), count.result())",
            "merge(count.key(), count.result(), Long::sum)");
    essential("4.9a", "an item takes several places", "right ranking")
        .replace(RANKING, "toList();", "map(place -> top1(counts)).toList();")
        .member(
            RANKING,
            """
            static Place top1(Map<String, Long> counts) {
              var best = Collections.max(counts.entrySet(), Map.Entry.comparingByValue());
              return new Place(best.getKey(), best.getValue());
            }
            """);
    essential("4.9a", "an hour is named by its end", "right ranking")
        .replace(RANKING, "hour.window().start()", "hour.window().end()");
    essential("4.9a", "the last hour is never closed", "right ranking")
        .replace(RANKING, ".apply(finalWatermark())", "");
    essential("4.9a", "the watermark waits for the slowest click", "30 seconds behind")
        .replace(RANKING, "ofSeconds(5)", "ofMinutes(40)");
    essential(
            "4.9a",
            "the ranking is kept in a map, without a window",
            "rankings come out of a window")
        .write(
            "4.9a",
            RANKING,
            """
            Map<Long, Map<String, Long>> hours = new HashMap<>();
            return clicks.map(click -> {
              long hour = click.time() - click.time() % 3_600_000;
              hours.computeIfAbsent(hour, any -> new HashMap<>()).merge(click.item(), 1L, Long::sum);
              return new Ranking(hour, top(hours.get(hour)));
            });
            """);
    slight("4.9a", "the ranking allows any lateness", "long past")
        .replace(RANKING, "Duration.ofMinutes(40)", "Long.MAX_VALUE");
    essential("4.9a", "the job adds no watermarks", "30 seconds behind")
        .replace(RANKING, ".apply(watermarks(Duration.ofSeconds(5)))", "");
    slight("4.9a", "a ranking needs three items", "throw an exception")
        .replace(RANKING, ".limit(3).toList()", ".toList().subList(0, 3)");
    slight("4.9a", "items that tie share a place", UNUSUAL)
        .replace(
            RANKING, "return top(last);", "return last.size() < 8 ? byCount(last) : top(last);")
        .member(
            RANKING,
            """
            static List<Place> byCount(Map<String, Long> counts) {
              Set<Place> all = new TreeSet<>(Comparator.comparingLong(place -> -place.clicks()));
              counts.forEach((item, clicks) -> all.add(new Place(item, clicks)));
              return all.stream().limit(3).toList();
            }
            """);
    slight("4.9a", "only the first thousand items are ranked", UNUSUAL)
        .replace(RANKING, "counts) last.put(", "counts) if (last.size() < 1000) last.put(");
    slight("4.9a", "a count is a short", UNUSUAL)
        .replace(
            RANKING,
            "put(count.key(), count.result())",
            "put(count.key(), (long) count.result().shortValue())");
    slight("4.9a", "items are told apart by their hash codes", UNUSUAL)
        .replace(
            RANKING,
            "last = new HashMap<>()",
            "last = new TreeMap<>(Comparator.comparingInt(String::hashCode))");
    slight("4.9a", "the counts are kept by the hour of the day", UNUSUAL, JobDesigns.atTheBounds())
        .replace(RANKING, "computeIfAbsent(hour,", "computeIfAbsent(hour % 86_400_000,");
    slight("4.9a", "a ranking that cannot be sent is skipped", "stops the run")
        .replace(
            RANKING, "hour.result()));", "hour.result()))" + SWALLOWING.formatted("Ranking") + ";");
  }

  private void ofTheMonitor() {
    essential("4.9b", "the totals are discarding", "equal to the batch")
        .replace(MONITOR, "StateMode.ACCUMULATING", "StateMode.DISCARDING");
    essential("4.9b", "the books close too soon", "equal to the batch")
        .replace(MONITOR, "ofMinutes(5)", "ofMinutes(4)");
    essential("4.9b", "the books close too late", "equal to the batch")
        .replace(MONITOR, "ofMinutes(5)", "ofMinutes(6)");
    essential("4.9b", "a quiet account waits for ten payments", "written within")
        .replace(MONITOR, ".or(every(", ".and(every(");
    essential("4.9b", "a busy account waits for the time", "10 payments wait")
        .replace(MONITOR, "count(10)", "count(11)");
    essential("4.9b", "each payment is a write", "one write for three")
        .replace(MONITOR, "count(10)", "count(1)");
    essential(
            "4.9b", "the totals are kept in maps, without a window", "totals come out of a window")
        .write(
            "4.9b",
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
    slight("4.9b", "each write above the limit is an alert", "exactly one alert")
        .replace(MONITOR, ".filter(each -> each.sequence() == 1)", "");
    slight("4.9b", "a total at the limit is an alert", "exactly one alert")
        .replace(MONITOR, "> LIMIT", ">= LIMIT");
    slight("4.9b", "an alert waits for its period's end", "exactly one alert")
        .replace(MONITOR, ".countTrigger(1)", "");
    slight("4.9b", "a straggler raises no alert", "exactly one alert")
        .replace(MONITOR, "countTrigger(1).allowedLateness(OPEN)", "countTrigger(1)");
    slight("4.9b", "late payments are dropped", "dead letter")
        .replace(MONITOR, "deadLetters.accept(payment)", "{}");
    slight("4.9b", "a set remembers every alert", "long past")
        .replace(
            MONITOR, "var first =", "Set<PaneId<String>> raised = new HashSet<>(); var first =")
        .replace(MONITOR, "each.sequence() == 1", "raised.add(each.pane())");
    slight("4.9b", "a total waits for a final emission to be forgotten", "long past")
        .replace(
            MONITOR, "var first =", "Set<PaneId<String>> raised = new HashSet<>(); var first =")
        .replace(
            MONITOR,
            "each.sequence() == 1",
            "each.isFinal() ? !raised.remove(each.pane()) : raised.add(each.pane())");
    slight("4.9b", "the dead letters are also kept", "long past")
        .replace(MONITOR, "var first =", "List<Payment> dead = new ArrayList<>(); var first =")
        .replace(
            MONITOR,
            "deadLetters.accept(payment)",
            "{ dead.add(payment); deadLetters.accept(payment); }");
    slight("4.9b", "equal payments count once", UNUSUAL)
        .replace(
            MONITOR,
            ".emissions(Aggregators.sum(Payment::cents), first)",
            ".aggregate(all -> all.stream().distinct().mapToLong(Payment::cents).sum(), first).emissions()");
    slight("4.9b", "a total is an int", UNUSUAL)
        .replace(MONITOR, "sum.result()", "sum.result().intValue()");
    slight("4.9b", "a total must fit an int", "throw an exception")
        .replace(MONITOR, "sum.result()", "Math.toIntExact(sum.result())");
    slight("4.9b", "a total is a double", UNUSUAL)
        .replace(MONITOR, "sum.result()", "(long) sum.result().doubleValue()");
    slight(
            "4.9b",
            "a total that rests on the limit never passes it",
            UNUSUAL,
            JobDesigns.withoutLateness())
        .replace(MONITOR, "withdrawn <= LIMIT", "withdrawn < LIMIT");
    slight("4.9b", "alerts are kept by the time of day", UNUSUAL, JobDesigns.atTheBounds())
        .replace(MONITOR, "alerted.headMap(total.period() - 86_400_000).clear();", "")
        .replace(MONITOR, "(total.period(), any", "(total.period() % 86_400_000, any");
    slight("4.9b", "the alerts are static", UNUSUAL, JobDesigns.atTheBounds())
        .replace(
            MONITOR,
            "TreeMap<Long, Set<String>> alerted = new TreeMap<>();",
            "alerted.clear(); out = alerts;")
        .replace(MONITOR, "alerts.accept(", "out.accept(")
        .member(
            MONITOR,
            "static TreeMap<Long, Set<String>> alerted = new TreeMap<>(); static Consumer<Alert> out;");
    slight("4.9b", "an exception from the dead letters is swallowed", "stops the run")
        .replace(
            MONITOR,
            "deadLetters.accept(payment)",
            "{ try { deadLetters.accept(payment); } catch (RuntimeException e) {} }");
  }

  private void ofTheServiceLevel() {
    essential("4.9c", "the counters get accumulating results", "too high")
        .replace(SERVICE, "StateMode.DISCARDING", "StateMode.ACCUMULATING");
    essential("4.9c", "the lateness covers only the batches", "under 2 percent")
        .replace(SERVICE, "ofMinutes(8)", "ofMinutes(3)");
    essential("4.9c", "the delay does the work of the lateness", "seconds of its end")
        .replace(SERVICE, "Duration.ofMinutes(8)", "0")
        .replace(SERVICE, "ofSeconds(5)", "ofMinutes(8)");
    essential("4.9c", "the scans may be late without end", "panes are in memory")
        .replace(SERVICE, "Duration.ofMinutes(8)", "Long.MAX_VALUE");
    essential("4.9c", "a final watermark hides the panes", "panes are in memory")
        .replace(SERVICE, "Duration.ofMinutes(8)", "Long.MAX_VALUE")
        .replace(
            SERVICE,
            ".apply(keyBy(",
            ".apply(ministream.watermark.Watermarks.finalWatermark()).apply(keyBy(");
    essential("4.9c", "the job adds no watermarks", "under 2 percent")
        .replace(SERVICE, ".apply(watermarks(Duration.ofSeconds(5)))", "");
    essential("4.9c", "an earlier window holds panes for 40 minutes", "panes are in memory")
        .replace(
            SERVICE,
            ".apply(keyBy(",
            """
            .branch("all", all -> all.apply(keyBy(Scan::depot)).window(TumblingWindows.of(60_000))
                .aggregate(Aggregators.count(), Duration.ofMinutes(40)).emissions()).apply(keyBy(
            """);
    essential("4.9c", "a scan from a van is counted in the minute of its arrival", "too high")
        .replace(
            SERVICE,
            "return scans.",
            """
            return scans.<Scan>transform(next -> new Operator<Scan, Scan>(next) {
              long now;
              public void onMarker(Marker marker) { now = ((Tick) marker).now(); downstream.onMarker(marker); }
              public void onEvent(Scan scan, long time) { downstream.onEvent(scan, now - time > 600_000 ? now : time); }
            }).""");
    slight("4.9c", "the lateness does not cover the slowest scans from the cellar", UNUSUAL)
        .replace(SERVICE, "ofMinutes(8)", "ofSeconds(435)");
    slight("4.9c", "every scan is remembered", "long past")
        .replace(SERVICE, "return scans.", "return scans.filter(new HashSet<Scan>()::add).");
    slight("4.9c", "a scan that cannot be counted is skipped", "stops the run")
        .replace(SERVICE, "return scans.", "return scans" + SWALLOWING.formatted("Scan") + ".");
    slight("4.9c", "a depot is known by its number", "throw an exception")
        .replace(
            SERVICE,
            "Scan::depot",
            "(Scan scan) -> \"depot \" + Integer.parseInt(scan.depot().substring(6))");
  }
}
