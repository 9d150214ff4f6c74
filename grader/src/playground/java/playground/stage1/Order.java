package playground.stage1;

import java.util.List;

/**
 * An order in the shop of the lessons.
 *
 * @param time when the order was placed, in minutes after the shop opened
 */
public record Order(String region, long time, int amount) {
  /** Six orders, listed as they reached the shop's server. */
  public static final List<Order> TODAY =
      List.of(
          new Order("north", 2, 20),
          new Order("south", 6, 80),
          new Order("north", 4, 55),
          new Order("south", 9, 15),
          new Order("north", 13, 70),
          new Order("south", 8, 30));
}
