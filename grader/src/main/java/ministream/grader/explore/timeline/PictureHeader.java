package ministream.grader.explore.timeline;

import static ministream.grader.explore.timeline.PictureLayout.EDGE;
import static ministream.grader.explore.timeline.PictureLayout.LINE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ministream.grader.explore.timeline.Picture.Band;
import ministream.grader.explore.timeline.Picture.Dot;

/** The top of a picture: its title, its legend, the axis and a label for each window. */
final class PictureHeader {
  private static final double LEGEND_Y = 62;
  private static final double LANE = 24;
  private static final int MOST_LANES = 5;
  private static final String SQUARE = "M-7-7H7V7H-7Z";

  private final Picture picture;
  private final PictureLayout layout;
  private final List<Entry> legend = new ArrayList<>();

  /** Overlapping windows lie in different lanes. Only the first few are drawn. */
  final List<List<Band>> lanes = new ArrayList<>();

  private double x = EDGE;
  private double y = LEGEND_Y;

  /** An entry of the legend. Its sample is one path, drawn once in each style. */
  private record Entry(String meaning, String path, List<String> styles, double x, double y) {}

  PictureHeader(Picture picture, PictureLayout layout) {
    this.picture = picture;
    this.layout = layout;
    picture.bands().stream().filter(band -> !isPartOfAnother(band)).forEach(this::putInLane);
    layOutLegend();
  }

  private void layOutLegend() {
    Stream<Mark> fired =
        picture.rows().stream()
            .flatMap(row -> row.firings().stream())
            .map(one -> Mark.of(one.type()));
    Stream.concat(picture.dots().stream().map(Dot::mark), fired)
        .distinct()
        .sorted()
        .forEach(mark -> explainIf(true, mark.meaning, mark.path, mark.style));
    boolean stairs = picture.rows().stream().anyMatch(row -> row.watermark().isPresent());
    explainIf(stairs, "watermark", "M-6-7V0H6V7", "stairs");
    boolean lateness = picture.bands().stream().anyMatch(band -> band.dueRow() < band.goneRow());
    boolean overlap = lanes.size() > 1;
    String cut =
        lanes.size() > MOST_LANES
            ? ", %s deep: only %s rows of labels".formatted(lanes.size(), MOST_LANES)
            : "";
    explainIf(!lanes.isEmpty(), "window, until it is due", SQUARE, "band");
    explainIf(lateness, "due, until it expires", SQUARE, "grace");
    explainIf(overlap, "windows overlap" + cut, SQUARE, "band", "band");
    explainIf(overlap && lateness, "a due window over an open one", SQUARE, "band", "grace");
    boolean merges = picture.bands().stream().anyMatch(Band::merges);
    explainIf(merges, "a session grows or merges", "M-7 0H7", "merge");
  }

  private void explainIf(boolean drawn, String meaning, String path, String... styles) {
    if (!drawn) {
      return;
    }
    double width = 20 + Svg.widthOf(meaning);
    if (x + width > layout.width - EDGE) {
      x = EDGE;
      y += LINE;
    }
    legend.add(new Entry(meaning, path, List.of(styles), x, y));
    x += width + 10;
  }

  /** A session that was merged into a larger one gets no label of its own. */
  private boolean isPartOfAnother(Band part) {
    return picture.bands().stream()
        .filter(whole -> whole.merges() && whole.key().equals(part.key()))
        .anyMatch(whole -> whole.openRow() == part.goneRow() && whole.openRow() > part.openRow());
  }

  private void putInLane(Band band) {
    for (List<Band> lane : lanes) {
      if (lane.get(lane.size() - 1).window().end() <= band.window().start()) {
        lane.add(band);
        return;
      }
    }
    lanes.add(new ArrayList<>(List.of(band)));
  }

  double height() {
    return y + 60 + Math.min(lanes.size(), MOST_LANES) * LANE;
  }

  void draw(Svg svg) {
    svg.xml().open("g").with("class", "legend");
    svg.box("paper", 1, 1, layout.width - 1, y + 17);
    svg.text("title", EDGE, 20, Wording.shortened(picture.title(), (int) layout.width / 9));
    svg.text("faint", EDGE, 39, Wording.shortened(picture.subtitle(), (int) layout.width / 6));
    for (Entry entry : legend) {
      entry.styles().forEach(style -> svg.shape(style, entry.path(), entry.x() + 7, entry.y()));
      svg.text("plain", entry.x() + 20, entry.y(), entry.meaning());
    }
    svg.xml().close().open("g").with("class", "lanes");
    svg.box("paper", 1, y + 58, layout.width - 1, height() - 1);
    for (int lane = 0; lane < Math.min(lanes.size(), MOST_LANES); lane++) {
      for (Band band : lanes.get(lane)) {
        drawExtent(svg, band, y + 60 + lane * LANE);
      }
    }
    svg.xml().close().open("g").with("class", "axis");
    drawAxis(svg);
    svg.xml().close();
  }

  private void drawAxis(Svg svg) {
    svg.box("paper", 1, y + 16, layout.width - 1, y + 59);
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
    svg.text("strong", layout.outcomeX + 12, y + 27, "what happens");
  }

  private void drawExtent(Svg svg, Band band, double top) {
    double left = layout.axis.x(band.window().start());
    double right = layout.axis.x(band.window().end());
    Note name = picture.wording().about(band.key(), band.window().start(), band.window().end());
    svg.openGroup(name, "span");
    svg.box("extent", left, top, right, top + LANE - 2);
    String key = band.key().orElse("");
    Stream.of((key + " " + name.text()).strip(), key)
        .filter(text -> Svg.widthOf(text) * 0.9 <= right - left)
        .findFirst()
        .ifPresent(
            text -> svg.text("small centred", (left + right) / 2, top + LANE / 2 - 1.5, text));
    svg.xml().close();
  }
}
