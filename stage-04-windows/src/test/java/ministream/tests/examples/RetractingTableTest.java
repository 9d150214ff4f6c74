package ministream.tests.examples;

import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ministream.source.DataStream;
import ministream.tests.kit.Exercise;
import ministream.window.Aggregators;
import ministream.window.EmissionType;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;
import org.junit.jupiter.api.Test;

/** A leaderboard is keyed by score, so a new score cannot simply overwrite the old one. */
@Exercise("4.6")
class RetractingTableTest {
  record Goal(String team, long minute) {}

  record Row(long goals, String team) {}

  @Test
  void deletesAndUpsertsKeepTheTableRight() {
    List<Goal> goals =
        List.of(
            new Goal("red", 10), new Goal("blue", 30), new Goal("blue", 95), new Goal("red", 88));
    var configuration =
        WindowConfiguration.<Goal>builder()
            .stateMode(ACCUMULATING_AND_RETRACTING)
            .allowedLateness(30)
            .build();
    Set<Row> leaderboard = new HashSet<>();

    DataStream.from(goals, Goal::minute)
        .apply(watermarks(0))
        .apply(keyBy(Goal::team))
        .window(TumblingWindows.of(90))
        .emissions(Aggregators.count(), configuration)
        .sink(
            score -> {
              Row row = new Row(score.result(), score.key());
              if (score.type() == EmissionType.RETRACTION) {
                leaderboard.remove(row);
              } else {
                leaderboard.add(row);
              }
            })
        .run();

    assertThat(leaderboard).containsExactlyInAnyOrder(new Row(2, "red"), new Row(1, "blue"));
  }
}
