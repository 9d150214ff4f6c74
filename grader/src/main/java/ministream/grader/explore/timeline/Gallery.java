package ministream.grader.explore.timeline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.explore.replay.Replayed;

/** Chooses at most ten of a file's scenarios for the timeline. Those that differ come first. */
public final class Gallery {
  private static final int MOST = 10;

  private final List<Replayed> kept = new ArrayList<>();
  private int offered;
  private int differ;

  public void offer(Replayed run) {
    offered++;
    int place = run.agrees() ? kept.size() : differ++;
    kept.add(Math.min(place, kept.size()), run);
    kept.subList(Math.min(MOST, kept.size()), kept.size()).clear();
  }

  public boolean isEmpty() {
    return offered == 0;
  }

  /** Says which scenarios are shown. */
  public String contents() {
    String order = differ == 0 ? "" : ", those that differ first (" + differ + " in the file)";
    return "It shows " + kept.size() + " of " + Wording.counted(offered, "scenario") + order + ".";
  }

  public void write(Path file, String title) {
    List<Timeline> timelines = kept.stream().map(run -> new Timeline(run, new Wording())).toList();
    String note = offered == 1 ? "" : contents().replaceFirst("It", "This page");
    new TimelinePage(title, note, timelines).write(file);
  }
}
