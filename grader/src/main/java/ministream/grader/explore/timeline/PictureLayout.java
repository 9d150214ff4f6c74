package ministream.grader.explore.timeline;

import java.util.ArrayList;
import java.util.List;
import ministream.grader.explore.timeline.Picture.Row;
import ministream.grader.io.Terminal;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.window.EmissionType;

/** Where the columns and rows of a picture lie: the input, the plot, and what came of the input. */
final class PictureLayout {
  static final double EDGE = 16;
  static final double LINE = 20;
  private static final double PLOT_WIDTH = 420;
  private static final int MOST_FIRINGS = 6;
  private static final int LONGEST_TEXT = 96;

  private final Picture picture;
  private final List<Double> tops = new ArrayList<>(List.of(0.0));
  final double inputX;
  final Axis axis;
  final double outcomeX;
  final double width;

  PictureLayout(Picture picture) {
    this.picture = picture;
    double numbers = Svg.widthOf(picture.wording().numberTitle());
    double inputs = 100;
    double outcomes = 90;
    for (Row row : picture.rows()) {
      numbers = Math.max(numbers, Svg.widthOf(row.number()));
      inputs = Math.max(inputs, Svg.widthOf(fitted(row.input())));
      List<String> lines = outcomeOf(row);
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

  /** The lines to the right of a row: its remarks, and then its firings. */
  List<String> outcomeOf(Row row) {
    List<String> lines = remarksOn(row);
    drawnFirings(row).forEach(emitted -> lines.add(picture.wording().emission(emitted)));
    if (row.firings().size() > MOST_FIRINGS) {
      long retractions =
          row.firings().stream().filter(fired -> fired.type() == EmissionType.RETRACTION).count();
      lines.add(
          "(" + Wording.emissions(row.firings().size() - retractions, retractions) + " in all)");
    }
    return lines.stream().map(PictureLayout::fitted).toList();
  }

  static List<String> remarksOn(Row row) {
    List<String> remarks = new ArrayList<>();
    if (!row.remark().isEmpty()) {
      remarks.add(row.remark());
    }
    if (row.differs()) {
      remarks.add("≠ the engine did not do as expected");
    }
    return remarks;
  }

  static List<Emitted> drawnFirings(Row row) {
    return row.firings().subList(0, Math.min(MOST_FIRINGS, row.firings().size()));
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
