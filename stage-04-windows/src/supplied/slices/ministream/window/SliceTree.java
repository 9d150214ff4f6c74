package ministream.window;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Slices that come in any order, and their total. They lie in a binary tree, in which each node
 * keeps the total of all below it, so a change costs merges in proportion to the tree's height.
 */
final class SliceTree<K, V, R> {
  private final Aggregator<? super V, ?, R> aggregator;

  /** The children of the node at i are at 2i + 1 and 2i + 2. */
  private final List<Node> nodes = new ArrayList<>();

  private final NavigableMap<Long, Node> byStart = new TreeMap<>();
  private final Deque<Node> vacant = new ArrayDeque<>();

  private final class Node {
    final int index = nodes.size();

    /** Null while the node is vacant. */
    Pane<K, V, R> slice;

    /** Of its slice and all below it, or null if one of them has changed. */
    Pane<K, V, R> total;
  }

  SliceTree(Aggregator<? super V, ?, R> aggregator) {
    this.aggregator = aggregator;
  }

  /** Takes over a slice. It may have the span of one that is here already. */
  void add(Pane<K, V, R> slice) {
    Node node = byStart.computeIfAbsent(slice.window().start(), start -> vacantNode());
    if (node.slice == null) {
      node.slice = slice;
    } else {
      node.slice.addAll(slice);
    }
    forgetTotalsFrom(node);
  }

  /** Forgets the slices that start before this time. */
  void dropBefore(long time) {
    while (!byStart.isEmpty() && byStart.firstKey() < time) {
      Node node = byStart.pollFirstEntry().getValue();
      node.slice = null;
      vacant.push(node);
      forgetTotalsFrom(node);
    }
  }

  /** Merges all the slices into a pane. */
  void addTo(Pane<K, V, R> pane) {
    addSubtreeTo(pane, 0);
  }

  Stream<Window> spans() {
    return byStart.values().stream().map(node -> node.slice.window());
  }

  boolean isEmpty() {
    return byStart.isEmpty();
  }

  private void addSubtreeTo(Pane<K, V, R> pane, int index) {
    if (index >= nodes.size()) {
      return;
    }
    Node node = nodes.get(index);
    if (node.total == null) {
      node.total = new Pane<>(pane.key(), pane.window(), aggregator);
      if (node.slice != null) {
        node.total.addAll(node.slice);
      }
      addSubtreeTo(node.total, 2 * index + 1);
      addSubtreeTo(node.total, 2 * index + 2);
    }
    pane.addAll(node.total);
  }

  private Node vacantNode() {
    if (!vacant.isEmpty()) {
      return vacant.pop();
    }
    Node node = new Node();
    nodes.add(node);
    return node;
  }

  private void forgetTotalsFrom(Node node) {
    for (int index = node.index; index >= 0; index = Math.floorDiv(index - 1, 2)) {
      nodes.get(index).total = null;
    }
  }
}
