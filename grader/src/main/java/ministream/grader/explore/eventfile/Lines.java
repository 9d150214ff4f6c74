package ministream.grader.explore.eventfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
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
  private final boolean singleByte;
  private final BufferedReader reader;
  private Optional<String> putBack = Optional.empty();
  private long bytesSinceLine;
  private long number;

  Lines(String name, InputStream in, Consumer<String> warnings) throws IOException {
    this.name = name;
    Opened file = Opened.of(new Source(in));
    if (file.signature().startsWith("1f8b")) {
      var gzip = GzipCompressorInputStream.builder().setDecompressConcatenated(true);
      file = Opened.of(new Source(gzip.setInputStream(file.whole).get()));
    }
    if (NOT_TEXT.matcher(file.signature()).matches()) {
      throw new BadInput(
          name + " is an archive, a workbook or Parquet, not text; unpack it or save it as CSV");
    }
    this.charset = SavedText.charsetOf(file.start);
    this.singleByte = charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1;
    if (!charset.name().startsWith("UTF")) {
      warnings.accept(name + " is not UTF-8, and is read as " + charset);
    }
    CharsetDecoder decoder =
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(UNREADABLE);
    this.reader = new BufferedReader(new InputStreamReader(file.whole, decoder));
  }

  /** A stream, and a copy of what its first read gave. A pipe gives only what has arrived. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Opened(InputStream whole, byte[] start) {
    static Opened of(InputStream in) throws IOException {
      byte[] start = new byte[START_BYTES];
      int length = Math.max(0, in.read(start));
      InputStream whole = new SequenceInputStream(new ByteArrayInputStream(start, 0, length), in);
      while (length > 0 && start[length - 1] < 0) {
        length--; // The read may have cut a character of UTF-8 in two.
      }
      return new Opened(whole, Arrays.copyOf(start, length));
    }

    String signature() {
      return HexFormat.of().formatHex(Arrays.copyOf(start, 4));
    }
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
    if (singleByte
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
