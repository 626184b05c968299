package dev.tenure.recorder.bytecode;

import org.jspecify.annotations.Nullable;

/**
 * An operand stack, as far down as its deepest object that is not yet constructed. It is immutable,
 * so a jump can keep one, and null when there is no such object, which is nearly always.
 */
final class OperandStack {
  /** One NEW instruction. Its identity tells its object from every other on the stack. */
  static final class Birth {
    final String type;

    final int line;

    /** Its place among the method's NEWs. */
    final int index;

    /** How many jumps and frames came before it. */
    final int forks;

    /** The slot that it pushed. An instruction that reads a slot replaces it with another. */
    final OperandStack slot;

    boolean probed;

    Birth(String type, int line, int index, int forks, @Nullable OperandStack below) {
      this.index = index;
      this.forks = forks;
      slot = new OperandStack(this, below);
      this.type = type;
      this.line = line;
    }
  }

  private final @Nullable Birth top;
  private final @Nullable OperandStack below;

  private OperandStack(@Nullable Birth top, @Nullable OperandStack below) {
    this.top = top;
    this.below = below;
  }

  /** Null stands for any other value. */
  static @Nullable OperandStack push(@Nullable OperandStack stack, @Nullable Birth value) {
    return stack == null && value == null ? null : new OperandStack(value, stack);
  }

  /** Pops some slots, and pushes others that hold no new object. */
  static @Nullable OperandStack replace(@Nullable OperandStack stack, int popped, int pushed) {
    for (int i = 0; i < popped && stack != null; i++) {
      stack = stack.below;
    }
    for (int i = 0; i < pushed; i++) {
      stack = push(stack, null);
    }
    return stack;
  }

  static @Nullable Birth peek(@Nullable OperandStack stack, int depth) {
    OperandStack rest = replace(stack, depth, 0);
    return rest == null ? null : rest.top;
  }

  /** Pops some slots and pushes them back in another order, each named by its depth before. */
  static @Nullable OperandStack shuffle(@Nullable OperandStack stack, int popped, String order) {
    OperandStack result = replace(stack, popped, 0);
    for (int i = 0; i < order.length(); i++) {
      result = push(result, peek(stack, order.charAt(i) - '0'));
    }
    return result;
  }

  /** The stack once a constructor has run, and every copy of its object is an ordinary value. */
  static @Nullable OperandStack without(@Nullable OperandStack stack, Birth done) {
    return stack == null
        ? null
        : stack.with(stack.top == done ? null : stack.top, without(stack.below, done));
  }

  /** What holds on both of two paths. It is {@code first} itself if that holds on both. */
  static @Nullable OperandStack merge(@Nullable OperandStack first, @Nullable OperandStack second) {
    if (first == null || second == null) {
      return null;
    } else if (first == second) {
      return first;
    }
    return first.with(first.top == second.top ? first.top : null, merge(first.below, second.below));
  }

  private @Nullable OperandStack with(@Nullable Birth newTop, @Nullable OperandStack newBelow) {
    return newTop == top && newBelow == below ? this : push(newBelow, newTop);
  }
}
