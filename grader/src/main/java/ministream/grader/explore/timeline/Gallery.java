package ministream.grader.explore.timeline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ministream.grader.explore.replay.Replayed;

/** Chooses the scenarios of a file that get a timeline: the first few, those that differ first. */
public final class Gallery {
  private static final int MOST = 10;

  private final List<Replayed> differing = new ArrayList<>();
  private final List<Replayed> agreeing = new ArrayList<>();
  private int offered;
  private int differ;

  public void offer(Replayed run) {
    offered++;
    differ += run.agrees() ? 0 : 1;
    List<Replayed> kind = run.agrees() ? agreeing : differing;
    if (kind.size() < MOST) {
      kind.add(run);
    }
  }

  public boolean isEmpty() {
    return offered == 0;
  }

  /** Says which scenarios are shown. */
  public String contents() {
    if (offered == 1) {
      return "It shows the one scenario.";
    }
    String shown =
        offered <= MOST
            ? "It shows all " + offered + " scenarios"
            : "It shows " + MOST + " of the " + offered + " scenarios";
    if (differ == 0) {
      return shown + (offered <= MOST ? "." : ": the first ones, as none differs.");
    }
    return shown + ", those that differ first (" + differ + " in the file).";
  }

  public void write(Path file, String title) {
    List<Timeline> timelines =
        Stream.concat(differing.stream(), agreeing.stream())
            .limit(MOST)
            .map(run -> new Timeline(run, new Wording()))
            .toList();
    String note = offered == 1 ? "" : contents().replaceFirst("It", "This page");
    new TimelinePage(title, note, timelines).write(file);
  }
}
