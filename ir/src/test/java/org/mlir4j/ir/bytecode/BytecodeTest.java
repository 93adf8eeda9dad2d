package org.mlir4j.ir.bytecode;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.Resource;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.ir.type.RankedTensorType;

class BytecodeTest {
  private final Context context = Context.create().allowUnregistered(true);
  @TempDir Path folder;

  private static byte[] bytes(Operation op) {
    return new BytecodeWriter().write(op).toByteArray();
  }

  private ModuleOp read(byte[] bytes) {
    return context.parse(new SourceFile("f", bytes));
  }

  private static String exact(Operation op) {
    return new FilePrinter(PrintOptions.DEFAULT.locations(true)).print(op).toString();
  }

  /** For each value, where each use is, in the order of its list. */
  private static List<List<String>> useOrders(Operation root) {
    List<Operation> ops = root.findAll(Operation.class);
    return values(root).stream()
        .map(value ->
            value.uses().stream().map(use -> ops.indexOf(use.owner()) + "." + use.index()).toList())
        .toList();
  }

  private static List<Value> values(Operation root) {
    List<Value> values = new ArrayList<>();
    root.walk(op -> {
      values.addAll(op.allResults());
      op.allRegions().forEach(region -> region.forEach(block -> values.addAll(block.arguments())));
    });
    return values;
  }

