package dev.tenure.it.bench.work;

/** Arithmetic on small immutable objects, all of which escape analysis removes. */
final class VectorMaths implements Operation {
  private static final int POINTS = 20_000;

  private record Vector(double x, double y, double z) {
    Vector plus(Vector other) {
      return new Vector(x + other.x, y + other.y, z + other.z);
    }

    Vector times(double factor) {
      return new Vector(x * factor, y * factor, z * factor);
    }

    Vector cross(Vector other) {
      return new Vector(
          y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    double dot(Vector other) {
      return x * other.x + y * other.y + z * other.z;
    }
  }

  @Override
  public long run() {
    double sum = 0;
    for (int i = 0; i < POINTS; i++) {
      sum += brightness(i * 0.001);
    }
    return Double.doubleToLongBits(sum);
  }

  private static double brightness(double t) {
    Vector light = new Vector(0.3, 0.5, 0.8);
    Vector point = new Vector(t, 1 - t, 2).plus(light.times(t));
    Vector normal = point.cross(new Vector(1, t, 0));
    return normal.times(1 / Math.sqrt(normal.dot(normal))).dot(light);
  }
}
