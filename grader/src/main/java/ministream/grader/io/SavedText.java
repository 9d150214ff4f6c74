package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Text as editors really save it: UTF-8, UTF-16 or Windows-1252, with or without a BOM. */
public final class SavedText {
  private SavedText() {}

  /** The text, with plain line feeds and no byte order mark. */
  public static String decode(byte[] bytes) {
    String text = asText(bytes).replace("\r\n", "\n").replace('\r', '\n');
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  private static String asText(byte[] bytes) {
    if (bytes.length >= 2) {
      int first = bytes[0] & 0xff;
      int second = bytes[1] & 0xff;
      if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
        return new String(bytes, StandardCharsets.UTF_16LE);
      }
      if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0)) {
        return new String(bytes, StandardCharsets.UTF_16BE);
      }
    }
    return asUtf8(bytes).orElseGet(() -> new String(bytes, Charset.forName("windows-1252")));
  }

  /** The text, if the bytes are valid UTF-8. */
  public static Optional<String> asUtf8(byte[] bytes) {
    try {
      return Optional.of(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException notUtf8) {
      return Optional.empty();
    }
  }
}
