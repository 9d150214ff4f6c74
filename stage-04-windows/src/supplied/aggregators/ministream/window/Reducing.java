package ministream.window;

import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;

/** Combines the values into one, which a list holds because an {@code Optional} refuses null. */
class Reducing<V> implements BuiltInAggregator<V, List<V>, V> {
  private final String name;
  private final BinaryOperator<V> operator;

  Reducing(String name, BinaryOperator<V> operator) {
    this.name = name;
    this.operator = operator;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<V> create() {
    return List.of();
  }

  @Override
  public List<V> add(List<V> soFar, V value) {
    return Collections.singletonList(soFar.isEmpty() ? value : operator.apply(soFar.get(0), value));
  }

  @Override
  public List<V> merge(List<V> earlier, List<V> later) {
    return later.isEmpty() ? earlier : add(earlier, later.get(0));
  }

  @Override
  public V result(List<V> soFar) {
    return soFar.get(0);
  }
}
