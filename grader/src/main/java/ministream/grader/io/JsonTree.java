package ministream.grader.io;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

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

  private JsonTree() {}

  public static JsonNode read(Path file) throws IOException {
    return MAPPER.readTree(SavedText.read(file));
  }

  public static <T> T read(Path file, Class<T> type) throws IOException {
    return MAPPER.treeToValue(read(file), type);
  }
}
