package org.mlir4j.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.Location;
import org.mlir4j.llvm.attribute.GepFlag;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.intrinsic.Intrinsic;
import org.mlir4j.llvm.intrinsic.IntrinsicOp;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.pass.Pipeline;

class FactoriesTest {
  private final Context context = Context.create();
  private final ModuleOp module = context.parse("");
  private final Builder builder = Builder.atEnd(module.body());

  @Test
  void buildAProgram() {
    Type i32 = context.i32();
    StructType pair = StructType.literal(context, List.of(i32, i32));
    GlobalOp global = Llvm.global(builder, "g", pair, Linkage.EXTERNAL, false, null);
    LLVMFuncOp function =
        Llvm.function(builder, "f", LlvmFunctionType.get(i32, List.of(i32), true));
    builder.addBlock(
        function.body(),
        List.of(i32),
        arguments -> {
          Value field =
              Llvm.gep(
                  builder,
                  pair,
                  Llvm.addressOf(builder, global),
                  List.of(arguments.getFirst(), Llvm.constantInt(builder, i32, 1)),
                  Set.of(GepFlag.INBOUNDS));
          Value sum = Llvm.add(builder, Llvm.load(builder, i32, field), arguments.getFirst());
          Llvm.returnOp(builder, Llvm.call(builder, function, List.of(sum, field)).result());
        });
    module.verify();
    assertThat(module.toString())
        .contains("llvm.getelementptr inbounds %0[%arg0, 1]", "vararg(!llvm.func<i32 (i32, ...)>)");
  }

  @Test
  void anIntrinsicComesFromACallAndGivesItBack() {
    Value wide = Llvm.mlirUndef(builder, context.f64());
    List<FoldResult> arguments =
        List.of(
            wide,
            StringAttr.get(context, "round.upward"),
            StringAttr.get(context, "fpexcept.strict"));
    IntrinsicOp kind =
        IntrinsicOp.prototype(context, "llvm.experimental.constrained.fptrunc.f32.f64");
    IntrinsicOp op =
        (IntrinsicOp)
            builder.create(
                kind.fill(builder.state(kind.opName()), arguments, List.of(context.f32())));
    module.verify();
    assertThat(op.callArguments()).isEqualTo(arguments);
    assertThat(op.overloadedTypes()).containsExactly(context.f32(), context.f64());
  }

  @Test
  void eachIntrinsicIsFoundByItsOwnName() {
    List<String> names =
        context.catalog().names("op").stream()
            .filter(name -> name.startsWith("llvm.intr."))
            .toList();
    assertThat(names).hasSizeGreaterThan(200);
    for (String name : names) {
      Intrinsic intrinsic = ((IntrinsicOp) builder.state(name).create()).intrinsic();
      assertThat(IntrinsicOp.prototype(context, intrinsic.name() + ".v4f32.p0").intrinsic())
          .as(name)
          .isEqualTo(intrinsic);
      for (String property : intrinsic.immediates().values()) {
        assertThat(context.catalog().op(name).propertyIndex(property)).as(name).isNotNegative();
      }
    }
    assertThat(IntrinsicOp.prototype(context, "llvm.coro.id.retcon")).isNull();
  }

  @Test
  void eachFunctionGetsASubprogramOnce() {
    ModuleOp parsed =
        context.parse("llvm.func @f() { llvm.return loc(\"inc/b.h\":9:1) } loc(\"src/a.c\":3:1)");
    LLVMFuncOp function = parsed.findAll(LLVMFuncOp.class).getFirst();
    Pipeline pipeline = Pipeline.parse("ensure-debug-info-scope-on-llvm-func{emission-kind=Full}");
    pipeline.run(parsed);
    Location scoped = function.location();
    assertThat(scoped.toString())
        .contains("<\"a.c\" in \"src\">", "line = 3", "emissionKind = Full");
    assertThat(function.body().entry().terminator().location().toString())
        .contains("<\"b.h\" in \"inc\">");
    pipeline.run(parsed);
    assertThat(function.location()).isSameAs(scoped);
  }
}
