package ministream.grader.learn.practice;

import java.util.ArrayList;
import java.util.List;

/** The part of a long text that the screen has room for. */
final class Viewport {
  /** The first row in sight, or -1 until the rows are known. */
  private int top = -1;

  private int room;

  /** With -1 it shows the start of the text, or as much later as the first difference needs. */
  void scrollTo(int row) {
    top = row;
  }

  void scroll(int rows) {
    top = Math.max(0, top + rows);
  }

  void scrollPages(int pages) {
    scroll(pages * room);
  }

  /** At most {@code height} rows. If some are left out, the last row says how many. */
  List<String> inSight(List<String> rows, int height, int width) {
    if (rows.size() <= height) {
      return rows;
    }
    room = Math.max(0, height - 1);
    for (int row = 0; top < 0 && row < rows.size(); row++) {
      top = rows.get(row).endsWith(" first difference") ? Math.max(0, row + 1 - room) : -1;
    }
    top = Math.max(0, Math.min(top, rows.size() - room));
    List<String> shown = new ArrayList<>(rows.subList(top, top + room));
    String rest = "(%s above, %s below: use the arrows)".formatted(top, rows.size() - top - room);
    shown.add(rest.substring(0, Math.min(width, rest.length())));
    return shown;
  }
}
