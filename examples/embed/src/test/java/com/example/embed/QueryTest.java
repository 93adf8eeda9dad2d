package com.example.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QueryTest {
  @Test
  void agreesWithJava() {
    Random random = new Random(1);
    int rows = 100_003;
    double[] price = random.doubles(rows, 1, 100).toArray();
    double[] discount = random.doubles(rows, 0, 0.1).toArray();
    double[] quantity = random.ints(rows, 1, 50).asDoubleStream().toArray();

    Query query = Query.sum("price * (1 - discount)", "discount >= 0.05 and quantity < 24");
    double revenue = query.run(price, discount, quantity);

    double expected =
        IntStream.range(0, rows)
            .filter(i -> discount[i] >= 0.05 && quantity[i] < 24)
            .mapToDouble(i -> price[i] * (1 - discount[i]))
            .sum();
    assertEquals(expected, revenue, 1e-6);
  }

  @Test
  void refusesAnUnknownColumn() {
    assertThrows(IllegalArgumentException.class, () -> Query.sum("tax", "price > 0"));
  }
}
