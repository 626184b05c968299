sealed interface Shape

data class Circle(val radius: Double) : Shape

data class Box(val width: Double, val height: Double) : Shape

fun Shape.area() =
    when (this) {
      is Circle -> Math.PI * radius * radius
      is Box -> width * height
    }

fun shapes() = sequence { (1..9).forEach { yield(if (it % 2 == 0) Circle(it * 1.0) else Box(1.0, 2.0)) } }

fun main() {
  // The cast is needless, so that there is a warning to compare.
  val label = "areas" as String
  println(label + shapes().groupBy { it::class }.mapValues { (_, all) -> all.sumOf { it.area() } })
}
