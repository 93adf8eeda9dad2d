package org.mlir4j.jvm;

import java.util.Random;
import java.util.function.Supplier;

/**
 * Random programs whose loops have empty, reversed and ragged ranges, known or passed as arguments.
 */
final class RangePrograms {
  private final Random random;

  RangePrograms(int seed) {
    random = new Random(seed * 7919L);
  }

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private int between(int low, int high) {
    return random.nextInt(low, high + 1);
  }

  /**
   * Calls a body with several values of %a, %b and the positive %s. It has the constants from %m4,
   * which is -4, to %c12.
   */
  private String program(String body) {
    StringBuilder constants = new StringBuilder();
    for (int i = -4; i <= 12; i++) {
      constants.append("%s = arith.constant %d : index\n".formatted(constant(i), i));
    }
    StringBuilder calls = new StringBuilder();
    for (int i = 0; i < 8; i++) {
      calls.append(
          "func.call @f(%s, %s, %s) : (index, index, index) -> ()\n"
              .formatted(
                  constant(between(-4, 6)), constant(between(-4, 12)), constant(between(1, 4))));
    }
    return "func.func @f(%a: index, %b: index, %s: index) {\n"
        + constants
        + body
        + "\nreturn\n}\nfunc.func @main() {\n"
        + constants
        + calls
        + "return\n}";
  }

  private static String constant(int value) {
    return (value < 0 ? "%m" : "%c") + Math.abs(value);
  }

  private String lower() {
    return any("%a", "%c0", constant(between(-4, 5)));
  }

  private String upper() {
    return any("%b", constant(between(-2, 12)), constant(between(6, 12)));
  }

  private String step() {
    return any("%s", "%c1", constant(between(2, 4)));
  }

  /** Two loops that carry a hash of the indices and of what is left of the range. */
  String scfNest() {
    String end = upper();
    String step = step();
    return program(
        """
        %r = scf.for %i = LOW to HIGH step STRIDE iter_args(%x = %c1) -> index {
          %t = scf.for %j = INNER iter_args(%y = %x) -> index {
            %left = affine.min affine_map<(d0)[s0, s1] -> (s0, s1 - d0 + SLACK)>(%j)[STEP, END]
            %h = affine.apply affine_map<(d0, d1, d2, d3) -> ((d0 * 31 + d1 * 7 + d2 * 3 + d3) mod 100003)>(%y, %i, %j, %left)
            scf.yield %h : index
          }
          scf.yield %t : index
        }
        vector.print %r : index
        """
            .replace("LOW", lower())
            .replace("HIGH", upper())
            .replace("STRIDE", step())
            .replace("INNER", any(lower(), lower(), "%i") + " to END step STEP")
            .replace("END", end)
            .replace("STEP", step)
            .replace("SLACK", any("0", "0", "1", "-1")));
  }

  /**
   * A narrow loop, signed or not, whose range may cross the sign bit. It stands in an affine loop
   * that gives another its step.
   */
  String narrowLoop() {
    boolean unsigned = random.nextBoolean();
    return program(
        """
        %shift = arith.constant SHIFT : i8
        %low = arith.index_cast LOW : index to i8
        %high = arith.index_cast HIGH : index to i8
        %from = arith.addi %low, %shift : i8
        %to = arith.addi %high, %shift : i8
        %by = arith.index_cast STEP : index to i8
        scf.for SIGN %i = %from to %to step %by : i8 { vector.print %i : i8 }
        affine.for %k = 1 to 4 { scf.for %j = LOW to %k step %k { vector.print %j : index } }
        """
            .replace("SHIFT", unsigned ? "124" : "-3")
            .replace("SIGN", unsigned ? "unsigned" : "")
            .replace("LOW", lower())
            .replace("HIGH", upper())
            .replace("STEP", step()));
  }

  /** Counts the visits to each point of a box. */
  String parallelBox() {
    String loop = any("scf.parallel", "scf.forall");
    return withGrid(
        "%s (%%i, %%j) = (%s, %s) to (%s, %s) step (%s, %s) {\n"
                .formatted(loop, lower(), lower(), upper(), upper(), step(), step())
            + """
              %p = arith.addi %i, %c8 : index
              %q = arith.addi %j, %c8 : index
              %v = memref.load %grid[%p, %q] : memref<32x32xindex>
              %w = arith.addi %v, %c1 : index
              memref.store %w, %grid[%p, %q] : memref<32x32xindex>
            }
            """);
  }

  private String affineRange(String outer) {
    return any(
            "0",
            "0",
            "0",
            "1",
            "2",
            "%a",
            Integer.toString(between(-3, 4)),
            "max affine_map<()[s0] -> (s0, 1)>()[%a]")
        + " to "
        + any(
            "%b",
            "%a",
            "7",
            Integer.toString(between(-2, 12)),
            Integer.toString(between(5, 12)),
            "min affine_map<()[s0] -> (s0, 8)>()[%b]",
            "affine_map<(d0) -> (d0 + 1)>(" + outer + ")")
        + any("", "", " step 2", " step 3");
  }

  private String element(String row, String column) {
    return "%%grid[%s + %d, %s + %d] : memref<32x32xindex>"
        .formatted(row, between(7, 9), column, between(7, 9));
  }

