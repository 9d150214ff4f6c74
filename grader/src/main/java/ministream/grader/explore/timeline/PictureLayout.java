package ministream.grader.explore.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ministream.grader.explore.timeline.Picture.Row;
import ministream.grader.io.Terminal;

/** Where the columns and rows of a picture lie: the input, the plot, and what came of the input. */
final class PictureLayout {
  static final double EDGE = 16;
  static final double LINE = 20;
  static final int MOST_FIRINGS = 6;
  private static final double PLOT_WIDTH = 420;
  private static final int LONGEST_TEXT = 96;

  private final List<Double> tops = new ArrayList<>(List.of(0.0));
  final double inputX;
  final Axis axis;
  final double outcomeX;
  final double width;

  PictureLayout(Picture picture) {
    double numbers = Svg.widthOf(picture.wording().numberTitle());
    double inputs = 100;
    double outcomes = 90;
    for (Row row : picture.rows()) {
      numbers = Math.max(numbers, Svg.widthOf(row.number()));
      inputs = Math.max(inputs, Svg.widthOf(fitted(row.input())));
      Stream<String> firings = row.firings().stream().map(picture.wording()::emission);
      Stream<String> lines = Stream.concat(row.remarks().stream().map(Note::text), firings);
      outcomes = lines.mapToDouble(line -> Svg.widthOf(fitted(line))).reduce(outcomes, Math::max);
      int shown = row.remarks().size() + Math.min(MOST_FIRINGS, row.firings().size());
      tops.add(height() + LINE * Math.max(1, shown));
    }
    this.inputX = EDGE + numbers + 10;
    this.axis = Axis.of(picture, inputX + inputs + 14, PLOT_WIDTH);
    this.outcomeX = axis.right() + 20;
    this.width = Math.ceil(outcomeX + 12 + outcomes + EDGE);
  }

  static String fitted(String text) {
    return Wording.shortened(Terminal.harmless(text), LONGEST_TEXT);
  }

  /** A row's distance from the top of the first row. */
  double top(int row) {
    return tops.get(row);
  }

  /** The middle of a row's first line. A row outside the picture is put at its edge. */
  double middle(int row) {
    return row < 0 ? 0 : Math.min(top(row) + LINE / 2, height());
  }

  double height() {
    return tops.get(tops.size() - 1);
  }
}
