package ministream.tests.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;

/** Runs tests as they are written, from the simplest case to the oracle. */
final class SourceOrder implements MethodOrderer {
  @Override
  public void orderMethods(MethodOrdererContext context) {
    // Reflection forgets the order, but a class file lists the names in it, each after its length.
    String classFile = classFileOf(context.getTestClass());
    context
        .getMethodDescriptors()
        .sort(
            Comparator.comparingInt(
                descriptor -> {
                  String name = descriptor.getMethod().getName();
                  return classFile.indexOf("\1\0" + (char) name.length() + name);
                }));
  }

  private static String classFileOf(Class<?> type) {
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
