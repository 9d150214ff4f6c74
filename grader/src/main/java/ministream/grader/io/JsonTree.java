package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.Validate;

/** Reads JSON as a tree, which {@link #MAPPER} can then bind to a record. */
public final class JsonTree {
  /** A missing list or text is empty, a set is sorted, and a fraction keeps all its digits. */
  public static final JsonMapper MAPPER =
      JsonMapper.builder()
          .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY))
          .addModule(new SimpleModule().addAbstractTypeMapping(Set.class, TreeSet.class))
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  /** The version of every format that {@link #stored} writes. */
  private static final int FORMAT = 1;

  private JsonTree() {}

  public static JsonNode read(Path file) throws IOException {
    return MAPPER.readTree(SavedText.read(file));
  }

  public static <T> T read(Path file, Class<T> type) throws IOException {
    return MAPPER.treeToValue(read(file), type);
  }

  /**
   * Reads a file that {@link #stored} wrote.
   *
   * @param remedy what the user should do if the file is damaged
   */
  public static <T> T readStored(Path file, String remedy, IOFunction<JsonNode, T> bind)
      throws IOException {
    try {
      JsonNode json = read(file);
      int format = json.required("format").asInt();
      if (format > FORMAT) {
        throw new BadInput(
            "%s has format %s, from a later de than this one, which reads %s"
                .formatted(file, format, FORMAT));
      }
      Validate.isTrue(format == FORMAT, "no release has written format %d", format);
      return bind.apply(json);
    } catch (JsonProcessingException | IllegalArgumentException e) {
      throw new BadInput(file + " is damaged. " + remedy, e);
    }
  }

  /** A record as de stores it in a workspace, with the version of its format. */
  public static byte[] stored(Record value) {
    ObjectNode json = MAPPER.createObjectNode().put("format", FORMAT);
    json.setAll(MAPPER.<ObjectNode>valueToTree(value));
    return (json.toPrettyString() + "\n").getBytes(UTF_8);
  }
}
