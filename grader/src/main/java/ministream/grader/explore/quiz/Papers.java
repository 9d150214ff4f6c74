package ministream.grader.explore.quiz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Fingerprint;
import ministream.grader.io.Templates;
import ministream.grader.io.ZipWriter;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.ScenarioJson;

/** Writes the variants of a quiz to a file. All variants have the same topics in one order. */
public final class Papers {
  private final long seed;
  private final List<Item> items = new ArrayList<>();

  /** What the papers are written as. */
  public enum Format {
    HTML,
    MOODLE,
    QTI,
    JSONL
  }

  /** One question of one paper. The templates call the methods of this record and the next. */
  record Item(int variant, int number, Question question) {
    /** The question for a platform, which takes HTML inside its XML. No text needs escaping. */
    String html() {
      String words =
          Glossary.of(question.text()).stream()
              .map(entry -> "<b>" + entry.word() + "</b>: " + entry.meaning())
              .collect(joining(" "));
      return "<p>"
          + String.join("</p><p>", question.lines())
          + "</p><p><small>"
          + words
          + "</small></p>";
    }
  }

  /** A paper, or all the variants of one question. */
  record Group(int name, List<Item> items) {
    /** Printed on a paper and in the key, so that the two can be matched. */
    String code() {
      return codeOf(items);
    }

    List<Glossary.Entry> words() {
      return Glossary.of(items.stream().map(item -> item.question().text()).collect(joining("\n")));
    }
  }

  public Papers(long seed, Set<String> tracks, int variants, int questions) {
    this.seed = seed;
    Quiz quiz = new Quiz(seed, tracks);
    for (int variant = 1; variant <= variants; variant++) {
      for (int place = 0; place < questions; place++) {
        items.add(new Item(variant, place + 1, quiz.question(place)));
      }
    }
  }

  /** Where the key of a page of papers goes. */
  public static Path keyOf(Path page) {
    return page.resolveSibling(
        page.getFileName().toString().replaceFirst("(?i)(\\.html?)?$", "-key.html"));
  }

  public void write(Format format, Path file) throws IOException {
    switch (format) {
      case HTML -> {
        AtomicFile.write(keyOf(file), filled("key.html", Item::variant));
        AtomicFile.write(file, filled("papers.html", Item::variant));
      }
      case MOODLE -> AtomicFile.write(file, filled("moodle.xml", Item::number));
      case QTI -> {
        Map<String, byte[]> files = new TreeMap<>();
        for (String name : List.of("imsmanifest.xml", "qti.xml")) {
          files.put(name, filled(name, Item::number).getBytes(UTF_8));
        }
        ZipWriter.write(file, "", files, name -> false);
      }
      case JSONL -> AtomicFile.write(file, items.stream().map(Papers::line).collect(joining()));
    }
  }

  private String filled(String template, Function<Item, Integer> groupOf) {
    List<Group> groups = new ArrayList<>();
    new TreeMap<>(items.stream().collect(Collectors.groupingBy(groupOf)))
        .forEach((name, members) -> groups.add(new Group(name, members)));
    // Moodle merges categories of the same name, and Canvas replaces a quiz of the same id.
    String id = codeOf(items);
    return new Templates(Papers.class, text -> text)
        .filled(template, Map.of("seed", seed, "id", id, "groups", groups));
  }

  /** A short name for some questions. It is made only of what a student sees. */
  private static String codeOf(List<Item> items) {
    return Fingerprint.of(items.stream().map(it -> it.question().text()).toList()).substring(0, 8);
  }

  private static String line(Item item) {
    Scenario scenario = item.question().scenario();
    ObjectNode line =
        JsonNodeFactory.instance.objectNode().put("format", 1).put("variant", item.variant());
    line.put("question", String.join("\n", item.question().lines()));
    line.putRawValue(
        "scenario", new RawValue(ScenarioJson.scenario(scenario, BatchOracle.run(scenario))));
    ArrayNode choices = line.putArray("choices");
    for (Question.Choice choice : item.question().choices()) {
      ObjectNode entry =
          choices.addObject().put("text", choice.text()).put("right", choice.right());
      for (String belief : choice.beliefs()) {
        entry.put(entry.has("misconception") ? "secondMisconception" : "misconception", belief);
      }
    }
    return line + "\n";
  }
}
