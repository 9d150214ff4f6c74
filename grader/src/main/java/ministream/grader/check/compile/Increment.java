package ministream.grader.check.compile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.jvm.parent.ChildStopped;
import org.apache.commons.io.file.PathUtils;

/**
 * Builds a stage from a baseline's classes. It compiles the sources that differ, and those that
 * name a class whose outline has changed, in this stage or an earlier one. On a compile error it
 * gives up, so the learner always sees the errors of a clean build.
 */
record Increment(Baseline baseline, SortedMap<String, String> sources, List<Path> earlier) {
  /** A Unicode escape, or a character that javac skips, can hide a name from a text search. */
  private static final String DISGUISE = "\\\\u|\\p{javaIdentifierIgnorable}";

  /** Compiles sources into a folder, and returns whether they had no error. */
  @FunctionalInterface
  interface Javac {
    boolean compile(SortedMap<String, String> sources, List<Path> classPath, Path output)
        throws IOException, ChildStopped;
  }

  /**
   * Returns the folder whose classes must be held to the rules, or empty if a clean build is
   * needed.
   *
   * @param all a folder for all the stage's classes
   * @param compiled a folder for a copy of the newly compiled classes
   */
  Optional<Path> build(Javac javac, Path all, Path compiled) throws IOException, ChildStopped {
    Map<String, ClassFile> kept = ClassFile.in(List.of(baseline.classes()));
    boolean same = baseline.earlier().equals(earlier);
    Map<String, String> before = outlines(ClassFile.in(same ? List.of() : baseline.earlier()));
    Map<String, String> below = outlines(ClassFile.in(same ? List.of() : earlier));
    before.putAll(outlines(kept));
    kept.values().removeIf(type -> !sources.containsKey(type.source()));

    Set<String> stale = affected(before, List.of(below, outlines(kept)));
    Set<String> known = kept.values().stream().map(ClassFile::source).collect(Collectors.toSet());
    sources.forEach(
        (path, source) -> {
          if (!baseline.has(path, source)
              || !(known.contains(path) || path.endsWith("/package-info.java"))) {
            stale.add(path);
          }
        });
    Map<String, ClassFile> made;
    do {
      kept.values().removeIf(type -> stale.contains(type.source()));
      if (kept.isEmpty() || !compile(javac, stale, kept, all, compiled)) {
        return Optional.empty();
      }
      made = ClassFile.in(List.of(compiled));
      if (!Collections.disjoint(made.keySet(), kept.keySet())
          || made.containsKey("module-info")
          || !made.values().stream().map(ClassFile::source).allMatch(stale::contains)) {
        return Optional.empty();
      }
    } while (stale.addAll(affected(before, List.of(below, outlines(kept), outlines(made)))));
    for (ClassFile type : made.values()) {
      type.writeTo(all);
    }
    // Only a class that uses another of the stage's packages can close a cycle of them.
    Set<String> packages =
        Stream.concat(kept.values().stream(), made.values().stream())
            .map(ClassFile::folder)
            .collect(Collectors.toSet());
    return Optional.of(
        made.values().stream().anyMatch(type -> type.usesAnotherOf(packages)) ? all : compiled);
  }

  private boolean compile(
      Javac javac, Set<String> stale, Map<String, ClassFile> kept, Path all, Path compiled)
      throws IOException, ChildStopped {
    PathUtils.cleanDirectory(all);
    PathUtils.cleanDirectory(compiled);
    for (ClassFile type : kept.values()) {
      type.writeTo(all);
    }
    SortedMap<String, String> some = new TreeMap<>(sources);
    some.keySet().retainAll(stale);
    return some.isEmpty()
        || javac.compile(some, Stream.concat(Stream.of(all), earlier.stream()).toList(), compiled);
  }

  /** Each package gets an entry too, because an import may name a package. */
  private static Map<String, String> outlines(Map<String, ClassFile> classes) {
    Map<String, String> outlines = new HashMap<>();
    classes.forEach((name, type) -> outlines.put(name, type.outline()));
    classes.values().forEach(type -> outlines.put("/" + type.folder(), "package"));
    return outlines;
  }

  /**
   * The sources that name a changed class. A class has changed if it is new or gone, if its outline
   * differs, or if its outline names a changed class.
   */
  private Set<String> affected(Map<String, String> before, List<Map<String, String>> parts) {
    Map<String, String> after = new HashMap<>();
    parts.forEach(after::putAll);
    Set<String> changed = new HashSet<>();
    List<String> found =
        Stream.concat(before.keySet().stream(), after.keySet().stream())
            .filter(name -> !before.getOrDefault(name, "").equals(after.get(name)))
            .toList();
    while (changed.addAll(found)) {
      // An outline garbles letters outside ASCII, so a name is compared up to the first of them.
      List<String> starts = found.stream().map(name -> name.split("\\P{ASCII}", 2)[0]).toList();
      after.keySet().removeAll(changed);
      found =
          after.keySet().stream()
              .filter(name -> starts.stream().anyMatch(after.get(name)::contains))
              .toList();
    }
    if (changed.isEmpty()) {
      return new HashSet<>();
    }
    Pattern mention =
        Pattern.compile(
            changed.stream()
                .map(name -> Pattern.quote(name.replaceFirst(".*[/$](?=\\D)", "")))
                .distinct()
                .collect(
                    Collectors.joining("|", DISGUISE + "|(?<!\\p{Alnum})(?:", ")(?!\\p{Alnum})")));
    return sources.keySet().stream()
        .filter(path -> mention.matcher(sources.get(path)).find())
        .collect(Collectors.toCollection(HashSet::new));
  }
}
