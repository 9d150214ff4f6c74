package ministream.grader.jvm.parent;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.course.Course;
import ministream.grader.course.Launcher;
import ministream.grader.io.Fingerprint;

/** The two kinds of child JVM, the compiler and the test runner, each with its options. */
public enum Role {
  COMPILER("CompilerMain", "-Xmx256m -Xmn48m -XX:TieredStopAtLevel=1 -XX:+ExitOnOutOfMemoryError"),
  TESTER("TestMain", "-Xmx128m -XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=0.4 -ea");

  /**
   * Classes are not verified, since a child loads only what javac has just made or de carries. The
   * JVM's own words stay out of standard output, which carries the messages.
   */
  private static final String COMMON_OPTIONS =
      "-Xms64m -XX:+UseSerialGC -XX:-UsePerfData -XX:MaxMetaspaceSize=128m"
          + " -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote"
          + " -XX:+DisplayVMOutputToStderr -Xlog:disable"
          + " -XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8 -Duser.language=en -Duser.timezone=UTC";

  private final String main;
  private final String options;

  Role(String main, String options) {
    this.main = main;
    this.options = options;
  }

  /** This role's class-data archive for this JDK. The file may not exist yet. */
  public Path archive(Course course) {
    return course.file(
        main + "-" + Fingerprint.of(System.getProperty("java.home"), Runtime.version()) + ".jsa");
  }

  /** A child's class path holds neither de.jar nor any stage. */
  List<Path> classPath(Course course) throws IOException {
    List<Path> classPath = new ArrayList<>(List.of(course.file("runner.jar")));
    classPath.addAll(this == TESTER ? course.testLibraries() : List.of());
    return classPath;
  }

  List<String> command(List<String> classPath, List<String> sharing) {
    List<String> command = new ArrayList<>(List.of(Launcher.JAVA));
    command.addAll(List.of((COMMON_OPTIONS + " " + options).split(" ")));
    command.addAll(sharing);
    command.add("-cp");
    command.add(String.join(File.pathSeparator, classPath));
    command.add("ministream.grader.jvm.child." + main);
    return command;
  }
}
