package ministream.tests.kit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.DisplayNameGeneration;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Says which exercise a test class belongs to. Its tests run in the order that they are written,
 * and a run stops at its first failure, so that there is one thing to mend at a time.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(ExerciseExtension.class)
@TestMethodOrder(SourceOrder.class)
@DisplayNameGeneration(Sentences.class)
public @interface Exercise {
  /** Its number, such as {@code 4.1}. */
  String value();
}
