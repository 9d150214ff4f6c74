package ministream.grader.explore.eventfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;
import ministream.grader.io.BadInput;
import ministream.grader.io.SavedText;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * The lines of a stream, in any encoding and with any line ends. It never waits for input beyond
 * the line that it returns, so it suits a live pipe.
 */
final class Lines {
  static final int LONGEST = 1_000_000;

  private final String name;
  private final Consumer<String> warnings;
  private final boolean utf16;
  private final BufferedReader reader;
  private long bytesSinceLine;
  private boolean warned;
  private long number;

  Lines(String name, InputStream in, Consumer<String> warnings) throws IOException {
    this.name = name;
    this.warnings = warnings;
    InputStream source = new Source(in);
    byte[] start = source.readNBytes(4);
    String signature = HexFormat.of().formatHex(start);
    if (signature.matches("1f8b.*|504b0304|d0cf11e0|50415231|28b52ffd")) {
      throw new BadInput(
          name + " is compressed, a workbook or Parquet, not text; unpack it or save it as CSV");
    }
    if (signature.matches("fffe0000|0000feff")) {
      throw new BadInput(name + " is UTF-32; save it as UTF-8");
    }
    // A stream cannot be read twice, so Latin-1 keeps its bytes, and each line is decoded alone.
    Charset charset = SavedText.charsetOf(start);
    this.utf16 = charset.name().startsWith("UTF-16");
    InputStream bytes = new SequenceInputStream(new ByteArrayInputStream(start), source);
    this.reader = new BufferedReader(new InputStreamReader(bytes, utf16 ? charset : ISO_8859_1));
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
    return Optional.ofNullable(reader.readLine()).map(this::decoded);
  }

  private String decoded(String line) {
    refuseIfOverTheLimit(line.length());
    bytesSinceLine = 0;
    number++;
    String text = line;
    if (!utf16 && line.getBytes(UTF_8).length > line.length()) { // It is not all ASCII.
      byte[] bytes = line.getBytes(ISO_8859_1);
      if (SavedText.asUtf8(bytes).isEmpty() && !warned) {
        warned = true;
        warnings.accept("line " + number + " is not UTF-8; such lines are read as Windows-1252");
      }
      text = SavedText.decode(bytes);
    }
    // Files that were joined have a byte order mark on a later line too.
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  private void refuseIfOverTheLimit(long length) {
    if (length > LONGEST) {
      throw refusal(number + 1, "is longer than the limit of " + LONGEST + " characters");
    }
  }

  private final class Source extends ProxyInputStream {
    Source(InputStream in) {
      super(in);
    }

    /** Ends a line that never does. A character has two bytes at most, and buffers read ahead. */
    @Override
    protected void afterRead(int count) {
      bytesSinceLine += count;
      refuseIfOverTheLimit(bytesSinceLine / 3);
    }

    @Override
    protected void handleIOException(IOException e) {
      throw new BadInput(name + " cannot be read: " + BadInput.describe(e), e);
    }

    @Override
    public int available() {
      return 0; // Java 17 answers this for a named pipe with "Illegal seek".
    }
  }
}
