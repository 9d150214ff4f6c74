package ministream.grader.explore.eventfile;

import java.math.BigDecimal;
import java.util.Locale;

/** The unit of a time that is written as a number. */
public enum EpochUnit {
  S(3),
  MS(0),
  US(-3),
  NS(-6);

  private static final BigDecimal YEAR_1990 = BigDecimal.valueOf(631_152_000_000L);
  private static final BigDecimal YEAR_2100 = BigDecimal.valueOf(4_102_444_800_000L);

  private final int powerOfTen;

  EpochUnit(int powerOfTen) {
    this.powerOfTen = powerOfTen;
  }

  BigDecimal toMillis(BigDecimal number) {
    return number.scaleByPowerOfTen(powerOfTen);
  }

  /** A time in milliseconds, as a file in this unit would have it. */
  public String write(long millis) {
    return BigDecimal.valueOf(millis, powerOfTen).stripTrailingZeros().toPlainString();
  }

  /**
   * Whether in this unit the number is a date from 1990 to 2099. It can be so in one unit at most.
   */
  public boolean makesRecent(BigDecimal number) {
    BigDecimal millis = toMillis(number);
    return millis.compareTo(YEAR_1990) >= 0 && millis.compareTo(YEAR_2100) < 0;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
