package ministream.grader;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the grader to the layout in docs/developing.md. */
class LayoutTest {
  private static final JavaClasses GRADER =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("ministream.grader");

  @ParameterizedTest
  @CsvSource({
    "learn, learn check jvm course io",
    "teach, teach learn.workspace check jvm course io",
    "explore, explore learn.workspace check jvm course io",
    "check, check jvm course io",
    "jvm, jvm course io",
    "jvm.child, jvm.child jvm.protocol",
    "jvm.protocol, jvm.protocol",
    "course, course io",
    "io, io"
  })
  void aPartUsesOnlyThePartsBelowIt(String part, String mayUse) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(part))
        .should()
        .dependOnClassesThat(
            resideInAPackage("ministream.grader..").and(resideOutsideOfPackages(packages(mayUse))))
        .check(GRADER);
  }

  /** These packages lie in the stages' folders {@code src/test/shared}. */
  @ParameterizedTest
  @CsvSource({
    "rules, check.compile check.submission",
    "scenario, cli explore jvm.child jvm.protocol",
    "report, cli learn teach explore check jvm course"
  })
  void onlySomePartsUseWhatIsSharedWithTheStagesTests(String shared, String users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(users))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("ministream.tests." + shared)
        .check(GRADER);
  }

  @Test
  void everyClassIsInOneOfTheParts() {
    classes()
        .should()
        .resideInAnyPackage(packages("cli learn teach explore check jvm course io"))
        .check(GRADER);
  }

  @Test
  void noPackagesUseEachOtherInACycle() {
    slices().matching("ministream.grader.(**)").should().beFreeOfCycles().check(GRADER);
  }

  private static String[] packages(String parts) {
    return Arrays.stream(parts.split(" "))
        .map(part -> "ministream.grader." + part + "..")
        .toArray(String[]::new);
  }
}
