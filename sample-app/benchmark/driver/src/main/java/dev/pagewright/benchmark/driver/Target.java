package dev.pagewright.benchmark.driver;

import java.math.BigDecimal;
import java.util.function.DoublePredicate;

/** A bound on a ratio. */
record Target(String text, DoublePredicate isMetBy) {
  static final Target NONE = new Target("", ratio -> true);

  static Target atMost(double bound) {
    return new Target("at most " + plain(bound), ratio -> ratio <= bound);
  }

  static Target atLeast(double bound) {
    return new Target("at least " + plain(bound), ratio -> ratio >= bound);
  }

  private static String plain(double bound) {
    return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
  }

  String verdict(double ratio) {
    return text.isEmpty() || Double.isNaN(ratio)
        ? text
        : text + (isMetBy.test(ratio) ? ": met" : ": MISSED");
  }
}