  /** Ops that use values of this region, earlier or later, and of those around it. */
  private static String randomOps(Random random, String prefix, List<String> outer, int depth) {
    List<String> visible = new ArrayList<>(outer);
    int count = 1 + random.nextInt(4);
    for (int i = 0; i < count; i++) {
      visible.addAll(List.of(prefix + i + "#0", prefix + i + "#1"));
    }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      List<String> operands =
          random.ints(random.nextInt(4), 0, visible.size()).mapToObj(visible::get).toList();
      String argument = prefix + i + "a";
      String region =
          depth > 0 && random.nextBoolean()
              ? "({^b(%s: i8): %s}, {})"
                  .formatted(
                      argument,
                      randomOps(
                          random,
                          prefix + i + "_",
                          Stream.concat(visible.stream(), Stream.of(argument)).toList(),
                          depth - 1))
              : "";
      text.append(
          "%s%d:2 = \"t.op%d\"(%s) %s {n = %d : i%d} : (%s) -> (i8, i8)\n"
              .formatted(
                  prefix,
                  i,
                  random.nextInt(3),
                  String.join(",", operands),
                  region,
                  random.nextLong() >> random.nextInt(64),
                  64 + random.nextInt(80),
                  String.join(",", Collections.nCopies(operands.size(), "i8"))));
    }
    return text.toString();
  }

  @Test
  void randomModulesReadBackWithTheirOrdersOfUses() {
    Random random = new Random(1);
    for (int trial = 0; trial < 150; trial++) {
      ModuleOp module =
          context.parse(
              randomOps(random, "%v", List.of(), 3)
                  + "module {"
                  + randomOps(random, "%w", List.of(), 1)
                  + "}");
      for (Value value : values(module)) {
        List<Use> uses = value.uses();
        Collections.shuffle(uses, random);
        uses.forEach(use -> use.set(value));
      }
      int version = trial % 7;
      ModuleOp again =
          read(
              new BytecodeWriter()
                  .version(version)
                  .exclusive(trial % 2 == 0)
                  .write(module)
                  .toByteArray());
      assertThat(exact(again)).isEqualTo(exact(module));
      if (version >= Wire.USE_ORDERS) {
        assertThat(useOrders(again)).isEqualTo(useOrders(module));
      }
    }
  }

  @Test
  void theBytesDoNotDependOnThreads() {
    Random random = new Random(2);
    ModuleOp module =
        context.parse(
            Stream.generate(() -> "module {" + randomOps(random, "%v", List.of(), 1) + "}")
                .limit(300)
                .collect(Collectors.joining()));
    context.useThreads(1);
    byte[] bytes = bytes(module);
    context.useThreads(4);
    assertThat(bytes(module)).isEqualTo(bytes);
    assertThat(exact(read(bytes))).isEqualTo(exact(module));
  }

  @Test
  void numbersOfEveryLengthReadBack() {
    for (int bits = 0; bits < Long.SIZE; bits++) {
      Sink out = new Sink().number(1L << bits).number(-1L >>> bits);
      Cursor in = new Cursor("f", 0, out.bytes, 0, out.size);
      assertThat(List.of(in.number(), in.number())).containsExactly(1L << bits, -1L >>> bits);
    }
  }

  @Test
  void regionsLoadWhenAskedFor() {
    ModuleOp whole =
        context.parse(
            "module @a { \"t.a\"() : () -> () } module @b { module @c { \"t.c\"() <{p = 1}> : () -> () } }");
    BytecodeReader reader = new BytecodeReader(context, new SourceFile("f", bytes(whole)));
    ModuleOp module = reader.lazyModule();
    Operation first = requireNonNull(module.body().firstOp());
    reader.load(first);
    assertThat(first.toString()).contains("t.a");
    assertThat(reader.isLoaded(module.body().terminator())).isFalse();
    assertThatThrownBy(module::verify).hasMessageContaining("not_loaded");
    assertThatThrownBy(() -> bytes(module)).hasMessageContaining("not loaded");
    reader.loadAll();
    assertThat(exact(module)).isEqualTo(exact(whole));
  }

  @Test
  void aValueFromOutsideIsRefused() {
    Operation user =
        context.parse("%0 = \"t.a\"() : () -> i8 \"t.b\"(%0) : (i8) -> ()").body().terminator();
    assertThatThrownBy(() -> bytes(user)).hasMessageContaining("from outside");
  }

  @Test
  void newerAndShorterFilesAreRefusedWithAnOffset() {
    byte[] bytes = bytes(context.parse("\"t.a\"() {a = [1]} : () -> ()"));
    for (int size = 4; size < bytes.length; size++) {
      byte[] start = Arrays.copyOf(bytes, size);
      assertThatThrownBy(() -> read(start))
          .isInstanceOf(MlirException.class)
          .hasMessageContaining("f: at byte ");
    }
    bytes[4] = 2 * 7 + 1;
    assertThatThrownBy(() -> read(bytes))
        .hasMessageContaining("at byte 4: the file has bytecode version 7");
  }

  @Test
  void anAttributeThatHoldsItselfIsRefused() {
    ModuleOp module = context.parse("module attributes {t.a = [[]]} {}");
    byte[] bytes = bytes(module);
    ReadTables tables = new ReadTables(context, new Sections(new SourceFile("f", bytes)));
    Cursor in = new Sections(new SourceFile("f", bytes)).open(Wire.Section.ATTRIBUTES);
    int outer =
        IntStream.iterate(0, i -> i + 1)
            .filter(i -> tables.entries.attribute(in, i).equals(module.attribute("t.a")))
            .findFirst()
            .orElseThrow();
    int start =
        IntStream.range(in.position, in.end)
            .filter(i -> bytes[i] == 1 && bytes[i + 1] == 3 && bytes[i + 2] == 2 * outer + 3)
            .findFirst()
            .orElseThrow();
    bytes[start + 2] = (byte) (2 * outer + 1);
    assertThatThrownBy(() -> read(bytes)).hasMessageContaining("holds itself");
  }

  @Test
  void theNestingLimitHolds() {
    ModuleOp module =
        context.parse("\"t.a\"() ({".repeat(Nesting.LIMIT) + "}) : () -> ()".repeat(Nesting.LIMIT));
    Attribute deep = UnitAttr.get(context);
    for (int i = 0; i < Nesting.LIMIT; i++) {
      deep = ArrayAttr.get(context, List.of(deep));
    }
    module.setAttribute("t.deep", deep);
    ModuleOp again = read(bytes(module));
    assertThat(again.findAll(Operation.class)).hasSize(Nesting.LIMIT + 1);
    assertThat(deep.equals(again.attribute("t.deep"))).isTrue();
    for (int i = 0; i < 100; i++) {
      deep = ArrayAttr.get(context, List.of(deep));
    }
    module.setAttribute("t.deep", deep);
    assertThatThrownBy(() -> read(bytes(module))).hasMessageContaining("deeper than the limit");
  }

  /** The files are sparse, so they take no room. */
  @Test
  void aResourceAbove2GiBIsMapped() throws IOException {
    long size = (2L << 30) + 64;
    ModuleOp module = context.parse("");
    try (RandomAccessFile zeros = new RandomAccessFile(folder.resolve("zeros").toFile(), "rw")) {
      zeros.setLength(size);
      Resource resource =
          new Resource("w")
              .define(
                  zeros.getChannel().map(FileChannel.MapMode.READ_ONLY, 0, size, Arena.ofAuto()),
                  64);
      module.setAttribute(
          "t.w", new DenseResourceAttr(RankedTensorType.get(context.integer(8), size), resource));
    }
    Path file = folder.resolve("large.mlirbc");
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      new BytecodeWriter()
          .write(module)
          .writeTo(
              new OutputStream() {
                @Override
                public void write(int b) throws IOException {
                  out.write(b);
                }

                @Override
                public void write(byte[] bytes, int from, int count) throws IOException {
                  if (count > 4096) {
                    out.seek(out.getFilePointer() + count);
                  } else {
                    out.write(bytes, from, count);
                  }
                }
              });
    }
    MemorySegment mapped =
        requireNonNull(
            ((DenseResourceAttr) requireNonNull(context.parse(file).attribute("t.w")))
                .resource()
                .segment());
    assertThat(mapped.isMapped()).isTrue();
    assertThat(mapped.byteSize()).isEqualTo(size);
    assertThat(mapped.address() % 64).isZero();
  }
}
