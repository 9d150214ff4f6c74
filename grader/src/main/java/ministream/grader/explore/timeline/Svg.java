package ministream.grader.explore.timeline;

import java.math.BigDecimal;
import ministream.grader.io.Xml;

/** The shapes of a picture, as SVG elements with rounded coordinates. */
record Svg(Xml xml) {
  /** An estimate on the wide side, because the reader's browser chooses the font. */
  static double widthOf(String text) {
    return text.codePoints().mapToDouble(Svg::widthOf).sum();
  }

  private static double widthOf(int character) {
    if (" .,:;[]()ilt".indexOf(character) >= 0) {
      return 4.2;
    }
    if (character >= 0x2e80 || "mwMW@".indexOf(character) >= 0) {
      return 12;
    }
    return Character.isUpperCase(character) ? 9 : 7.4;
  }

  static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 10), 1).stripTrailingZeros().toPlainString();
  }

  /** Starts a group. {@code follow} says what a click follows: "key", "span", both or "". */
  void openGroup(Note about, String follow) {
    xml.open("g").with("data-span", about.spans());
    about.key().ifPresent(label -> xml.with("data-key", label));
    if (!follow.isEmpty()) {
      xml.with("data-follow", follow);
    }
    if (follow.contains("span")) {
      xml.with("data-name", about.text());
    }
  }

  /** A line of text, centred on {@code y}. */
  void text(String style, double x, double y, String content) {
    if (!content.isEmpty()) {
      xml.open("text").with("class", style).with("x", number(x)).with("y", number(y + 4));
      xml.text(content).close();
    }
  }

  void box(String style, double left, double top, double right, double bottom) {
    if (left < right && top < bottom) {
      xml.empty("rect").with("class", style).with("x", number(left)).with("y", number(top));
      xml.with("width", number(right - left)).with("height", number(bottom - top));
    }
  }

  /** Straight lines through points that are given as x, y, x, y. */
  void line(String style, double... points) {
    StringBuilder path = new StringBuilder();
    for (int at = 0; at < points.length; at += 2) {
      path.append((at == 0 ? "M" : "L") + number(points[at]) + " " + number(points[at + 1]));
    }
    xml.empty("path").with("class", style).with("d", path);
  }

  void mark(Mark mark, double x, double y) {
    shape(mark.style, mark.path, x, y);
  }

  /** A path whose origin is put at a point. The style sheet gives it its colours. */
  void shape(String style, String path, double x, double y) {
    xml.empty("path").with("class", style).with("d", path);
    xml.with("transform", "translate(" + number(x) + " " + number(y) + ")");
  }
}
