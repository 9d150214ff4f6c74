package ministream.grader.teach.platform;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ministream.grader.check.submission.SubmittedFile;
import ministream.grader.io.BadInput;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads Gradescope's list of submitters. Values are read as text, so an id keeps its zeros. */
final class Submitters {
  static final String FILE = "submission_metadata.yml";

  private Submitters() {}

  /** The students by their folders' names. A group has several. */
  static Map<String, List<Student>> read(SubmittedFile file) throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE); // It has every attempt's test output too.
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    Map<String, List<Student>> students = new HashMap<>();
    try (InputStream in = file.open()) {
      fieldsOf(new Yaml(options).compose(new UnicodeReader(in)))
          .forEach(
              (folder, submission) -> {
                if (fieldsOf(submission).get(":submitters") instanceof SequenceNode group) {
                  students.put(folder, group.getValue().stream().map(Submitters::student).toList());
                }
              });
    } catch (YAMLException e) {
      throw new BadInput("cannot read " + FILE + ": " + e.getMessage(), e);
    }
    return students;
  }

  private static Student student(Node submitter) {
    Map<String, Node> fields = fieldsOf(submitter);
    return new Student(
        Platform.GRADESCOPE,
        textOf(fields.get(":name")),
        textOf(fields.get(":sid")),
        textOf(fields.get(":email")),
        "",
        "");
  }

  private static Map<String, Node> fieldsOf(Node node) {
    Map<String, Node> fields = new HashMap<>();
    if (node instanceof MappingNode mapping) {
      mapping
          .getValue()
          .forEach(field -> fields.put(textOf(field.getKeyNode()), field.getValueNode()));
    }
    return fields;
  }

  private static String textOf(Node node) {
    return node instanceof ScalarNode text && !text.getTag().equals(Tag.NULL)
        ? text.getValue()
        : "";
  }
}
