package ministream.grader.jvm.protocol;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** The messages of the child that compiles. */
public interface Compiling extends Serializable {
  /** The code of a problem that is ours, not javac's: a method named like the compiler's own. */
  String RESERVED_NAME = "ministream.reserved.name";

  /** Asks for sources, by path, to be compiled into a folder. */
  record Request(Map<String, String> sources, List<String> classPath, String output)
      implements Compiling {}

  /** The answer. With no problems, the classes are there. */
  record Response(List<Problem> problems) implements Compiling {}

  /** An error, with the compiler's own code for it and its own words. */
  record Problem(String path, long line, long column, String code, String message)
      implements Compiling {}
}
