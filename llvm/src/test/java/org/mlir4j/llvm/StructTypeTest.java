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
}
