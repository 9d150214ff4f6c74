package ministream.tests.scenario;

import java.io.Serializable;
import java.util.List;

/** A job and the input to run it on. */
public record Scenario(String name, Job job, List<Step> input) implements Serializable {
  public Scenario {
    input = List.copyOf(input);
  }
}
