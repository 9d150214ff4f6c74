package ministream.grader.explore.timeline;

import java.util.HashMap;
import java.util.Map;

/** Short labels for keys. Keys that are shortened to the same text get a number after it. */
final class KeyLabels {
  private final int longest;
  private final Map<String, String> labels = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();

  KeyLabels(int longest) {
    this.longest = longest;
  }

  String of(String key) {
    return labels.computeIfAbsent(key, this::newLabel);
  }

  private String newLabel(String key) {
    String label = Wording.shortened(key, longest);
    int use = uses.merge(label, 1, Integer::sum);
    return use == 1 ? label : label + " (" + use + ")";
  }
}
