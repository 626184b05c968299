package dev.tenure.real.shop;

import java.util.ArrayList;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Each box of an order is an array of 1,016 bytes. */
@RestController
public class Orders {
  /** What the customer gets back, as JSON. */
  public record Receipt(int order, int bytes) {}

  @GetMapping("/orders/{order}")
  public Receipt pack(@PathVariable int order, @RequestParam int boxes) {
    List<long[]> packed = new ArrayList<>();
    for (int i = 0; i < boxes; i++) {
      packed.add(new long[125]);
    }
    return new Receipt(order, packed.stream().mapToInt(box -> box.length * Long.BYTES).sum());
  }
}
