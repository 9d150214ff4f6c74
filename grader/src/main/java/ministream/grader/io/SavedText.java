package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.mozilla.universalchardet.UniversalDetector;

/** Turns the bytes of a user's file into text. */
public final class SavedText {
  public static final String BYTE_ORDER_MARK = "\uFEFF";

  private SavedText() {}

  /**
   * The encoding that juniversalchardet finds. It is not asked about valid UTF-8, because it takes
   * a text whose only sign outside ASCII is § or º for Thai.
   */
  public static Charset charsetOf(byte[] bytes) {
    if (asUtf8(bytes).isPresent()) {
      return UTF_8;
    }
    String found = Uncheck.apply(UniversalDetector::detectCharset, new ByteArrayInputStream(bytes));
    return Charset.forName(found != null && Charset.isSupported(found) ? found : "windows-1252");
  }

  /** The text, without a byte order mark and with plain line feeds. */
  public static String decode(byte[] bytes) {
    return withoutMark(new String(bytes, charsetOf(bytes)))
        .replace("\r\n", "\n")
        .replace('\r', '\n');
  }

  /** The text of a file, as {@link #decode} gives it. */
  public static String read(Path file) throws IOException {
    return decode(Files.readAllBytes(file));
  }

  public static String withoutMark(String text) {
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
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
