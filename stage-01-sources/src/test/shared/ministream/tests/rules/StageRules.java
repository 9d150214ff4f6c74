package ministream.tests.rules;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.SourceCodeLocation;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a stage's main code may depend on. Every violation begins with its file and line. */
public final class StageRules {
  static {
    // The rules go by names alone, and reading the JDK's class files would take most of the time.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
  }

  private static final String JOBS = "ministream.window.jobs.";

  /** The public classes of stage 4 as the course supplies it, and the classes nested in them. */
  private static final Pattern WINDOW_API =
      Pattern.compile(
          "ministream\\.window\\.(Aggregators?|MergingAggregator|EmissionType|Fired|Firing|NoKey"
              + "|Either|Sides|CountWindows|(Named|Value)Assigner|AssignerWithOperator"
              + "|Pane(Id|Statistics|Trigger|View)|SnapshotFormat|StateMode|Trigger"
              + "|(Calendar|Session|Sliced|Sliding|Tumbling)?Windows|Window(able|ed)Stream"
              + "|Window(Assigner|Configuration|Emission|Result)?)(\\$.*)?");

  private StageRules() {}

  /** Fails if the module that is being tested breaks a rule. */
  public static void assertKeptBy(Layer layer, Class<?> anyOfItsClasses) {
    URL classes = anyOfItsClasses.getProtectionDomain().getCodeSource().getLocation();
    List<String> violations = violations(layer, new ClassFileImporter().importUrl(classes));
    if (!violations.isEmpty()) {
      AssertionError failure =
          new AssertionError(
              "the grader will not run code that breaks a rule:\n  "
                  + String.join("\n  ", violations)
                  + "\nA program of your own can go in playground/, which has no rules.");
      failure.setStackTrace(new StackTraceElement[0]);
      throw failure;
    }
  }

  /** The violations among the class files in a folder. */
  public static List<String> violations(Layer layer, Path classes) {
    return violations(layer, new ClassFileImporter().importPath(classes));
  }

  private static List<String> violations(Layer layer, JavaClasses classes) {
    if (classes.isEmpty()) {
      return List.of("no classes were found, so no rule could be checked");
    }
    return Stream.of(
            each("be in the stage's packages", type -> strayed(layer, type)),
            each(
                "use only earlier stages' API and the allowed JDK",
                type -> refusedClasses(layer, type)),
            each("use no clock, thread, randomness or reflection", StageRules::refusedMembers),
            each("have only methods that the rules can see into", StageRules::hiddenMethods),
            slices().matching("ministream.(**)").should().beFreeOfCycles().allowEmptyShould(true))
        .flatMap(rule -> rule.evaluate(classes).getFailureReport().getDetails().stream())
        .distinct()
        .toList();
  }

  private static ArchRule each(String description, Function<JavaClass, Stream<String>> faults) {
    return classes()
        .should(
            new ArchCondition<JavaClass>(description) {
              @Override
              public void check(JavaClass type, ConditionEvents events) {
                faults
                    .apply(type)
                    .forEach(fault -> events.add(SimpleConditionEvent.violated(type, fault)));
              }
            });
  }

  private static Stream<String> strayed(Layer layer, JavaClass type) {
    return layer.owns(type.getPackageName())
        ? Stream.empty()
        : Stream.of(
            at(type.getSourceCodeLocation(), type)
                + "declares %s outside this stage's packages (%s)"
                    .formatted(type.getName(), layer.packages()));
  }

  private static Stream<String> refusedClasses(Layer layer, JavaClass type) {
    return type.getDirectDependenciesFromSelf().stream()
        .flatMap(
            dependency -> {
              JavaClass used = dependency.getTargetClass().getBaseComponentType();
              return objectionTo(layer, used).or(() -> objectionFromJob(type, used)).stream()
                  .map(
                      why ->
                          at(dependency.getSourceCodeLocation(), type)
                              + "uses "
                              + used.getName()
                              + ", which "
                              + why);
            });
  }

  private static Optional<String> objectionTo(Layer layer, JavaClass used) {
    if (used.isPrimitive()
        || layer.owns(used.getPackageName())
        || AllowedJdk.allowsClass(used.getName())) {
      return Optional.empty();
    }
    Optional<Layer> owner = Layer.ofPackage(used.getPackageName());
    if (owner.isEmpty()) {
      return Optional.of(
          used.getName().startsWith("java")
              ? "is not in the part of the JDK that a stage may use"
              : "is neither in an earlier stage nor in the JDK");
    }
    if (owner.get().compareTo(layer) > 0) {
      return Optional.of("belongs to a later stage");
    }
    // The compiler keeps out what is not public, and strayed() keeps a stage out of the package.
    return (used.getPackageName() + ".").contains(".internal.")
        ? Optional.of("is not in that stage's public API")
        : Optional.empty();
  }

  /** The jobs of exercise 4.9 are users of the engine, though they lie in its module. */
  private static Optional<String> objectionFromJob(JavaClass user, JavaClass used) {
    return user.getName().startsWith(JOBS)
            && Layer.WINDOWS.owns(used.getPackageName())
            && !used.getName().startsWith(JOBS)
            && !WINDOW_API.matcher(used.getName()).matches()
        ? Optional.of("is not in the engine's public API, and a job may use nothing else")
        : Optional.empty();
  }

  private static Stream<String> refusedMembers(JavaClass type) {
    return type.getAccessesFromSelf().stream()
        .flatMap(
            access -> {
              String owner = access.getTargetOwner().getName();
              return AllowedJdk.objectionTo(
                      owner, access.getName(), parametersOf(access.getTarget()))
                  .stream()
                  .map(
                      why ->
                          at(access.getSourceCodeLocation(), type)
                              + "uses "
                              + access.getTarget().getFullName()
                              + ", which "
                              + why);
            });
  }

  private static List<String> parametersOf(AccessTarget target) {
    return target instanceof AccessTarget.CodeUnitAccessTarget code
        ? code.getRawParameterTypes().stream().map(JavaClass::getSimpleName).toList()
        : List.of();
  }

  private static Stream<String> hiddenMethods(JavaClass type) {
    return type.getMethods().stream()
        .filter(
            method ->
                method.getModifiers().contains(JavaModifier.NATIVE)
                    || (method.getName().equals("finalize") && method.getParameters().isEmpty()))
        .map(
            method ->
                at(method.getSourceCodeLocation(), type)
                    + "declares "
                    + method.getName()
                    + ", which is native or runs on a thread of its own");
  }

  /**
   * A class file has no line for a declaration, so that gets the first line of its class's code.
   */
  private static String at(SourceCodeLocation place, JavaClass type) {
    int line =
        place.getLineNumber() > 0
            ? place.getLineNumber()
            : type.getCodeUnits().stream()
                .mapToInt(code -> code.getSourceCodeLocation().getLineNumber())
                .filter(number -> number > 0)
                .min()
                .orElse(1);
    return place.getSourceFileName() + ":" + line + ": ";
  }
}
