package ministream.grader.explore.timeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static ministream.grader.explore.timeline.PictureLayout.EDGE;
import static ministream.grader.explore.timeline.PictureLayout.LINE;
import static ministream.grader.explore.timeline.PictureLayout.MOST_FIRINGS;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import ministream.grader.explore.timeline.Picture.Band;
import ministream.grader.explore.timeline.Picture.Dot;
import ministream.grader.explore.timeline.Picture.Row;
import ministream.grader.io.Xml;
import ministream.tests.scenario.Outcome.Emitted;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Draws a picture as SVG that needs nothing else. It has its own background. */
final class Drawing {
  private final Picture picture;
  private final PictureLayout layout;
  private final Axis axis;
  private final Wording words;
  private final boolean severalKeys;
  private final int mostFirings;
  private final KeyLabels dotLabels = new KeyLabels(9);
  private final Xml xml = new Xml();
  private final Svg svg = new Svg(xml);

  /** With {@code hiddenFirings}, the firings that a row has no room for are drawn but hidden. */
  Drawing(Picture picture, boolean hiddenFirings) {
    this.mostFirings = hiddenFirings ? Integer.MAX_VALUE : MOST_FIRINGS;
    this.picture = picture;
    this.layout = new PictureLayout(picture);
    this.axis = layout.axis;
    this.words = picture.wording();
    this.severalKeys = picture.dots().stream().map(Dot::key).distinct().count() > 1;
  }

  String draw() {
    PictureHeader head = new PictureHeader(picture, layout);
    double height = head.height() + layout.height() + EDGE;
    String size = Svg.number(layout.width) + " " + Svg.number(height);
    xml.open("svg").with("xmlns", "http://www.w3.org/2000/svg").with("class", "timeline");
    xml.with("role", "img").with("viewBox", "0 0 " + size);
    xml.with("width", Svg.number(layout.width)).with("height", Svg.number(height));
    xml.open("title").text(picture.title() + ": " + picture.subtitle()).close();
    xml.open("style").text("\n" + resource("picture.css")).close();
    svg.box("frame", 0.5, 0.5, layout.width - 0.5, height - 0.5);
    xml.open("g").with("transform", "translate(0 " + Svg.number(head.height()) + ")");
    drawBackground(Math.max(1, head.lanes.size()));
    for (int row = 0; row < picture.rows().size(); row++) {
      drawRow(row);
    }
    // The header comes last, so that a page can keep its axis above the rows as they scroll.
    xml.close().open("g").with("class", "head");
    head.draw(svg);
    return xml.finish();
  }

  /** A file that lies beside these classes. */
  static String resource(String name) {
    return Uncheck.get(() -> IOUtils.toString(Drawing.class.getResource(name), UTF_8));
  }

  private void drawBackground(int mostOverlapping) {
    for (long tick : axis.ticks(words)) {
      svg.line("grid", axis.x(tick), 0, axis.x(tick), layout.height());
    }
    // Where windows overlap their tints add up, and must not hide what lies on them.
    xml.open("g").with("fill-opacity", Math.max(2, Math.min(16, 32 / mostOverlapping)) + "%");
    for (Band band : picture.bands()) {
      double left = axis.x(band.window().start());
      double right = axis.x(band.window().end());
      double top = layout.middle(band.openRow());
      svg.openGroup(words.about(band.key(), band.window().start(), band.window().end()), "span");
      svg.box("band", left, top, right, layout.middle(band.dueRow()));
      svg.box("grace", left, layout.middle(band.dueRow()), right, layout.middle(band.goneRow()));
      if (band.merges() && band.openRow() >= 0) {
        svg.line("merge", left, top, right, top);
      }
      xml.close();
    }
    xml.close();
  }

  private void drawRow(int index) {
    Row row = picture.rows().get(index);
    double y = layout.middle(index);
    xml.open("g").with("class", "row");
    double bottom = layout.top(index + 1);
    svg.box(
        row.differs() ? "strip differs" : "strip", 4, layout.top(index), layout.width - 4, bottom);
    svg.line("grid", EDGE, bottom, layout.width - EDGE, bottom);
    svg.text("faint right", layout.inputX - 10, y, row.number());
    drawStair(index);
    drawOutcome(row, y);
    if (row.dot().isPresent()) {
      Dot dot = row.dot().get();
      // The event is also about what its remark names, such as the session that it merges.
      List<Note> about =
          Stream.concat(Stream.of(words.about(dot)), row.remarks().stream().limit(1)).toList();
      svg.openGroup(Note.about(about, ""), "key");
      svg.text("plain", layout.inputX, y, PictureLayout.fitted(row.input()));
      drawDot(dot, row.watermark(), y);
      xml.close();
    } else {
      svg.text("marker", layout.inputX, y, PictureLayout.fitted(row.input()));
    }
    xml.close();
  }

  private void drawStair(int index) {
    OptionalLong after = picture.rows().get(index).watermark();
    if (after.isEmpty()) {
      return;
    }
    OptionalLong before =
        index == 0 ? OptionalLong.empty() : picture.rows().get(index - 1).watermark();
    double x = axis.x(after.getAsLong());
    double y = layout.middle(index);
    double old = axis.x(before.orElse(after.getAsLong()));
    double top = before.isEmpty() ? y : layout.top(index);
    svg.line("stairs", old, top, old, y, x, y, x, layout.top(index + 1));
  }

  private void drawOutcome(Row row, double y) {
    boolean alarming =
        row.differs() || row.dot().filter(dot -> dot.mark() == Mark.LATE).isPresent();
    int line = 0;
    for (Note remark : row.remarks()) {
      svg.openGroup(remark, "");
      String text = PictureLayout.fitted(remark.text());
      svg.text(alarming ? "alarm" : "faint", layout.outcomeX + 12, y + LINE * line++, text);
      xml.close();
    }
    for (int at = 0; at < Math.min(row.firings().size(), mostFirings); at++) {
      drawFiring(row.firings().get(at), at, y + LINE * line);
    }
  }

  /** Draws a line along the window. The page's script can move a firing to another place. */
  private void drawFiring(Emitted firing, int place, double y) {
    double left = axis.x(firing.start());
    double right = axis.x(firing.end());
    svg.openGroup(words.about(firing), "key span");
    xml.with("class", "firing").with("transform", "translate(0 " + Svg.number(place * LINE) + ")");
    if (place >= MOST_FIRINGS) {
      xml.with("hidden", "");
    }
    svg.text("plain", layout.outcomeX + 12, y, PictureLayout.fitted(words.emission(firing)));
    svg.line("span", left, y - 4, left, y + 4, left, y, right, y, right, y - 4, right, y + 4);
    svg.mark(Mark.of(firing.type()), (left + right) / 2, y);
    svg.mark(Mark.of(firing.type()), layout.outcomeX, y);
    xml.close();
  }

  private void drawDot(Dot dot, OptionalLong watermark, double y) {
    double x = axis.x(dot.time());
    svg.mark(dot.mark(), x, y);
    String label = severalKeys ? dotLabels.of(dot.key()) : "";
    if (!axis.holds(dot.time())) {
      label = dot.time() < axis.from() ? "← off the scale" : "off the scale →";
    }
    double room = 10 + Svg.widthOf(label);
    double stairs = watermark.isEmpty() ? axis.left() : axis.x(watermark.getAsLong());
    boolean blocked = x + room > axis.right() || (x < stairs && stairs < x + room);
    boolean onTheLeft = blocked && x - room >= axis.left() - 10;
    svg.text(onTheLeft ? "small right" : "small", x + (onTheLeft ? -10 : 10), y - 0.5, label);
  }
}
