package playground.stage4.sessions;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;

import java.util.List;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.SessionWindows;

/** A visit ends after 5 silent minutes, or after 30 if the user has started a video. */
public final class Visits {
  record Action(String user, long minute, boolean isVideo) {}

  private Visits() {}

  public static void main(String[] arguments) {

    List<Action> actions =
        List.of(
            new Action("ada", 0, true),
            new Action("bo", 1, false),
            new Action("bo", 20, false),
            new Action("ada", 28, false));

    DataStream.from(actions, Action::minute)
        .apply(watermarks(0))
        .apply(finalWatermark())
        .apply(keyBy(Action::user))
        .window(SessionWindows.withDynamicGap(action -> action.isVideo() ? 30 : 5))
        .aggregate(Aggregators.count())
        .emissions()
        .sink(visit -> System.out.println(visit.pane() + " " + visit.result()))
        .run();
  }
}
