package ministream.grader.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;

/** Jackson's streaming parser, set up for JSON that a user wrote. */
public final class UsersJson {
  /** It refuses a name twice in an object, and deep nesting. */
  public static final JsonFactory PARSERS =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(64).build())
          .build();

  private UsersJson() {}

  /** Jackson's words for a fault, without its advice to programmers. */
  public static String explain(JsonProcessingException fault) {
    String advice = "(?s) \\((start marker|for |not recog).*|, from `.*`|: (enable `|maybe a ).*";
    return fault.getOriginalMessage().replaceAll(advice, "");
  }
}
