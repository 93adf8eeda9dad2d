package org.mlir4j.gpu;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Runs a kernel on a device. */
@Op("gpu.launch_func")
@Format(
    value =
        AsyncDependencies.FORMAT
            + "(`<` $asyncObject^ `:` type($asyncObject) `>`)? $kernel "
            + "(`clusters` `in` ` ` `(` $clusterSizeX^ `,` $clusterSizeY `,` $clusterSizeZ `)`)? "
            + "`blocks` `in` ` ` `(` $gridSizeX `,` $gridSizeY `,` $gridSizeZ `)` "
            + "`threads` `in` ` ` `(` $blockSizeX `,` $blockSizeY `,` $blockSizeZ `)` "
            + "custom<SizeType>(type($gridSizeX), ref($clusterSizeX), type($clusterSizeX), type($clusterSizeY), type($clusterSizeZ)) "
            + "(`dynamic_shared_memory_size` $dynamicSharedMemorySize^)? "
            + "custom<Arguments>($kernelOperands, type($kernelOperands)) attr-dict",
    custom = {AsyncDependencies.class, LaunchFuncOp.SizeType.class, LaunchFuncOp.Arguments.class})
public abstract class LaunchFuncOp extends LaunchingOp implements SizedOperandSegments, SymbolUser {
  @Property
  public abstract SymbolRefAttr kernel();

  @Operand
  public abstract OperandRange kernelOperands();

  @Operand
  public abstract @Nullable Value asyncObject();

  /** Builds a launch that the host waits for. The kernel stands in a {@code gpu.module}. */
  public static LaunchFuncOp build(
      Builder builder, GPUFuncOp kernel, Dim3 grid, Dim3 block, List<? extends Value> arguments) {
    return finish(
        builder,
        addSizes(builder.state("gpu.launch_func"), List.of(), grid, block, null, null),
        null,
        kernel,
        arguments);
  }

  /** Builds a launch with the sizes, dependencies and kind of result of another. */
  public static LaunchFuncOp buildLike(
      Builder builder, LaunchingOp model, GPUFuncOp kernel, List<? extends Value> arguments) {
    OpState state =
        addSizes(
            builder.state("gpu.launch_func"),
            model.asyncDependencies(),
            model.gridSize(),
            model.blockSize(),
            model.clusterSize(),
            model.dynamicSharedMemorySize());
    return finish(
        builder,
        state,
        model.resultCount() == 0 ? null : model.resultAt(0).type(),
        kernel,
        arguments);
  }

  private static LaunchFuncOp finish(
      Builder builder,
      OpState state,
      @Nullable Type token,
      GPUFuncOp kernel,
      List<? extends Value> arguments) {
    return (LaunchFuncOp)
        builder.create(
            state
                .addOperands(arguments)
                .addOptionalOperand(null)
                .addOptionalResult(token)
                .setAttribute("kernel", kernel.reference()));
  }

  /** {@code : i32}, unless the sizes are of type index. */
  static final class SizeType implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      List<Type> type = List.of(in.accept(':') ? in.type() : in.context().index());
      arguments.setTypes(0, type);
      for (int i = 2; i < 5; i++) {
        arguments.setTypes(i, arguments.operands(1).isEmpty() ? List.of() : type);
      }
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      Type type = arguments.types(0).getFirst();
      if (!(type instanceof IndexType)) {
        out.print(": ").print(type);
      }
    }
  }

  /** {@code args(%a : f32, ...)}, unless there are none. */
  static final class Arguments implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      List<Type> types = new ArrayList<>();
      arguments.setOperands(
          0,
          !in.accept("args")
              ? List.of()
              : in.delimited(
                  '(',
                  () -> {
                    ValueName name = in.operand();
                    in.expect(':');
                    types.add(in.type());
                    return name;
                  },
                  ')'));
      arguments.setTypes(1, types);
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      List<Value> values = arguments.values(0);
      for (int i = 0; i < values.size(); i++) {
        out.print(i == 0 ? "args(" : ", ")
            .print(values.get(i))
            .print(" : ")
            .print(values.get(i).type());
      }
      out.print(values.isEmpty() ? "" : ")");
    }
  }

  @Override
  protected void verifySelf() {
    super.verifySelf();
    ModuleOp module = ancestor(ModuleOp.class);
    if (module == null || !(module.attribute(Gpu.CONTAINER_MODULE) instanceof UnitAttr)) {
      throw error("the module around it needs the attribute '%s'", Gpu.CONTAINER_MODULE);
    }
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    Operation outer = parentRegion().owner().parentOp();
    if (!(outer instanceof ModuleOp) || outer.attribute(Gpu.CONTAINER_MODULE) == null) {
      return;
    }
    SymbolTable container = tables.of(outer);
    Operation holder = container.lookUp(kernel().path().getFirst());
    if (holder instanceof BinaryOp) {
      return;
    }
    if (!(holder instanceof GPUModuleOp)) {
      throw error("there is no gpu.module or gpu.binary named %s", kernel().path().getFirst());
    }
    Operation function = tables.resolve(container.scope(), kernel());
    if (function == null || !function.has(FunctionLike.class)) {
      throw error("there is no function %s", kernel());
    }
    if (!(function.attribute(Gpu.KERNEL) instanceof UnitAttr)) {
      throw error("%s is not a kernel: it lacks the attribute '%s'", kernel(), Gpu.KERNEL);
    }
    if (function instanceof GPUFuncOp known
        && !known.type().inputs().equals(kernelOperands().types())) {
      throw error(
          "it passes %s, but %s takes %s",
          kernelOperands().types(), kernel(), known.type().inputs());
    }
  }
}
