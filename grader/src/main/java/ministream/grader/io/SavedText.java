package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A file's text, and how it was saved: as UTF-8, UTF-16 or Windows-1252, with or without a byte
 * order mark. Text without a mark is not left to a statistical detector: juniversalchardet misses
 * UTF-16 and takes some short UTF-8 for Thai, and ICU's misreads short Windows-1252.
 *
 * @param text without the mark, and with the file's own line ends
 */
public record SavedText(String text, Charset charset, boolean byteOrderMark) {
  private static final ByteOrderMark[] MARKS = {
    ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE
  };

  public static SavedText of(byte[] bytes) {
    // No mark starts with ASCII, and loading the library would slow every start of de.
    if (bytes.length > 0 && bytes[0] < 0) {
      try (var in = BOMInputStream.builder().setByteArray(bytes).setByteOrderMarks(MARKS).get()) {
        if (in.hasBOM()) {
          Charset charset = Charset.forName(in.getBOMCharsetName());
          return new SavedText(new String(in.readAllBytes(), charset), charset, true);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    // In UTF-16, an ASCII character has one byte that is zero.
    if (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
      return in(bytes[0] == 0 ? UTF_16BE : UTF_16LE, bytes);
    }
    return ofEightBit(bytes);
  }

  /** Bytes that are not UTF-16: UTF-8 if they are valid as that, and otherwise Windows-1252. */
  public static SavedText ofEightBit(byte[] bytes) {
    return asUtf8(bytes)
        .map(text -> new SavedText(text, UTF_8, false))
        .orElseGet(() -> in(Charset.forName("windows-1252"), bytes));
  }

  private static SavedText in(Charset charset, byte[] bytes) {
    return new SavedText(new String(bytes, charset), charset, false);
  }

  /** The text alone, with plain line feeds. */
  public static String decode(byte[] bytes) {
    return of(bytes).text.replace("\r\n", "\n").replace('\r', '\n');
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
