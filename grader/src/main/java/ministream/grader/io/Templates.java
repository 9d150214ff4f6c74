package ministream.grader.io;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringWriter;
import java.io.Writer;
import java.util.function.UnaryOperator;

/** The Mustache templates that lie beside a class. They escape all the text that they show. */
public final class Templates extends DefaultMustacheFactory {
  private final UnaryOperator<String> shown;

  /** Each text goes through {@code shown} before it is escaped. */
  public Templates(Class<?> neighbour, UnaryOperator<String> shown) {
    super(neighbour.getPackageName().replace('.', '/'));
    this.shown = shown;
  }

  @Override
  public void encode(String text, Writer page) {
    super.encode(shown.apply(Terminal.harmless(text)), page);
  }

  public String filled(String template, Object... scopes) {
    return compile(template).execute(new StringWriter(), scopes).toString();
  }
}
