package playground;

import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import ministream.source.DataStream;

/** A program to copy and change. It reads the clock, which a stage's code may not. */
public final class Hello {
  private Hello() {}

  public static void main(String[] arguments) {
    List<String> names = arguments.length == 0 ? List.of("stream") : List.of(arguments);
    DataStream.from(names, name -> System.currentTimeMillis())
        .map(name -> "Hello, " + name + ". It is " + LocalTime.now(ZoneId.systemDefault()))
        .sink(System.out::println)
        .run();
  }
}
