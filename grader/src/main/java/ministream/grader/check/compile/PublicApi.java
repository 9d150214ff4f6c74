package ministream.grader.check.compile;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import org.apache.commons.io.FileUtils;

/**
 * A stage's public API as lines of text. The course keeps each stage's listing in {@code api/}.
 * Classes are loaded to be looked at, but never initialised, so none of their code runs.
 */
public final class PublicApi {
  /** The section before any heading, which every version of a stage must offer. */
  static final String ALWAYS = "";

  /** The section of the lines that no graded test needs. */
  static final String SUPPLIED = "supplied";

  private PublicApi() {}

  /**
   * The lines in some sections of a stage's listing that these classes do not offer, themselves or
   * by inheritance.
   *
   * @param chosen each an exercise's id, {@link #ALWAYS} or {@link #SUPPLIED}
   */
  public static List<String> missing(
      Course course, Stage stage, List<String> chosen, List<Path> classPath) throws IOException {
    Map<String, List<String>> sections = sections(course, stage);
    List<String> lines =
        chosen.stream().flatMap(name -> sections.getOrDefault(name, List.of()).stream()).toList();
    List<String> owners = lines.stream().map(line -> line.split(" ", 2)[0]).distinct().toList();
    Set<String> offered = describe(owners, classPath, true);
    return lines.stream().filter(line -> !offered.contains(line)).toList();
  }

  /** The path of the source that declares a line of a listing. */
  static String sourceOf(String line) {
    return line.split("[ $]", 2)[0].replace('.', '/') + ".java";
  }

  /** A stage's listing by its headings, such as {@code [4.7]}. */
  static Map<String, List<String>> sections(Course course, Stage stage) {
    Map<String, List<String>> sections = new LinkedHashMap<>();
    String section = ALWAYS;
    for (String line : course.text("api/" + stage.module() + ".txt").lines().toList()) {
      if (line.startsWith("[")) {
        section = line.substring(1, line.length() - 1);
      } else if (!line.isEmpty()) {
        sections.computeIfAbsent(section, name -> new ArrayList<>()).add(line);
      }
    }
    return sections;
  }

  /**
   * What these classes declare, if they are public. With {@code inherited}, also what they inherit.
   */
  static SortedSet<String> describe(List<String> names, List<Path> classPath, boolean inherited)
      throws IOException {
    URL[] urls = FileUtils.toURLs(classPath.stream().map(Path::toFile).toArray(File[]::new));
    SortedSet<String> lines = new TreeSet<>();
    try (URLClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())) {
      for (String name : names) {
        try {
          Class<?> type = Class.forName(name, false, loader);
          if (Modifier.isPublic(type.getModifiers())) {
            lines.add(name);
            describe(name, type, inherited, lines);
          }
        } catch (ClassNotFoundException | LinkageError broken) {
          lines.remove(name); // A class that cannot be loaded is not on offer.
        }
      }
    }
    return lines;
  }

  private static void describe(String owner, Class<?> type, boolean inherited, Set<String> lines) {
    Stream.of(type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
        .<Member>flatMap(Arrays::stream)
        .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
        .filter(member -> inherited || !member.isSynthetic())
        .filter(member -> !(member instanceof Constructor) || type.getName().equals(owner))
        .forEach(member -> lines.add(owner + " " + signature(member)));
    Stream.concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
        .forEach(
            parent -> {
              // A parent that is inherited along several paths is described only once.
              if (lines.add(owner + " is a " + parent.getName()) && inherited) {
                describe(owner, parent, true, lines);
              }
            });
  }

  private static String signature(Member member) {
    String modifiers =
        Modifier.toString(
            member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC));
    if (member instanceof Field field) {
      return modifiers + " " + field.getType().getTypeName() + " " + field.getName();
    }
    String parameters =
        Arrays.stream(((Executable) member).getParameterTypes())
            .map(Class::getTypeName)
            .collect(Collectors.joining(", ", "(", ")"));
    return member instanceof Method method
        ? String.join(
            " ", modifiers, method.getReturnType().getTypeName(), method.getName() + parameters)
        : modifiers + " new" + parameters;
  }
}