  /**
   * A stencil, perhaps with accesses around its inner loop, which then carries two values that
   * change places.
   */
  String affineNest() {
    String update =
        "%v = affine.load "
            + element("%i", "%j")
            + "\n%w = arith.muli %v, %c3 : index\naffine.store %w, "
            + element("%i", "%j")
            + "\n";
    String inner =
        switch (random.nextInt(4)) {
          case 0 ->
              "%before = affine.load "
                  + element("%i", "0")
                  + "\n%r:2 = affine.for %j = "
                  + affineRange("%i")
                  + " iter_args(%x = %before, %y = %i) -> (index, index) {\n"
                  + "%v = affine.load "
                  + element("%i", "%j")
                  + "\n%z = arith.addi %x, %v : index\naffine.yield %y, %z : index, index\n}\naffine.store %r#1, "
                  + element("%i", "1")
                  + "\n";
          case 1 ->
              """
              affine.parallel (%j) = (symbol(%a)) to (%i + 2) step (2) {
                %v = affine.load %grid[%i + 8, %j + 8] : memref<32x32xindex>
                %w = arith.muli %v, %c3 : index
                affine.store %w, %grid[%i + 8, %j + 8] : memref<32x32xindex>
              }
              """;
          default ->
              "affine.for %j = "
                  + affineRange("%i")
                  + " {\naffine.if affine_set<(d0, d1) : (d0 * 2 - d1 * 4 + 13 >= 0, d0 - d1 * 2 + 9 >= 0)>(%i, %j) {\n"
                  + update
                  + "}\n}\n";
        };
    return withGrid("affine.for %i = " + affineRange("%s") + " {\n" + inner + "}\n");
  }

  /** Three loops from 0, which carry a hash of their indices. */
  String affineBox() {
    Supplier<String> end =
        () -> any("%a", "%b", "3", "0", "min affine_map<()[s0] -> (s0, 4)>()[%b]");
    return program(
        "%r = affine.for %i = 0 to "
            + end.get()
            + " iter_args(%x = %c1) -> index {\n%t = affine.for %j = 0 to "
            + end.get()
            + " iter_args(%y = %x) -> index {\n%u = affine.for %k = 0 to "
            + end.get()
            + """
             iter_args(%z = %y) -> index {
              %h = affine.apply affine_map<(d0, d1, d2, d3) -> ((d0 * 31 + d1 * 7 + d2 * 3 + d3) mod 100003)>(%z, %i, %j, %k)
              affine.yield %h : index
            } affine.yield %u : index } affine.yield %t : index }
            vector.print %r : index
            """);
  }

  /** Writes through a chain of views, and copies through a buffer with a layout. */
  String views() {
    return withGrid(
        """
        affine.for %i = 1 to 4 { affine.for %j = 0 to 4 {
          %part = memref.subview %grid[%s, OFFSET] [8, 8] [STRIDE, 1] : memref<32x32xindex> to memref<8x8xindex, strided<[?, 1], offset: ?>>
          %row = memref.subview %part[%i, 1] [1, 6] [1, 1] : memref<8x8xindex, strided<[?, 1], offset: ?>> to memref<6xindex, strided<[1], offset: ?>>
          memref.store %a, %row[%j] : memref<6xindex, strided<[1], offset: ?>>
          %flat = memref.collapse_shape %grid [[0, 1]] : memref<32x32xindex> into memref<1024xindex>
          %cube = memref.expand_shape %flat [[0, 1, 2]] output_shape [8, 16, 8] : memref<1024xindex> into memref<8x16x8xindex>
          memref.store %b, %cube[%s, %i, %j] : memref<8x16x8xindex>
          %buffer = memref.alloc() : memref<4x5xindex, LAYOUT>
          affine.store %a, %buffer[%i, %j] : memref<4x5xindex, LAYOUT>
          memref.store %b, %buffer[%j, %i] : memref<4x5xindex, LAYOUT>
          %v = memref.load %buffer[%i, %j] : memref<4x5xindex, LAYOUT>
          vector.print %v : index
        } }
        """
            .replace("OFFSET", any("%i", "3", "%s"))
            .replace("STRIDE", any("%i", "%c1", "%c2"))
            .replace("LAYOUT", any("strided<[1, 4]>", "strided<[7, 1]>", "strided<[12, 2]>")));
  }

  private String withGrid(String body) {
    return program(
            "%grid = memref.alloc() : memref<32x32xindex>\nfunc.call @fill(%grid) : (memref<32x32xindex>) -> ()\n"
                + body
                + "func.call @show(%grid) : (memref<32x32xindex>) -> ()")
        + HELPERS;
  }

  /** They loop by branches, which no loop pass changes. */
  private static final String HELPERS =
      sweep(
              "fill",
              "memref.store %n, %grid[%at#0, %at#1] : memref<32x32xindex>\n%next = arith.addi %hash, %n : index",
              "")
          + sweep(
              "show",
              "%v = memref.load %grid[%at#0, %at#1] : memref<32x32xindex>\n%h = arith.muli %hash, %prime : index\n%next = arith.addi %h, %v : index",
              "vector.print %next : index");

  private static String sweep(String name, String each, String last) {
    return """

    func.func @NAME(%grid: memref<32x32xindex>) {
      %one = arith.constant 1 : index
      %prime = arith.constant 1000003 : index
      %end = arith.constant 1024 : index
      cf.br ^next(%end, %one : index, index)
    ^next(%left: index, %hash: index):
      %n = arith.subi %left, %one : index
      %at:2 = affine.delinearize_index %n into (32, 32) : index, index
      EACH
      %more = arith.cmpi sge, %n, %one : index
      cf.cond_br %more, ^next(%n, %next : index, index), ^done
    ^done:
      LAST
      return
    }
    """
        .replace("NAME", name)
        .replace("EACH", each)
        .replace("LAST", last);
  }
}
