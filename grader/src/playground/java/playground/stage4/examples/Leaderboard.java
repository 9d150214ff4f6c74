package playground.stage4.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.Windows.keyBy;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.EmissionType;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;

/**
 * A leaderboard is keyed by score, so a retraction must delete the old score before the new one
 * comes.
 */
public final class Leaderboard {
  record Goal(String team, long minute) {}

  record Row(long goals, String team) {}

  private Leaderboard() {}

  public static void main(String[] arguments) {

    List<Goal> goals =
        List.of(
            new Goal("red", 10), new Goal("blue", 30), new Goal("blue", 95), new Goal("red", 88));
    var configuration =
        WindowConfiguration.<Goal>builder()
            .stateMode(ACCUMULATING_AND_RETRACTING)
            .allowedLateness(30)
            .build();
    Set<Row> leaderboard =
        new TreeSet<>(Comparator.comparingLong(Row::goals).reversed().thenComparing(Row::team));

    DataStream.from(goals, Goal::minute)
        .apply(watermarks(0))
        .apply(finalWatermark())
        .apply(keyBy(Goal::team))
        .window(TumblingWindows.of(90))
        .emissions(Aggregators.count(), configuration)
        .filter(score -> score.window().start() == 0) // Extra time does not count.
        .sink(
            score -> {
              Row row = new Row(score.result(), score.key());
              if (score.type() == EmissionType.RETRACTION) {
                leaderboard.remove(row);
              } else {
                leaderboard.add(row);
              }
              System.out.println(score.type() + ": " + leaderboard);
            })
        .run();
  }
}
