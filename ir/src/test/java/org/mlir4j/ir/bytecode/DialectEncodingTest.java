package org.mlir4j.ir.bytecode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.OpDeclaration;
import org.mlir4j.ir.definition.ParametricDeclaration;
import org.mlir4j.ir.location.SourceFile;

class DialectEncodingTest {
  /** Version 2 gave {@code toy.box} a second property, and dropped {@code toy.old}. */
  private record Toy(int version) implements Dialect, DialectEncoding {
    @Override
    public DialectEncoding encoding() {
      return this;
    }

    @Override
    public boolean write(Uniqued value, Encoder out) {
      out.signed(((IntegerAttr) requireNonNull(((Parametric) value).parameterAt(0))).longValue());
      return true;
    }

    @Override
    public Attribute readAttribute(Decoder in) {
      return (Attribute)
          in.context()
              .attributeDefinition("toy.size")
              .get(IntegerAttr.get(in.context().i64(), in.signed()));
    }

    @Override
    public boolean readOldProperties(OpState state, Decoder in) {
      Attribute side = in.attribute();
      state.setAttribute("width", side).setAttribute("height", side);
      return true;
    }

    @Override
    public void upgrade(Operation root, int fromVersion) {
      root.walkPostOrder(op -> {
        if (op.opName().equals("toy.old")) {
          op.erase();
        }
      });
    }
  }

  private static Context context(int version) {
    Context context = Context.create();
    AttributeKind<Attribute> any = AttributeKind.of(Attribute.class, null);
    context.catalog().define("toy", new Toy(version));
    context
        .catalog()
        .define(
            ParametricDeclaration.attribute("toy.size", DialectAttribute::new)
                .property("value", any));
    OpDeclaration box = new OpDeclaration("toy.box").property("width", any);
    context.catalog().define(version == 1 ? box : box.property("height", any));
    if (version == 1) {
      context.catalog().define(new OpDeclaration("toy.old"));
    }
    return context;
  }

  private static SourceFile written(int version, String text) {
    return new SourceFile(
        "f", new BytecodeWriter().write(context(version).parse(text)).toByteArray());
  }

  @Test
  void anOlderFileIsUpgraded() {
    SourceFile old =
        written(1, "\"toy.box\"() <{width = #toy.size<-5>}> : () -> () \"toy.old\"() : () -> ()");
    assertThat(new String(old.bytes(), ISO_8859_1)).doesNotContain("toy.size");
    assertThat(context(1).parse(old).toString()).contains("toy.old").doesNotContain("height");
    assertThat(context(2).parse(old).toString())
        .contains("height = #toy.size<-5")
        .doesNotContain("toy.old");
  }

  @Test
  void aNewerFileIsRefused() {
    SourceFile newer = written(2, "\"toy.box\"() <{width, height}> : () -> ()");
    assertThatThrownBy(() -> context(1).parse(newer))
        .hasMessageContaining("version 2 of dialect 'toy'");
  }
}
