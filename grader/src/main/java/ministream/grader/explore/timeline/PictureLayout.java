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
      List<String> lines =
          Stream.concat(row.remarks().stream().map(Note::text), firings)
              .map(PictureLayout::fitted)
              .toList();
      outcomes = Math.max(outcomes, lines.stream().mapToDouble(Svg::widthOf).max().orElse(0));
      tops.add(tops.get(tops.size() - 1) + LINE * Math.max(1, lines.size()));
    }
    this.inputX = EDGE + numbers + 10;
    this.axis = Axis.of(picture, inputX + inputs + 14, PLOT_WIDTH);
    this.outcomeX = axis.right() + 20;
    this.width = Math.ceil(outcomeX + 12 + outcomes + EDGE);
  }

  static String fitted(String text) {
    return Wording.shortened(Terminal.harmless(text), LONGEST_TEXT);
  }

  /** From the top of the first row. The row after the last is the bottom. */
  double top(int row) {
    return tops.get(row);
  }

  /** The middle of a row's first line. Rows beyond either end are at that end. */
  double middle(int row) {
    return row < 0 ? 0 : Math.min(top(row) + LINE / 2, height());
  }

  double height() {
    return tops.get(tops.size() - 1);
  }
}
