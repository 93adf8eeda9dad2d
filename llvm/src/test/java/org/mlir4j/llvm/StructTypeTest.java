package org.mlir4j.llvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.StructType;

class StructTypeTest {
  private final Context context = Context.create();

  @Test
  void isGivenItsFieldsOnce() {
    StructType node = StructType.identified(context, "node");
    node.define(List.of(ArrayType.get(node, 0)), false);
    assertThat(context.parseType(node.toString())).isSameAs(node);
    assertThatThrownBy(() -> node.define(List.of(), false)).hasMessageContaining("already defined");
  }

  @Test
  void aForgottenNameCanMeanAnotherStruct() {
    Type first = context.parseType("!llvm.array<1 x struct<\"s\", (i8)>>");
    context.forgetTypeNames();
    assertThat(context.parseType("!llvm.array<1 x struct<\"s\", (f32)>>").toString())
        .contains("f32");
    assertThat(first.toString()).contains("i8");
  }

  @Test
  void nestsToTheLimit() {
    String text = "!llvm." + "struct<(".repeat(9_000) + "i8" + ")>".repeat(9_000);
    Type type = context.parseType(text);
    assertThat(type).hasToString(text);
    assertThat(DataLayout.parse(context, "").size(type)).isEqualTo(1);
  }

  @Test
  void aListMayStandBeforeAnotherParameter() {
    String note = "#llvm.di_annotation<name = \"a\", value = \"b\">";
    String text =
        "#llvm.di_subprogram<retainedNodes = %s, %s, annotations = %s>".formatted(note, note, note);
    assertThat(context.parseAttribute(text)).hasToString(text);
  }

  @Test
  void oneThatHoldsItselfHasNoSize() {
    DataLayout layout = DataLayout.parse(context, "");
    StructType node = StructType.identified(context, "node");
    Type pair = StructType.literal(context, List.of(context.i32(), node));
    node.define(List.of(context.i64(), pair), false);
    assertThat(layout.hasFixedSize(node)).isFalse();
    assertThatThrownBy(() -> layout.size(pair))
        .hasMessageContaining("struct \"node\" holds itself");
  }

  @Test
  void hasASizeOnceItHasFields() {
    DataLayout layout = DataLayout.parse(context, "");
    StructType late = StructType.identified(context, "late");
    assertThat(layout.hasFixedSize(ArrayType.get(late, 2))).isFalse();
    late.define(List.of(context.i32()), false);
    assertThat(layout.size(ArrayType.get(late, 2))).isEqualTo(8);
  }

  @Test
  void doublingIsMeasuredAndRefusedWithoutBeingSpelled() {
    DataLayout layout = DataLayout.parse(context, "");
    assertThat(layout.size(doubled(59))).isEqualTo(1L << 59);
    assertThat(layout.hasFixedSize(doubled(60))).isFalse();
    assertThatThrownBy(() -> layout.size(doubled(70))).hasMessageContaining("too large");
  }

  private Type doubled(int times) {
    Type type = context.integer(8);
    for (int i = 0; i < times; i++) {
      type = StructType.literal(context, List.of(type, type));
    }
    return type;
  }
}
