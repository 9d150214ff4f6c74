package ministream.window;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import ministream.window.SnapshotFormat.Fields;

/**
 * The bytes of a snapshot: a signature, the format's version, a list of values, and a CRC-32 of all
 * that. A value is a tag and its contents. A {@link StoredType} is named at its first use, and from
 * then on known by its tag.
 *
 * <p>Objects that lie inside other objects are numbered. One that comes again is stored as its
 * number, so that it comes back as one object.
 */
final class SnapshotBytes {
  private static final int SIGNATURE = 0x4d53574e; // "MSWN"
  private static final int VERSION = 2;

  /** The signature, the version, the number of values and the checksum. */
  private static final int FRAME_BYTES = 4 * Integer.BYTES;

  private static final int MOST_BYTES = 2_000_000_000;
  private static final int MOST_LEVELS = 1_000;

  private static final int REPEATED = -1;
  private static final int NULL = 0;
  private static final int LONG = 1;
  private static final int STRING = 2;
  private static final int BYTES = 3;
  private static final int FIRST_TYPE = 4;

  private SnapshotBytes() {}

  /**
   * Goes through the values twice, to measure and then to write, so that it needs no memory but the
   * array that it returns.
   *
   * @param values gives each value to a consumer
   */
  static byte[] write(Consumer<Consumer<Object>> values, SnapshotFormat format) {
    Encoder measured = new Encoder(format, ByteBuffer.allocate(0));
    values.accept(measured::putOutermost);
    long length = measured.length + FRAME_BYTES;
    if (length > MOST_BYTES) {
      throw new IllegalStateException(
          "the snapshot would have " + length + " bytes; the limit is " + MOST_BYTES);
    }
    ByteBuffer out = ByteBuffer.allocate((int) length);
    out.putInt(SIGNATURE).putInt(VERSION).putInt(measured.count);
    Encoder written = new Encoder(format, out);
    values.accept(written::putOutermost);
    if (written.length != measured.length) {
      throw new IllegalStateException(
          "the SnapshotFormat took one object apart in two ways; toFields must not change anything");
    }
    return out.putInt(checksum(out.array(), out.position())).array();
  }

  /** Checks the bytes. Each value is then decoded when it is asked for. */
  static Fields read(byte[] bytes, SnapshotFormat format) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (bytes.length < 3 * Integer.BYTES || in.getInt() != SIGNATURE) {
      throw new IllegalArgumentException(
          "these " + bytes.length + " bytes are not a snapshot, or its start is damaged");
    }
    int version = in.getInt();
    if (version < 1 || version > VERSION) {
      throw new IllegalArgumentException(
          "the snapshot has format " + version + ", and this engine reads up to " + VERSION);
    }
    int length = bytes.length - Integer.BYTES;
    if (in.getInt(length) != checksum(bytes, length)) {
      throw new IllegalArgumentException("the snapshot is damaged: its checksum does not match");
    }
    int count = in.getInt();
    return new Fields(
        Stream.generate(new Decoder(in, format)::getOutermost).limit(count).iterator());
  }

  /** The format of bytes that {@link #read} has accepted. */
  static int versionOf(byte[] bytes) {
    return ByteBuffer.wrap(bytes).getInt(Integer.BYTES);
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }

  /** Counts the bytes of the values that it is given, and writes those that fit its buffer. */
  private static final class Encoder {
    private final Map<String, Integer> tags = new HashMap<>();
    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
    private final SnapshotFormat format;
    private final ByteBuffer out;
    private long length;
    private int count;

    Encoder(SnapshotFormat format, ByteBuffer out) {
      this.format = format;
      this.out = out;
    }

    void putOutermost(Object value) {
      count++;
      put(value, 0);
    }

    private void put(Object value, int level) {
      if (value == null) {
        putInt(NULL);
      } else if (value instanceof Long number) {
        putInt(LONG);
        if (reserve(Long.BYTES)) {
          out.putLong(number);
        }
      } else if (value instanceof String text) {
        putText(text);
      } else if (level > 0 && numbers.containsKey(value)) {
        putInt(REPEATED);
        putInt(numbers.get(value));
      } else if (value instanceof byte[] bytes) {
        putInt(BYTES);
        putInt(bytes.length);
        if (reserve(bytes.length)) {
          out.put(bytes);
        }
        number(bytes, level);
      } else {
        putObject(format.typeOf(value), value, level);
      }
    }

    /** Char by char, since a character set would replace half of a surrogate pair. */
    private void putText(String text) {
      putInt(STRING);
      putInt(text.length() * Character.BYTES);
      if (reserve((long) text.length() * Character.BYTES)) {
        for (int at = 0; at < text.length(); at++) {
          out.putChar(text.charAt(at));
        }
      }
    }

    private void putObject(StoredType type, Object value, int level) {
      if (level > MOST_LEVELS) {
        throw new IllegalArgumentException(
            "the snapshot cannot store a %s that holds itself, or is nested more than %s deep"
                .formatted(type.name(), MOST_LEVELS));
      }
      boolean firstUse = tags.putIfAbsent(type.name(), FIRST_TYPE + tags.size()) == null;
      putInt(tags.get(type.name()));
      if (firstUse) {
        putText(type.name());
      }
      List<?> fields = type.toFields().apply(value);
      putInt(fields.size());
      for (Object field : fields) {
        put(field, level + 1);
      }
      if (type.hasIdentity()) {
        number(value, level);
      }
    }

    private void number(Object value, int level) {
      if (level > 0) {
        numbers.put(value, numbers.size());
      }
    }

    private void putInt(int number) {
      if (reserve(Integer.BYTES)) {
        out.putInt(number);
      }
    }

    /** Counts so many more bytes, and returns whether the buffer has room for them. */
    private boolean reserve(long bytes) {
      length += bytes;
      return bytes <= out.remaining();
    }
  }

  private static final class Decoder {
    private final List<StoredType> types = new ArrayList<>();
    private final List<Object> numbered = new ArrayList<>();
    private final ByteBuffer in;
    private final SnapshotFormat format;

    Decoder(ByteBuffer in, SnapshotFormat format) {
      this.in = in;
      this.format = format;
    }

    Object getOutermost() {
      return get(0);
    }

    private Object get(int level) {
      int tag = in.getInt();
      return switch (tag) {
        case NULL -> null;
        case LONG -> in.getLong();
        case STRING -> ByteBuffer.wrap(getBytes()).asCharBuffer().toString();
        case REPEATED -> numbered.get(in.getInt());
        case BYTES -> number(getBytes(), level);
        default -> getObject(tag - FIRST_TYPE, level);
      };
    }

    private Object getObject(int index, int level) {
      if (index == types.size()) {
        types.add(format.named((String) get(level)));
      }
      StoredType type = types.get(index);
      List<Object> fields = new ArrayList<>();
      for (int left = in.getInt(); left > 0; left--) {
        fields.add(get(level + 1));
      }
      try {
        Object value = type.fromFields().apply(new Fields(fields.iterator()));
        return type.hasIdentity() ? number(value, level) : value;
      } catch (RuntimeException e) {
        throw new IllegalArgumentException(
            "the SnapshotFormat cannot make a %s from the stored %s: %s"
                .formatted(type.name(), fields, e),
            e);
      }
    }

    private Object number(Object value, int level) {
      if (level > 0) {
        numbered.add(value);
      }
      return value;
    }

    private byte[] getBytes() {
      byte[] bytes = new byte[in.getInt()];
      in.get(bytes);
      return bytes;
    }
  }
}
