package ministream.tests.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The part of the JDK that stage code may use: all that computes, and nothing that reaches out. */
final class AllowedJdk {
  private static final Set<String> PACKAGES =
      words(
          """
          java.util java.util.function java.util.stream java.util.regex java.util.concurrent.atomic
          java.math java.text java.time java.time.format java.time.temporal java.nio.charset
          java.lang.annotation
          """);

  private static final Set<String> IN_JAVA_LANG =
      words(
          """
          Object Record Enum Class Void Number Boolean Byte Character Short Integer Long Float Double
          String StringBuilder StringBuffer CharSequence Appendable Math StrictMath System Iterable
          Comparable Cloneable Runnable AutoCloseable Throwable StackTraceElement Override Deprecated
          FunctionalInterface SafeVarargs SuppressWarnings
          """);

  private static final Set<String> OTHER_CLASSES =
      words(
          """
          java.io.PrintWriter java.io.StringWriter java.io.Writer java.io.ByteArrayOutputStream
          java.io.PrintStream java.io.Serializable java.io.Serial java.io.Closeable
          java.io.IOException java.io.UncheckedIOException java.io.UnsupportedEncodingException
          java.nio.Buffer java.nio.ByteBuffer java.nio.CharBuffer java.nio.ByteOrder java.util.zip.CRC32
          java.util.concurrent.Callable java.util.concurrent.TimeUnit
          java.util.concurrent.ConcurrentMap java.util.concurrent.ConcurrentHashMap
          java.util.concurrent.ConcurrentNavigableMap java.util.concurrent.ConcurrentSkipListMap
          java.util.concurrent.ConcurrentSkipListSet java.util.concurrent.ConcurrentLinkedQueue
          java.util.concurrent.ConcurrentLinkedDeque java.util.concurrent.CopyOnWriteArrayList
          java.util.concurrent.CopyOnWriteArraySet java.util.random.RandomGenerator
          java.time.zone.ZoneRules java.time.zone.ZoneOffsetTransition
          """);

  /** Classes in allowed packages that read the clock, start threads, or load files or code. */
  private static final Set<String> EXCEPTED_CLASSES =
      words(
          """
          java.time.Clock java.time.InstantSource java.util.Date java.util.Calendar
          java.util.GregorianCalendar java.util.Timer java.util.TimerTask java.util.Scanner
          java.util.Properties java.util.ServiceLoader java.util.ResourceBundle
          java.util.ListResourceBundle java.util.PropertyResourceBundle
          """);

  private static final Set<String> OF_SYSTEM = words("out err arraycopy lineSeparator");
  private static final Set<String> OF_CLASS =
      words(
          """
          getName getSimpleName getTypeName isInstance cast desiredAssertionStatus toString equals
          hashCode getEnumConstants isAssignableFrom
          """);

  /** Members as {@code Owner.name(Parameter,…)}. The owner is left open where it is inherited. */
  private static final Map<String, Pattern> REFUSED_MEMBERS =
      Map.of(
          "reads the clock",
          Pattern.compile("java\\.time\\..*\\.(now|dateNow)\\(.*"),
          "waits or starts threads",
          Pattern.compile(
              ".*\\.(wait\\((long(,int)?)?\\)|parallelStream\\(\\))"
                  + "|java\\..*\\.(parallel\\w*|sleep|timedWait|timedJoin)\\(.*"
                  + "|java\\.util\\.concurrent\\..*\\.(forEach|reduce|search)\\w*\\(long,.*"),
          "is random without a seed",
          Pattern.compile(
              "java\\.lang\\.(Strict)?Math\\.random\\(\\)|java\\.util\\.UUID\\.randomUUID\\(\\)"
                  + "|java\\.util\\.(Splittable)?Random\\.<init>\\(\\)"
                  + "|java\\.util\\.Collections\\.shuffle\\(List\\)"
                  + "|java\\.util\\.random\\.RandomGenerator.*\\.(of|getDefault)\\(.*"),
          "can open a file",
          Pattern.compile(
              "java\\.(io\\.Print(Stream|Writer)|util\\.Formatter)\\.<init>\\((String|File)[,)].*"),
          "reads or changes the JVM's settings",
          Pattern.compile(
              "java\\.lang\\.(Integer\\.getInteger|Long\\.getLong|Boolean\\.getBoolean)\\(.*"
                  + "|java\\.util\\.\\w+\\.setDefault\\(.*"));

  private AllowedJdk() {}

  static boolean allowsClass(String name) {
    int nesting = name.indexOf('$');
    String outer = nesting < 0 ? name : name.substring(0, nesting);
    String packageName = outer.substring(0, Math.max(0, outer.lastIndexOf('.')));
    if (packageName.equals("java.lang")) {
      return IN_JAVA_LANG.contains(outer.substring("java.lang.".length()))
          || outer.endsWith("Exception")
          || outer.endsWith("Error");
    }
    return OTHER_CLASSES.contains(outer)
        || (PACKAGES.contains(packageName) && !EXCEPTED_CLASSES.contains(outer));
  }

  /** Why a member of an allowed class may not be used, if it may not. */
  static Optional<String> objectionTo(String owner, String name, List<String> parameters) {
    if (owner.equals("java.lang.System") && !OF_SYSTEM.contains(name)) {
      return Optional.of(
          name.equals("nanoTime") || name.equals("currentTimeMillis")
              ? "reads the clock"
              : "reaches outside the stage");
    }
    if (owner.equals("java.lang.Class") && !OF_CLASS.contains(name)) {
      return Optional.of("is reflection");
    }
    String member = owner + "." + name + "(" + String.join(",", parameters) + ")";
    return REFUSED_MEMBERS.entrySet().stream()
        .filter(refused -> refused.getValue().matcher(member).matches())
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+"));
  }
}
