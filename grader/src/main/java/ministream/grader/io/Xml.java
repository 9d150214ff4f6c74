package ministream.grader.io;

import java.io.StringWriter;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes XML, each element on a new line. Any text is safe to give it. */
public final class Xml {
  /** XML has no way to write these, nor the control characters. */
  private static final Pattern ILLEGAL = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

  private final StringWriter text = new StringWriter();
  private final XMLStreamWriter xml;

  private interface Write {
    void run() throws XMLStreamException;
  }

  public Xml() {
    try {
      this.xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Starts an element, which {@link #close} ends. */
  public Xml open(String name) {
    return onANewLine(() -> xml.writeStartElement(name));
  }

  /** Starts an element that takes only attributes, and needs no {@link #close}. */
  public Xml empty(String name) {
    return onANewLine(() -> xml.writeEmptyElement(name));
  }

  /** Gives the element that was just started an attribute. */
  public Xml with(String name, Object value) {
    return write(() -> xml.writeAttribute(name, legal(value.toString())));
  }

  public Xml text(String content) {
    return write(() -> xml.writeCharacters(legal(content)));
  }

  public Xml close() {
    return write(xml::writeEndElement);
  }

  /** Closes the elements that are still open, and returns all that was written. */
  public String finish() {
    write(xml::writeEndDocument);
    return text + "\n";
  }

  private Xml onANewLine(Write element) {
    return (text.getBuffer().isEmpty() ? this : text("\n")).write(element);
  }

  private Xml write(Write part) {
    try {
      part.run();
      return this;
    } catch (XMLStreamException e) {
      throw new IllegalStateException("the XML is not well formed", e);
    }
  }

  private static String legal(String text) {
    return ILLEGAL.matcher(Terminal.harmless(text)).replaceAll("?");
  }
}
