package org.mlir4j.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.layout.LayoutString;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;

class DataLayoutTest {
  private final Context context = Context.create();
  private final DataLayout x86 = DataLayout.parse(context, LayoutString.X86_64);

  @Test
  void padsFieldsAndTheEnd() {
    StructType type = (StructType) context.parseType("!llvm.struct<(i8, f80, i24, i8)>");
    assertThat(IntStream.range(0, 4).mapToLong(i -> x86.offset(type, i)))
        .containsExactly(0L, 16L, 32L, 36L);
    assertThat(x86.size(type)).isEqualTo(48);
    assertThat(x86.size(context.parseType("!llvm.struct<packed (i8, i64)>"))).isEqualTo(9);
  }

  @Test
  void packsTheLanesOfVectors() {
    assertThat(x86.size(context.parseType("vector<8xi1>"))).isEqualTo(1);
    assertThat(x86.size(context.parseType("vector<3xf32>"))).isEqualTo(12);
    assertThat(x86.size(context.parseType("!llvm.array<2 x vector<3xf32>>"))).isEqualTo(32);
  }

  @Test
  void readsEachItemOfAString() {
    DataLayout layout = DataLayout.parse(context, "E-p:32:32-p7:160:256:256:32-A5-S64");
    assertThat(layout.isBigEndian()).isTrue();
    assertThat(layout.allocaSpace()).isEqualTo(5);
    assertThat(layout.stackAlignment()).isEqualTo(8);
    assertThat(layout.size(PointerType.get(context, 1))).isEqualTo(4);
    assertThat(layout.size(PointerType.get(context, 7))).isEqualTo(20);
    assertThat(layout.indexWidth(PointerType.get(context, 7))).isEqualTo(32);
    assertThat(layout.alignment(context.i64())).isEqualTo(4);
  }

  @Test
  void takesWhatAModuleStatesBeforeTheFallback() {
    ModuleOp module =
        context.parse("module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {}");
    assertThat(DataLayout.of(module).alignment(context.i64())).isEqualTo(4);
    DataLayout target = DataLayout.onTarget(module, LayoutString.X86_64);
    assertThat(target.alignment(context.i64())).isEqualTo(8);
    assertThat(target.size(context.index())).isEqualTo(4);
  }

  @Test
  void knowsWhatHasNoSize() {
    for (String text :
        List.of(
            "!llvm.token",
            "vector<[2]xi8>",
            "!llvm.struct<\"o\", opaque>",
            "!llvm.struct<\"s\", (struct<\"s\">)>",
            "!llvm.array<9223372036854775807 x i64>")) {
      assertThat(x86.hasFixedSize(context.parseType(text))).as(text).isFalse();
    }
  }

  @Test
  void findsTheMemberThatHoldsAByte() {
    Type type = context.parseType("!llvm.struct<(i8, struct<()>, i16, array<0 x i8>)>");
    assertThat(LongStream.rangeClosed(-1, 4).mapToObj(offset -> x86.memberHolding(type, offset)))
        .containsExactly(-1, 0, -1, 2, 2, -1);
  }
}
