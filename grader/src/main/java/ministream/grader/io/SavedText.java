package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Turns the bytes of a user's file into text. */
public final class SavedText {
  public static final String BYTE_ORDER_MARK = "\uFEFF";

  /** ICU has this much confidence that any bytes at all are UTF-16. */
  private static final int NO_EVIDENCE = 10;

  private static final CharsetDetector DETECTOR = detectorOfUnicode();

  private SavedText() {}

  /**
   * The bytes show which form of Unicode a file has, but not which older encoding. ICU's guesses at
   * those go by the language of the text, and so take some UTF-8 for Windows-1250.
   */
  @SuppressWarnings("deprecation") // ICU has no other way to choose among its recognisers.
  private static CharsetDetector detectorOfUnicode() {
    CharsetDetector detector = new CharsetDetector();
    for (String name : CharsetDetector.getAllDetectableCharsets()) {
      detector.setDetectableCharset(name, name.startsWith("UTF-16") || name.equals("UTF-8"));
    }
    return detector;
  }

  /** UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252. */
  public static synchronized Charset charsetOf(byte[] bytes) {
    CharsetMatch found = DETECTOR.setText(bytes).detect();
    return Charset.forName(
        found != null && found.getConfidence() > NO_EVIDENCE ? found.getName() : "windows-1252");
  }

  /** What to tell the user about a file that is not in Unicode, and so may be misread. */
  public static Optional<String> doubtAbout(String file, Charset charset) {
    return charset.name().startsWith("UTF")
        ? Optional.empty()
        : Optional.of(
            "%s is not UTF-8, and is read as %s. Unless its text is Western European, save it as UTF-8"
                .formatted(file, charset));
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
