package ministream.grader.jvm.child;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Run when the class-data archive is recorded, so that it has what private tests use. */
final class WarmUp {
  @Test
  void loadWhatTestsUse() {
    assertThat(List.of("a")).as("a list").containsExactly("a").hasToString("[a]");
    assertThatThrownBy(() -> Integer.parseInt("a")).hasMessageContaining("a");
  }
}
