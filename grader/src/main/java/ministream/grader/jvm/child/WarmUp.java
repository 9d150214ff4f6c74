package ministream.grader.jvm.child;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs while the class-data archive is recorded, so that JUnit and AssertJ get into it. */
final class WarmUp {
  @Test
  void loadWhatTestsUse() {
    assertThat(List.of("a")).as("a list").containsExactly("a").hasToString("[a]");
    assertThatThrownBy(() -> Integer.parseInt("a")).hasMessageContaining("a");
  }
}
