package ministream.tests.scenario;

import java.io.Serializable;
import java.math.BigDecimal;

/**
 * A key or a value in a scenario. Numbers sort by size and before all else; text sorts as text.
 *
 * @param text the text itself, or for the other kinds their JSON
 */
public record Literal(Kind kind, String text) implements Comparable<Literal>, Serializable {
  /** What the text stands for. */
  public enum Kind {
    NUMBER,
    TEXT,
    OTHER_JSON
  }

  public static Literal of(String text) {
    return new Literal(Kind.TEXT, text);
  }

  public static Literal of(long number) {
    return new Literal(Kind.NUMBER, Long.toString(number));
  }

  @Override
  public int compareTo(Literal other) {
    int order = kind.compareTo(other.kind);
    if (order == 0 && kind == Kind.NUMBER && !text.equals(other.text)) {
      order = new BigDecimal(text).compareTo(new BigDecimal(other.text));
    }
    return order != 0 ? order : text.compareTo(other.text);
  }

  // A record's own equals and hashCode are slow in a JVM that has just started.
  @Override
  public boolean equals(Object other) {
    return other instanceof Literal literal && kind == literal.kind && text.equals(literal.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** As JSON, in ASCII if it is text. */
  public String json() {
    if (kind != Kind.TEXT) {
      return text;
    }
    StringBuilder json = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      boolean plain = next >= ' ' && next <= '~' && next != '"' && next != '\\';
      json.append(plain ? String.valueOf(next) : "\\u%04x".formatted((int) next));
    }
    return json.append('"').toString();
  }

  @Override
  public String toString() {
    return text;
  }
}
