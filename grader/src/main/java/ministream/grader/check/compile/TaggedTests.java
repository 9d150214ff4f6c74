package ministream.grader.check.compile;

import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.io.BadInput;
import ministream.grader.jvm.parent.Deadline;
import ministream.tests.report.ExerciseIds;
import ministream.tests.rules.Layer;

/** Compiles an instructor's JUnit tests, and finds the exercise that each is tagged with. */
public final class TaggedTests {
  private static final Pattern TEST =
      Pattern.compile("org\\.junit\\.jupiter\\..*\\.(\\w*Test|TestFactory)");
  private static final Pattern TAG =
      Pattern.compile("org\\.junit\\.jupiter\\.api\\.Tags?|ministream\\.tests\\.kit\\.Exercise");

  private TaggedTests() {}

  /** Compiles them into a folder, and returns JUnit's selectors of their methods, by exercise. */
  public static Map<String, List<String>> compile(
      Course course, SortedMap<String, String> sources, Path classes) throws IOException {
    List<Path> classPath = new ArrayList<>(course.testLibraries());
    classPath.add(course.file("tests.jar"));
    course.stages().forEach(stage -> classPath.add(course.referenceClasses(stage)));
    Stage last = course.lastStage();
    Build build =
        new StageBuilder(course, classes)
            .compile(last, sources, classPath, classes, Deadline.none());
    if (build instanceof Refused refused) {
      throw new BadInput(
          "the private tests do not compile:\n"
              + refused.report().replace(last.sourceFolder() + "/", ""));
    }
    Map<String, List<String>> tests = new TreeMap<>();
    for (JavaClass type : new ClassFileImporter().importPath(classes)) {
      if (Layer.ofPackage(type.getPackageName()).isPresent()) {
        throw new BadInput(
            type.getName()
                + " is in a stage's own package. Move it, so that it uses only the public API");
      }
      for (JavaMethod method : type.getAllMethods()) {
        if (!type.getModifiers().contains(JavaModifier.ABSTRACT) && isTest(method)) {
          for (Exercise own : course.exercisesCalled(exerciseTagOf(type, method))) {
            tests.computeIfAbsent(own.id(), id -> new ArrayList<>()).add(selector(type, method));
          }
        }
      }
    }
    tests.values().forEach(Collections::sort);
    return tests;
  }

  private static boolean isTest(JavaMethod method) {
    return method.getAnnotations().stream()
        .anyMatch(mark -> TEST.matcher(mark.getRawType().getName()).matches());
  }

  private static String selector(JavaClass type, JavaMethod method) {
    return method.getRawParameterTypes().stream()
        .map(JavaClass::getName)
        .collect(Collectors.joining(",", type.getName() + "#" + method.getName() + "(", ")"));
  }

  /** The nearest tag that names an exercise: on the method, its class, or a class around that. */
  private static String exerciseTagOf(JavaClass type, JavaMethod method) {
    Stream<JavaAnnotation<?>> marks =
        Stream.concat(
            method.getAnnotations().stream(),
            Stream.iterate(type, Objects::nonNull, inner -> inner.getEnclosingClass().orElse(null))
                .flatMap(each -> each.getAnnotations().stream()));
    return marks
        .flatMap(TaggedTests::tagsIn)
        .filter(tag -> tag.matches(ExerciseIds.PATTERN))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInput(
                    "the private test %s has no exercise. Give it or its class a tag such as @Tag(\"4.3\")"
                        .formatted(selector(type, method))));
  }

  private static Stream<String> tagsIn(JavaAnnotation<?> mark) {
    Object value =
        TAG.matcher(mark.getRawType().getName()).matches() ? mark.get("value").orElse("") : "";
    return value instanceof JavaAnnotation<?>[] several
        ? Arrays.stream(several).flatMap(TaggedTests::tagsIn)
        : Stream.of(value.toString());
  }
}
