package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;

/** Ops that repeat are read, verified and written from memory, which must change nothing. */
class RepeatedLinesTest {
  private static final PrintOptions LOCAL = PrintOptions.DEFAULT.localScope(true);

  private static String print(String text) {
    return new FilePrinter(LOCAL).print(Main.newContext().parse(text)).toString();
  }

  /** A function in a module, after so many copies of another that all its lines are known. */
  private static String after(String model, String function) {
    return ("module {\n" + model + "}\n").repeat(600) + "module {\n" + function + "}\n";
  }

  private static String function(String body) {
    return "func.func @f(%a: i32, %b: i32, %c: i64, %i: index, %j: index, %m: memref<4x4xi32>) {\n"
        + body
        + "\nreturn\n}\n";
  }

  @Test
  void everyTestCaseReadsAndPrintsAsItDoesAlone() {
    Trials trials = new Trials();
    StringBuilder all = new StringBuilder();
    for (Seeds.Seed seed : Seeds.programs()) {
      ModuleOp module = trials.read(seed.bytes());
      String text = module == null ? "" : new FilePrinter(LOCAL).print(module).toString();
      // These have names that hold for a whole file.
      if (!text.isEmpty()
          && !Pattern.compile("distinct|resource|struct<\"|fir\\.type<|module @")
              .matcher(text)
              .find()) {
        all.append(text.indent(2));
      }
    }
    String file = "module {\n" + all.toString().repeat(3) + "}";
    assertThat(all.length()).isGreaterThan(100_000);
    String printed =
        new FilePrinter(LOCAL)
            .print(Main.newContext().allowUnregistered(true).parse(file))
            .toString();
    assertThat(printed.lines().map(String::stripTrailing))
        .containsExactlyElementsOf(file.lines().map(String::stripTrailing).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "%0 = arith.subi %a, %b : i32 | %0 = arith.subi %b, %a : i32",
        "%0 = arith.subi %a, %b : i32 | %0 = arith.subi %b, %b : i32",
        "%0 = arith.subi %a, %a : i32 | %0 = arith.subi %b, %a : i32",
        "%0 = affine.load %m[%i, %j] : memref<4x4xi32> | %0 = affine.load %m[%i, %i] : memref<4x4xi32>",
        "affine.store %a, %m[%j, %i] : memref<4x4xi32> | affine.store %b, %m[%i, %j] : memref<4x4xi32>",
        "%0 = arith.addi %a, %b {n = \"%i\"} : i32 | %0 = arith.addi %a, %b {n = \"%j\"} : i32",
        "%0 = arith.addi %a, %b : i32 loc(\"x\") | %0 = arith.addi %b, %a : i32 loc(\"y\")",
        "%0 = memref.alloc() : memref<4xi32> | %0 = memref.alloc() : memref<4xi32>;%1 = memref.alloc() : memref<4xi32>",
        "%0:2 = arith.mului_extended %a, %b : i32;%1 = arith.subi %0#0, %0#1 : i32 | %0:2 = arith.mului_extended %a, %b : i32;%1 = arith.subi %0#1, %0#0 : i32",
        "%0 = memref.load %m[%i, %j] : memref<4x4xi32> | %0 = memref.load %m[%i,;%j] : memref<4x4xi32>",
        "%0 = arith.constant 1 : i32;%1 = arith.constant true | %1 = arith.constant true;%0 = arith.constant 1;: i32"
      })
  void aSimilarLineKeepsItsOwnMeaning(String model, String line) {
    String own = function(line.replace(';', '\n'));
    for (String end : List.of("\n", "\r\n")) {
      ModuleOp file =
          Main.newContext()
              .parse(after(function(model.replace(';', '\n')), own).replace("\n", end));
      ModuleOp alone = Main.newContext().parse(own);
      assertThat(new FilePrinter(LOCAL.generic(true)).print(file.body().terminator()).toString())
          .isEqualTo(new FilePrinter(LOCAL.generic(true)).print(alone).toString());
      assertThat(new FilePrinter(LOCAL).print(file).toString())
          .endsWith(print(own).indent(2) + "}");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "%0 = arith.addi %a, %c : i32 | %c is used as i32, but has type i64",
        "%0 = arith.addi %a, %z : i32 | %z is not defined",
        "%0 = arith.addi %a, %b#1 : i32 | there is no %b#1",
        "%a = arith.addi %a, %b : i32 | %a is already defined",
        "%0:2 = arith.addi %a, %b : i32 | has 1 result(s), but 2 are named",
        "%0 = \"arith.addi\"(%a, %c) : (i32, i64) -> i32 | must have one type"
      })
  void aSimilarLineKeepsItsOwnError(String line, String message) {
    assertThatThrownBy(() -> print(after(function("%0 = arith.addi %a, %b : i32"), function(line))))
        .hasMessageContaining(message);
  }

  @Test
  void anAbbreviatedNameHoldsOnlyInItsDialect() {
    assertThatThrownBy(
            () -> print(after(function("return"), "return\n").replace("return\nreturn", "return")))
        .hasMessageContaining("there is no op named 'return'");
  }

  @Test
  void eachOpIsLocatedWhereItStands() {
    String body = function("%0 = arith.addi %a, %b : i32");
    Operation last = Main.newContext().parse(after(body, body)).findAll(AddIOp.class).getLast();
    assertThat(((FileLocation) last.location()).position())
        .isEqualTo("<string>:" + (600 * 6 + 3) + ":6");
  }
}
