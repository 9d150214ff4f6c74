package ministream.window;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import ministream.window.SnapshotFormat.Fields;

/**
 * The bytes of a snapshot: a signature, the format's version, a list of values, and a CRC-32 of all
 * that. A value is a tag and its contents. A {@link StoredType} is named at its first use, and from
 * then on known by its tag.
 */
final class SnapshotBytes {
  private static final int SIGNATURE = 0x4d53574e; // "MSWN"
  private static final int VERSION = 1;

  private static final int NULL = 0;
  private static final int LONG = 1;
  private static final int STRING = 2;
  private static final int BYTES = 3;
  private static final int FIRST_TYPE = 4;

  private SnapshotBytes() {}

  static byte[] write(List<?> values, SnapshotFormat format) {
    Encoder encoder = new Encoder(format);
    encoder.putInt(SIGNATURE);
    encoder.putInt(VERSION);
    encoder.putList(values);
    encoder.putInt(checksum(encoder.out.toByteArray(), encoder.out.size()));
    return encoder.out.toByteArray();
  }

  static Fields read(byte[] bytes, SnapshotFormat format) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (bytes.length < 3 * Integer.BYTES || in.getInt() != SIGNATURE) {
      throw new IllegalArgumentException(
          "these " + bytes.length + " bytes are not a snapshot, or its start is damaged");
    }
    int version = in.getInt();
    if (version != VERSION) {
      throw new IllegalArgumentException(
          "the snapshot has format " + version + ", and this engine reads format " + VERSION);
    }
    int length = bytes.length - Integer.BYTES;
    if (in.getInt(length) != checksum(bytes, length)) {
      throw new IllegalArgumentException("the snapshot is damaged: its checksum does not match");
    }
    return new Decoder(in, format).getList();
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }

  private static final class Encoder {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Map<String, Integer> tags = new HashMap<>();
    private final SnapshotFormat format;

    Encoder(SnapshotFormat format) {
      this.format = format;
    }

    void putList(List<?> values) {
      putInt(values.size());
      values.forEach(this::put);
    }

    void putInt(int number) {
      out.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(number).array());
    }

    private void put(Object value) {
      if (value == null) {
        putInt(NULL);
      } else if (value instanceof Long number) {
        putInt(LONG);
        out.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
      } else if (value instanceof String text) {
        // Char by char, since a character set would replace half of a surrogate pair.
        ByteBuffer chars = ByteBuffer.allocate(text.length() * Character.BYTES);
        chars.asCharBuffer().put(text);
        putBytes(STRING, chars.array());
      } else if (value instanceof byte[] bytes) {
        putBytes(BYTES, bytes);
      } else {
        StoredType type = format.typeOf(value);
        boolean firstUse = tags.putIfAbsent(type.name(), FIRST_TYPE + tags.size()) == null;
        putInt(tags.get(type.name()));
        if (firstUse) {
          put(type.name());
        }
        putList(type.toFields().apply(value));
      }
    }

    private void putBytes(int tag, byte[] bytes) {
      putInt(tag);
      putInt(bytes.length);
      out.writeBytes(bytes);
    }
  }

  private static final class Decoder {
    private final List<StoredType> types = new ArrayList<>();
    private final ByteBuffer in;
    private final SnapshotFormat format;

    Decoder(ByteBuffer in, SnapshotFormat format) {
      this.in = in;
      this.format = format;
    }

    Fields getList() {
      List<Object> values = new ArrayList<>();
      for (int left = in.getInt(); left > 0; left--) {
        values.add(get());
      }
      return new Fields(values);
    }

    private Object get() {
      int tag = in.getInt();
      return switch (tag) {
        case NULL -> null;
        case LONG -> in.getLong();
        case STRING -> ByteBuffer.wrap(getBytes()).asCharBuffer().toString();
        case BYTES -> getBytes();
        default -> getObject(tag - FIRST_TYPE);
      };
    }

    private Object getObject(int index) {
      if (index == types.size()) {
        types.add(format.named((String) get()));
      }
      StoredType type = types.get(index);
      Fields fields = getList();
      try {
        return type.fromFields().apply(fields);
      } catch (RuntimeException e) {
        throw new IllegalArgumentException(
            "the SnapshotFormat cannot make a %s from the stored %s: %s"
                .formatted(type.name(), fields.all(), e),
            e);
      }
    }

    private byte[] getBytes() {
      byte[] bytes = new byte[in.getInt()];
      in.get(bytes);
      return bytes;
    }
  }
}
