package org.mlir4j.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Writes a random loop that carries a vector of two dimensions through vector and arith ops. */
final class VectorLoops {
  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private final List<String> values = new ArrayList<>(List.of("%carried"));
  private final int rows;
  private final int lanes;
  private final String element;
  private final boolean real;

  private VectorLoops(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    rows = 1 + random.nextInt(3);
    lanes = Integer.parseInt(pick("2", "3", "4", "8", "8", "12", "16", "16", "32", "64"));
    element = pick("f32", "f32", "f64", "i8", "i16", "i32", "i32", "i64");
    real = element.startsWith("f");
  }

  /** The function {@code @loopN}, which prints its memory and its vector. */
  static String function(int seed) {
    return new VectorLoops(seed).write(seed);
  }

  private String write(int seed) {
    text.append(
        """
        func.func @loop$N() {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c5 = arith.constant 5 : index
        %c72 = arith.constant 72 : index
        %m = memref.alloc() : $M
        affine.for %p = 0 to 576 {
          %q = affine.apply affine_map<(p) -> ((p * 37) mod 23 - 11)>(%p)
          %w = arith.index_cast %q : index to i128
          %x = arith.$CAST %w : i128 to $E
          affine.store %x, %m[%p floordiv 72, %p mod 72] : $M
        }
        %first = vector.load %m[%c0, %c1] : $M, $V
        %last = scf.for %i = %c0 to %c5 step %c1 iter_args(%carried = %first) -> $V {
        %s = memref.load %m[%i, %i] : $M
        %edge = affine.apply affine_map<(i) -> (71 - i * 5)>(%i)
        %count = affine.apply affine_map<(i) -> (i * 3 - 1)>(%i)
        %box = vector.create_mask %i, %count : $K
        """);
    for (int step = 0; step < 8; step++) {
      String name = "%v" + step;
      text.append(
              op().replace("#", name)
                  .replace("$A", values.getLast())
                  .replace("$B", values.get(random.nextInt(values.size()))))
          .append('\n');
      values.add(name);
    }
    text.append("scf.yield ")
        .append(values.getLast())
        .append(
            """
             : $V
            }
            vector.print %last : $V
            %all = vector.load %m[%c0, %c0] : $M, vector<8x72x$E>
            vector.print %all : vector<8x72x$E>
            return
            }
            """);
    return text.toString()
        .replace("$N", Integer.toString(seed))
        .replace("$CAST", real ? "sitofp" : "trunci")
        .replace("$M", "memref<8x72x$E>")
        .replace("$V", "vector<$Hx$Wx$E>")
        .replace("$K", "vector<$Hx$Wxi1>")
        .replace("$R", "vector<$Wx$E>")
        .replace("$H", Integer.toString(rows))
        .replace("$W", Integer.toString(lanes))
        .replace("$E", element);
  }

  /** Float reductions only pick, since the order of a sum is open. */
  private String op() {
    int row = random.nextInt(rows);
    String extreme =
        real ? pick("maximumf", "minimumf") : pick("add", "mul", "maxsi", "minui", "xor", "and");
    return pick(
        "# = arith.%s $A, $B : $V"
            .formatted(
                real
                    ? pick("addf", "subf", "mulf", "maximumf", "minnumf")
                    : pick("addi", "subi", "muli", "xori", "maxui", "minsi")),
        real ? "# = vector.fma $A, $B, %first : $V" : "# = arith.addi $A, %first : $V",
        "#k = arith.%s, $A, $B : $V\n# = arith.select #k, %%first, $A : $K, $V"
            .formatted(real ? pick("cmpf olt", "cmpf uge") : pick("cmpi ult", "cmpi sge")),
        "# = arith.select %box, $A, $B : $K, $V",
        "#b = vector.broadcast %%s : $E to $V\n# = arith.%s $A, #b : $V"
            .formatted(real ? "subf" : "subi"),
        "#r = vector.extract $B[%s] : $R from $V\n#s = vector.shuffle #r, #r %s : $R, $R\n# = vector.insert #s, $A[%s] : $R into $V"
            .formatted(
                row, random.ints(lanes, 0, 2 * lanes).boxed().toList(), random.nextInt(rows)),
        "#r = vector.extract $B[%s] : $R from $V\n#s = vector.reduction <%s>, #r : $R into $E\n# = vector.insert #s, $A[%1$s, %s] : $E into $V"
            .formatted(row, extreme, random.nextInt(lanes)),
        "#r = vector.extract $B[%s] : $R from $V\n#s = vector.multi_reduction <%s>, $A, #r [0] : $V to $R\n# = vector.insert #s, $A[%1$s] : $R into $V"
            .formatted(row, extreme),
        "#t = vector.transpose $A, [1, 0] : $V to vector<$Wx$Hx$E>\n# = vector.shape_cast #t : vector<$Wx$Hx$E> to $V",
        "#w = vector.interleave $A, $B : $V -> vector<$Hx%sx$E>\n# = vector.extract_strided_slice #w {offsets = [0, %s], sizes = [$H, $W], strides = [1, 1]} : vector<$Hx%1$sx$E> to $V"
            .formatted(2 * lanes, pick("0", "1", "$W")),
        "#l = vector.transfer_read %%m[%%i, %s], %%s%s : $M, $V\n# = arith.%s $A, #l : $V"
            .formatted(pick("%edge", "%i"), pick("", ", %box"), real ? "addf" : "addi"),
        "vector.transfer_write $A, %%m[%%i, %s]%s : $V, $M\n# = vector.load %%m[%%i, %%c1] : $M, $V"
            .formatted(pick("%edge", "%i"), pick("", ", %box")),
        "# = vector.maskedload %m[%i, %i], %box, $A : $M, $K, $V into $V",
        "#o = vector.step : vector<$Wxindex>\n#p = vector.broadcast #o : vector<$Wxindex> to vector<$Hx$Wxindex>\n# = vector.gather %m[%i, %c1][#p], %box, $A : $M, vector<$Hx$Wxindex>, $K, $V into $V",
        "#c = vector.load %%m[%%i, %%c0] : $M, vector<$Hx$E>\n#r = vector.extract $B[%s] : $R from $V\n# = vector.outerproduct #c, #r, $A : vector<$Hx$E>, $R"
            .formatted(row));
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
