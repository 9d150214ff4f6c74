package ministream.grader.explore.timeline;

import java.io.StringWriter;
import java.math.BigDecimal;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import ministream.grader.io.Terminal;

/** Writes SVG, an element a line. All text is escaped, and all coordinates are rounded. */
final class Svg {
  private final StringWriter text = new StringWriter();
  private final XMLStreamWriter xml;

  Svg() throws XMLStreamException {
    this.xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
  }

  /** A generous guess, as the font is the reader's. */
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

  /** Opens an element. Its attributes are given as name, value, name, value. */
  void open(String name, Object... attributes) throws XMLStreamException {
    xml.writeStartElement(name);
    write(attributes);
    xml.writeCharacters("\n");
  }

  void close() throws XMLStreamException {
    xml.writeEndElement();
    xml.writeCharacters("\n");
  }

  void leaf(String name, String content, Object... attributes) throws XMLStreamException {
    xml.writeStartElement(name);
    write(attributes);
    xml.writeCharacters(Terminal.harmless(content));
    close();
  }

  /** A line of text, centred on {@code y}. */
  void text(String style, double x, double y, String content) throws XMLStreamException {
    if (!content.isEmpty()) {
      leaf("text", content, "class", style, "x", x, "y", y + 4);
    }
  }

  void box(String style, double left, double top, double right, double bottom)
      throws XMLStreamException {
    if (left < right && top < bottom) {
      empty(
          "rect",
          "class",
          style,
          "x",
          left,
          "y",
          top,
          "width",
          right - left,
          "height",
          bottom - top);
    }
  }

  /** Straight lines through points that are given as x, y, x, y. */
  void line(String style, double... points) throws XMLStreamException {
    StringBuilder path = new StringBuilder();
    for (int at = 0; at < points.length; at += 2) {
      path.append(at == 0 ? "M" : "L")
          .append(number(points[at]))
          .append(' ')
          .append(number(points[at + 1]));
    }
    empty("path", "class", style, "d", path);
  }

  void mark(Mark mark, double x, double y) throws XMLStreamException {
    empty(
        "path",
        "class",
        "mark " + mark,
        "d",
        mark.path,
        "transform",
        "translate(" + number(x) + " " + number(y) + ")",
        "fill",
        mark.filled ? mark.colour : "#fff",
        "stroke",
        mark.colour,
        "stroke-width",
        mark == Mark.LATE ? 3 : mark.filled ? 0 : 1.8);
  }

  private void empty(String name, Object... attributes) throws XMLStreamException {
    xml.writeEmptyElement(name);
    write(attributes);
    xml.writeCharacters("\n");
  }

  private void write(Object... attributes) throws XMLStreamException {
    for (int at = 0; at < attributes.length; at += 2) {
      Object value = attributes[at + 1];
      xml.writeAttribute(
          attributes[at].toString(),
          value instanceof Double real ? number(real) : value.toString());
    }
  }

  String finish() throws XMLStreamException {
    xml.close();
    return text.toString();
  }
}
