package ministream.tests.rules;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** A module of the course, as the rules see it: each may use those before it. */
public enum Layer {
  SOURCES("stage-01-sources", "source"),
  KEYBY("stage-02-keyby", "keyby"),
  WATERMARKS("stage-03-watermarks", "watermark"),
  WINDOWS("stage-04-windows", "window"),
  STUBS("stage-05-to-08-stubs", "state", "checkpoint", "recovery", "commit");

  private final String module;
  private final String packages;

  Layer(String module, String... packages) {
    this.module = module;
    this.packages =
        Arrays.stream(packages).map("ministream."::concat).collect(Collectors.joining(", "));
  }

  /** The layer that a module holds. */
  public static Layer ofModule(String module) {
    return Arrays.stream(values())
        .filter(layer -> layer.module.equals(module))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(module + " is not a stage"));
  }

  /** The layer that a package is, or lies in. */
  public static Optional<Layer> ofPackage(String name) {
    return Arrays.stream(values()).filter(layer -> layer.owns(name)).findFirst();
  }

  String packages() {
    return packages;
  }

  boolean owns(String packageName) {
    return Arrays.stream(packages.split(", "))
        .anyMatch(own -> (packageName + ".").startsWith(own + "."));
  }
}
