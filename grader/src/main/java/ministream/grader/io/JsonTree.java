package ministream.grader.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.TSFBuilder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * Reads JSON with Jackson's parser alone: starting an {@code ObjectMapper} takes a third of a
 * second.
 */
public final class JsonTree {
  private static final int DEEPEST = 64;
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private JsonTree() {}

  /** The settings for a user's file: no name twice in an object, and a limit on nesting. */
  public static TSFBuilder<?, ?> strict() {
    return JsonFactory.builder()
        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
        .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build());
  }

  /** Jackson's words for a fault, without its advice to programmers. */
  public static String explain(JsonProcessingException fault) {
    return fault
        .getOriginalMessage()
        .replaceAll(
            "(?s) \\((start marker|for |not recog).*|, from `.*`|: (enable `|maybe a ).*", "");
  }

  public static JsonNode read(Path file) throws IOException {
    try (JsonParser parser =
        new JsonFactory().createParser(SavedText.decode(Files.readAllBytes(file)))) {
      return parser.nextToken() == null ? NODES.missingNode() : valueAt(parser);
    }
  }

  /** The value that begins at the parser's current token. Fractions keep all their digits. */
  public static JsonNode valueAt(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        ObjectNode object = NODES.objectNode();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
          String name = parser.currentName();
          parser.nextToken();
          object.set(name, valueAt(parser));
        }
        yield object;
      }
      case START_ARRAY -> {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          array.add(valueAt(parser));
        }
        yield array;
      }
      case VALUE_STRING -> NODES.textNode(parser.getText());
      case VALUE_NUMBER_INT -> NODES.numberNode(parser.getBigIntegerValue());
      case VALUE_NUMBER_FLOAT -> DecimalNode.valueOf(parser.getDecimalValue());
      case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
      default -> NODES.nullNode();
    };
  }

  /** The items of an array, each turned into something else. */
  public static <T> List<T> listOf(JsonNode array, Function<JsonNode, T> convert) {
    return array.valueStream().map(convert).toList();
  }
}
