package ministream.grader.explore.timeline;

import static ministream.grader.explore.timeline.PictureLayout.EDGE;
import static ministream.grader.explore.timeline.PictureLayout.LINE;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import ministream.grader.explore.timeline.Picture.Band;
import ministream.window.Window;

/**
 * The top of a picture: its title, a legend of what is in it, the axis and the windows' extents.
 */
final class PictureHeader {
  private static final double LEGEND_Y = 62;
  private static final double LANE = 18;
  private static final int MOST_LANES = 5;

  private final Picture picture;
  private final PictureLayout layout;
  private final List<Entry> legend = new ArrayList<>();

  /** Overlapping windows lie in different lanes. They are not drawn if they are too many. */
  private final List<List<Window>> lanes = new ArrayList<>();

  private double x = EDGE;
  private double y = LEGEND_Y;

  @FunctionalInterface
  private interface Sample {
    void draw(Svg svg, double x, double y);
  }

  private record Entry(String meaning, Sample sample, double x, double y) {}

  PictureHeader(Picture picture, PictureLayout layout) {
    this.picture = picture;
    this.layout = layout;
    layOutLegend();
    picture.bands().stream().map(Band::window).forEach(this::putInLane);
  }

  private void layOutLegend() {
    Set<Mark> marks = EnumSet.noneOf(Mark.class);
    picture.dots().forEach(dot -> marks.add(dot.mark()));
    picture
        .rows()
        .forEach(row -> row.firings().forEach(emitted -> marks.add(Mark.of(emitted.type()))));
    marks.forEach(mark -> explain(mark.meaning, (svg, x, y) -> svg.mark(mark, x, y)));
    if (picture.rows().stream().anyMatch(row -> row.watermark().isPresent())) {
      explain(
          "watermark",
          (svg, x, y) -> svg.line("stairs", x - 6, y - 7, x - 6, y, x + 6, y, x + 6, y + 7));
    }
    if (!picture.bands().isEmpty()) {
      explain(
          "window, until it is due", (svg, x, y) -> svg.box("band", x - 7, y - 7, x + 7, y + 7));
    }
    if (picture.bands().stream().anyMatch(band -> band.dueRow() < band.expiryRow())) {
      explain("due, until it expires", (svg, x, y) -> svg.box("grace", x - 7, y - 7, x + 7, y + 7));
    }
  }

  private void explain(String meaning, Sample sample) {
    double width = 20 + Svg.widthOf(meaning);
    if (x + width > layout.width - EDGE) {
      x = EDGE;
      y += LINE;
    }
    legend.add(new Entry(meaning, sample, x, y));
    x += width + 10;
  }

  private void putInLane(Window window) {
    for (List<Window> lane : lanes) {
      if (lane.get(lane.size() - 1).end() <= window.start()) {
        lane.add(window);
        return;
      }
    }
    lanes.add(new ArrayList<>(List.of(window)));
  }

  int mostOverlapping() {
    return lanes.size();
  }

  private int drawnLanes() {
    return lanes.size() > MOST_LANES ? 0 : lanes.size();
  }

  double height() {
    return y + 60 + drawnLanes() * LANE;
  }

  void draw(Svg svg) {
    svg.box("paper", 1, 1, layout.width - 1, height() - 1);
    svg.text("title", EDGE, 20, Wording.shortened(picture.title(), (int) layout.width / 9));
    svg.text("faint", EDGE, 39, Wording.shortened(picture.subtitle(), (int) layout.width / 6));
    for (Entry entry : legend) {
      entry.sample().draw(svg, entry.x() + 7, entry.y());
      svg.text("plain", entry.x() + 20, entry.y(), entry.meaning());
    }
    Axis axis = layout.axis;
    Wording words = picture.wording();
    svg.text("strong centred", axis.left() + axis.width() / 2, y + 27, words.axisTitle() + " →");
    for (long tick : axis.ticks(words)) {
      svg.text("faint centred", axis.x(tick), y + 45, words.time(tick));
      svg.line("rule", axis.x(tick), y + 53, axis.x(tick), y + 57);
    }
    svg.line("rule", axis.left(), y + 57, axis.right(), y + 57);
    svg.text("strong", EDGE, y + 27, "arrival order ↓");
    svg.text("faint right", layout.inputX - 10, y + 45, words.numberTitle());
    svg.text("faint", layout.inputX, y + 45, "input");
    svg.text("faint", layout.outcomeX + 12, y + 45, "what happens");
    for (int lane = 0; lane < drawnLanes(); lane++) {
      for (Window window : lanes.get(lane)) {
        drawExtent(svg, window, y + 60 + lane * LANE);
      }
    }
  }

  private void drawExtent(Svg svg, Window window, double top) {
    double left = layout.axis.x(window.start());
    double right = layout.axis.x(window.end());
    svg.box("extent", left, top, right, top + LANE - 2);
    String name = picture.wording().window(window.start(), window.end());
    if (Svg.widthOf(name) * 0.9 <= right - left) {
      svg.text("small centred", (left + right) / 2, top + LANE / 2 - 1.5, name);
    }
  }
}
