package dev.tenure.demo.orders;

import java.util.ArrayDeque;
import java.util.Queue;

/** Dies in old: each session is kept for three seconds, which is many young collections. */
final class Carts {
  static final class Cart {
    final int order;
    final byte[] contents;

    Cart(int order, byte[] contents) {
      this.order = order;
      this.contents = contents;
    }
  }

  private final int capacity;
  private final Queue<Cart> open;

  Carts(int capacity) {
    this.capacity = capacity;
    this.open = new ArrayDeque<>(capacity);
  }

  void open(int order) {
    if (open.size() == capacity) {
      open.remove();
    }
    open.add(new Cart(order, new byte[5000]));
  }
}
