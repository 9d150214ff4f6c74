package ministream.tests.kit;

import java.util.Comparator;
import ministream.tests.report.TestMethods;
import org.junit.jupiter.api.MethodDescriptor;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;

/** Runs tests as they are written, from the simplest case to the oracle. */
final class SourceOrder implements MethodOrderer {
  @Override
  public void orderMethods(MethodOrdererContext context) {
    context
        .getMethodDescriptors()
        .sort(
            Comparator.comparing(
                MethodDescriptor::getMethod, TestMethods.asWrittenIn(context.getTestClass())));
  }
}
