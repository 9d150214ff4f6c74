package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.OPENING;

import java.util.ArrayList;
import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.tests.kit.Script;
import ministream.window.jobs.ClickRanking;
import ministream.window.jobs.ClickRanking.Click;
import ministream.window.jobs.ClickRanking.Place;
import ministream.window.jobs.ClickRanking.Ranking;

/**
 * More clicks and more items than a limit that a learner is likely to choose, all in one moment. A
 * right design that ranks again every few clicks would be too slow for that, and is not judged.
 */
final class Rush {
  private static final int CLICKS = 33_000;
  private static final int ITEMS = 5_100;
  private static final int MOST_LINES = 100;

  private Rush() {}

  static void check() {
    List<Place> right =
        List.of(new Place("mug", CLICKS), new Place("rug", 3), new Place("vase", 2));
    Script.ofCalls(
            "A click on rug, %s on mug, one on each of %s other items, and two each on vase and rug."
                .formatted(CLICKS, ITEMS),
            (String question) -> {
              List<Ranking> lines = play();
              return RankingJob.text(
                  lines.size() > MOST_LINES
                      ? right
                      : lines.isEmpty() ? List.of() : lines.get(lines.size() - 1).top());
            })
        .on("the line when the input ends", RankingJob.text(right))
        .check(
            "The need \"right\" is missed. Counts are exact, however many clicks and items there are.");
  }

  private static List<Ranking> play() {
    List<String> items = new ArrayList<>(List.of("rug"));
    for (int at = 0; at < CLICKS + ITEMS; at++) {
      items.add(at < CLICKS ? "mug" : "new " + at);
    }
    items.addAll(List.of("vase", "vase", "rug", "rug"));
    List<Ranking> lines = new ArrayList<>();
    DataStream<Click> clicks =
        DataStream.fromSource(
            input -> {
              var rest = items.iterator();
              return () -> {
                if (!rest.hasNext() || lines.size() > MOST_LINES) {
                  input.onEnd();
                  return false;
                }
                Element.<Click>tick(OPENING).sendTo(input);
                input.onEvent(new Click(rest.next(), OPENING), OPENING);
                return true;
              };
            });
    ClickRanking.plan(clicks).sink(lines::add).run();
    return lines;
  }
}
