package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** A short name for some content, which changes when the content does. */
public final class Fingerprint {
  private Fingerprint() {}

  /** Of values by their text. Maps and lists are taken apart, so that no two can run together. */
  public static String of(Object... parts) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      add(digest, List.of(parts));
      return HexFormat.of().formatHex(digest.digest(), 0, 16);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  private static void add(MessageDigest digest, Object part) {
    if (part instanceof Map<?, ?> map) {
      add(digest, List.of(map.keySet(), map.values()));
    } else if (part instanceof Collection<?> items) {
      digest.update(("[" + items.size() + ":").getBytes(UTF_8));
      items.forEach(item -> add(digest, item));
    } else {
      byte[] bytes = part instanceof byte[] raw ? raw : part.toString().getBytes(UTF_8);
      digest.update((bytes.length + ":").getBytes(UTF_8));
      digest.update(bytes);
    }
  }
}
