package ministream.grader.explore.eventfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import ministream.grader.io.BadInput;
import ministream.grader.io.SavedText;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * The lines of a file, which may be packed with gzip. It never waits for input beyond the line that
 * it returns, so it suits a live pipe.
 */
final class Lines {
  static final int LONGEST = 1_000_000;

  /** Stands for bytes that mean nothing in the file's encoding. No real text has this character. */
  static final String UNREADABLE = "\uFFFF";

  /** The encoding is chosen from this many bytes, since a pipe cannot be read twice. */
  private static final int START_BYTES = 1 << 20;

  /** The first bytes of zip, an old workbook, Parquet, Zstandard, xz and bzip2. */
  private static final Pattern NOT_TEXT =
      Pattern.compile("504b0304|d0cf11e0|50415231|28b52ffd|fd377a58|425a683.");

  private final String name;
  private final Charset charset;
  private final boolean unicode;
  private final BufferedReader reader;
  private Optional<String> putBack = Optional.empty();
  private long bytesSinceLine;
  private long number;

  Lines(String name, InputStream in, Consumer<String> warnings) throws IOException {
    this.name = name;
    InputStream file = new BufferedInputStream(new Source(in), START_BYTES);
    if (signatureOf(file).startsWith("1f8b")) {
      var gzip = GzipCompressorInputStream.builder().setDecompressConcatenated(true);
      file = new BufferedInputStream(new Source(gzip.setInputStream(file).get()), START_BYTES);
    }
    if (NOT_TEXT.matcher(signatureOf(file)).matches()) {
      throw new BadInput(
          name + " is an archive, a workbook or Parquet, not text; unpack it or save it as CSV");
    }
    this.charset = SavedText.charsetOf(startOf(file, START_BYTES));
    Optional<String> doubt = SavedText.doubtAbout(name, charset);
    doubt.ifPresent(warnings);
    this.unicode = doubt.isEmpty();
    CharsetDecoder decoder =
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(UNREADABLE);
    this.reader = new BufferedReader(new InputStreamReader(file, decoder));
  }

  /** What a first read gives, which is then put back. A pipe gives only what has arrived. */
  private static byte[] startOf(InputStream file, int most) throws IOException {
    byte[] start = new byte[most];
    file.mark(most);
    int length = Math.max(0, file.read(start));
    file.reset();
    return Arrays.copyOf(start, length);
  }

  private static String signatureOf(InputStream file) throws IOException {
    return HexFormat.of().formatHex(startOf(file, 4));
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

  /** The next line that is not blank. {@link #next} then returns that line again. */
  Optional<String> peek() throws IOException {
    putBack = nextNotBlank();
    return putBack;
  }

  Optional<String> nextNotBlank() throws IOException {
    Optional<String> next = next();
    while (next.isPresent() && next.get().isBlank()) {
      next = next();
    }
    return next;
  }

  Optional<String> next() throws IOException {
    Optional<String> held = putBack;
    putBack = Optional.empty();
    return held.isPresent() ? held : Optional.ofNullable(reader.readLine()).map(this::checked);
  }

  private String checked(String line) {
    refuseIfOverTheLimit(line.length());
    bytesSinceLine = 0;
    number++;
    if (!unicode
        && hasAccent(line)
        && SavedText.asUtf8(line.getBytes(charset)).filter(Lines::hasAccent).isPresent()) {
      throw refusal(number, "is in UTF-8, but other lines are not; save all of them as UTF-8");
    }
    return SavedText.withoutMark(line); // Files that were joined have a mark on a later line too.
  }

  private static boolean hasAccent(String text) {
    return text.getBytes(UTF_8).length > text.length();
  }

  private void refuseIfOverTheLimit(long length) {
    if (length > LONGEST) {
      throw refusal(number + 1, "is longer than the limit of " + LONGEST + " characters");
    }
  }

  /** Stops at a line that never ends. */
  private final class Source extends ProxyInputStream {
    Source(InputStream in) {
      super(in);
    }

    @Override
    protected void afterRead(int count) {
      bytesSinceLine += count;
      refuseIfOverTheLimit(bytesSinceLine / 6); // Leaves room for wide characters and buffers.
    }

    @Override
    public int available() {
      return 0; // Java 17 answers this for a named pipe with "Illegal seek".
    }
  }
}
