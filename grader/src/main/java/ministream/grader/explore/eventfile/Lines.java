package ministream.grader.explore.eventfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;
import ministream.grader.io.BadInput;
import ministream.grader.io.SavedText;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * The lines of a stream, in whichever encoding and with whichever line ends. It never waits for
 * input beyond the line that it returns, so it suits a live pipe.
 */
final class Lines {
  static final int LONGEST = 1_000_000;
  private static final int SIGNATURE_BYTES = 4;

  private final String name;
  private final Consumer<String> warnings;
  private final Charset charset;
  private final Reader reader;
  private final char[] buffer = new char[1 << 14];
  private final StringBuilder line = new StringBuilder();
  private int position;
  private int filled;
  private boolean afterCarriageReturn;
  private boolean warned;
  private long number;

  Lines(String name, InputStream in, Consumer<String> warnings) throws IOException {
    InputStream source =
        new ProxyInputStream(in) {
          @Override
          protected void handleIOException(IOException e) {
            throw new BadInput(name + " cannot be read: " + BadInput.describe(e), e);
          }

          @Override
          public int available() {
            return 0; // Java 17 answers this for a named pipe with "Illegal seek".
          }
        };
    byte[] signature = source.readNBytes(SIGNATURE_BYTES);
    InputStream bytes = new SequenceInputStream(new ByteArrayInputStream(signature), source);
    this.name = name;
    this.warnings = warnings;
    this.charset = charsetOf(name, HexFormat.of().formatHex(signature));
    this.reader = new InputStreamReader(bytes, charset);
  }

  /** Latin-1 stands for "bytes": a stream cannot be read twice, so each line is judged alone. */
  private static Charset charsetOf(String name, String signature) {
    if (signature.matches("1f8b.*|504b0304|d0cf11e0|50415231|28b52ffd")) {
      throw new BadInput(
          name + " is compressed, a workbook or Parquet, not text; unpack it or save it as CSV");
    }
    if (signature.matches("fffe0000|0000feff")) {
      throw new BadInput(name + " is UTF-32; save it as UTF-8");
    }
    if (signature.matches("fffe.*|..00.*")) {
      return UTF_16LE;
    }
    return signature.matches("feff.*|00.*") ? UTF_16BE : ISO_8859_1;
  }

  String name() {
    return name;
  }

  /** The number of the line that was last returned, from 1. */
  long number() {
    return number;
  }

  /** A fault after which nothing more can be read. */
  BadInput refusal(long lineNumber, String why) {
    return new BadInput(name + ", line " + lineNumber + ": " + why);
  }

  Optional<String> nextNotBlank() throws IOException {
    Optional<String> next = next();
    while (next.isPresent() && next.get().isBlank()) {
      next = next();
    }
    return next;
  }

  Optional<String> next() throws IOException {
    line.setLength(0);
    int allBits = 0;
    while (position < filled || fill()) {
      if (afterCarriageReturn && buffer[position] == '\n') {
        position++;
      }
      afterCarriageReturn = false;
      int from = position;
      while (position < filled && buffer[position] != '\n' && buffer[position] != '\r') {
        allBits |= buffer[position++];
      }
      line.append(buffer, from, position - from);
      if (line.length() > LONGEST) {
        throw refusal(number + 1, "is longer than the limit of " + LONGEST + " characters");
      }
      if (position < filled) {
        afterCarriageReturn = buffer[position++] == '\r';
        return finished(allBits);
      }
    }
    return line.isEmpty() ? Optional.empty() : finished(allBits);
  }

  private boolean fill() throws IOException {
    position = 0;
    filled = Math.max(0, reader.read(buffer));
    return filled > 0;
  }

  private Optional<String> finished(int allBits) {
    number++;
    String text = line.toString();
    if (allBits < 0x80) {
      return Optional.of(text);
    }
    String decoded = charset.equals(ISO_8859_1) ? decoded(text.getBytes(ISO_8859_1)) : text;
    // Files that were joined have a byte order mark on a later line too.
    return Optional.of(decoded.startsWith("\uFEFF") ? decoded.substring(1) : decoded);
  }

  private String decoded(byte[] bytes) {
    return SavedText.asUtf8(bytes).orElseGet(() -> asWindows1252(bytes));
  }

  private String asWindows1252(byte[] bytes) {
    if (!warned) {
      warned = true;
      warnings.accept("line " + number + " is not UTF-8; such lines are read as Windows-1252");
    }
    return new String(bytes, Charset.forName("windows-1252"));
  }
}
