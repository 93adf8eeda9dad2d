package org.mlir4j.gpu;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.FunctionSyntax;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.AffineScope;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** A function on a device. A kernel is one that the host can launch. */
@Op(value = "gpu.func", parents = "gpu.module")
public abstract class GPUFuncOp extends Operation
    implements FunctionLike,
        IsolatedFromAbove,
        AffineScope,
        AutomaticAllocationScope,
        HasAttributions {
  private static final String WORKGROUP_ATTRIBUTES = "workgroup_attrib_attrs";
  private static final String PRIVATE_ATTRIBUTES = "private_attrib_attrs";
  private static final List<String> SPELLED =
      List.of(
          "sym_name",
          "function_type",
          "arg_attrs",
          "res_attrs",
          WORKGROUP_COUNT,
          Gpu.KERNEL,
          WORKGROUP_ATTRIBUTES,
          PRIVATE_ATTRIBUTES);

  @Property(name = "function_type")
  public abstract FunctionType type();

  @Property(name = "arg_attrs")
  abstract @Nullable List<DictionaryAttr> storedArgumentAttributes();

  @Property(name = "res_attrs")
  abstract @Nullable List<DictionaryAttr> storedResultAttributes();

  @Property(name = WORKGROUP_ATTRIBUTES)
  public abstract @Nullable List<DictionaryAttr> workgroupAttributes();

  @Property(name = PRIVATE_ATTRIBUTES)
  public abstract @Nullable List<DictionaryAttr> privateAttributes();

  @Property(value = Takes.ThreeSizes.class, name = "known_block_size")
  public abstract int @Nullable [] knownBlockSize();

  @Property(value = Takes.ThreeSizes.class, name = "known_grid_size")
  public abstract int @Nullable [] knownGridSize();

  @Property(value = Takes.ThreeSizes.class, name = "known_cluster_size")
  public abstract int @Nullable [] knownClusterSize();

  @Override
  @Body
  public abstract Region body();

  /** Promises that every launch has this block size. */
  public abstract void setKnownBlockSize(int @Nullable [] sizes);

  /** Promises that every launch has this grid size. */
  public abstract void setKnownGridSize(int @Nullable [] sizes);

  /** Builds a kernel. The code is built inside it, and the return is added. */
  public static GPUFuncOp kernel(
      Builder builder, String name, List<? extends Type> inputs, Consumer<GPUFuncOp> code) {
    Context context = builder.context();
    GPUFuncOp kernel =
        (GPUFuncOp)
            builder.create(
                builder
                    .state("gpu.func")
                    .addRegions(1)
                    .setProperty("function_type", FunctionType.get(context, inputs, List.of()))
                    .setAttribute("sym_name", StringAttr.get(context, name))
                    .setAttribute(Gpu.KERNEL, UnitAttr.get(context))
                    .setAttribute(WORKGROUP_COUNT, IntegerAttr.get(context.i64(), 0)));
    builder.addBlock(
        kernel.body(),
        inputs,
        _ -> {
          code.accept(kernel);
          Gpu.returnOp(builder, List.of());
        });
    return kernel;
  }

  /** The name. */
  public final String name() {
    return symbolName().value();
  }

  /** The name by which the host launches it: {@code @module::@function}. */
  public final SymbolRefAttr reference() {
    return SymbolRefAttr.get(
        List.of(parentRegion().owner().as(Symbol.class).symbolName(), symbolName()));
  }

  /** Whether the host can launch it. */
  public final boolean isKernel() {
    return attribute(Gpu.KERNEL) instanceof UnitAttr;
  }

  /** The arguments that a caller passes. */
  public final List<Value> parameters() {
    return List.copyOf(body().entry().arguments().subList(0, firstAttribution()));
  }

  /** Erases the buffers among its arguments, which nothing may use any more. */
  public final void eraseAttributions() {
    BitSet buffers = new BitSet();
    buffers.set(firstAttribution(), body().entry().argumentCount());
    body().entry().eraseArguments(buffers);
    setAttribute(WORKGROUP_COUNT, IntegerAttr.get(context().i64(), 0));
    setAttribute(WORKGROUP_ATTRIBUTES, null);
    setAttribute(PRIVATE_ATTRIBUTES, null);
  }

  @Override
  public final FunctionType signature() {
    return type();
  }

  @Override
  public final int firstAttribution() {
    return type().inputs().size();
  }

  @Override
  public final boolean allowsFurtherArguments() {
    return true;
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    Context context = in.context();
    StringAttr name = in.symbolName();
    FunctionSyntax.Signature signature = FunctionSyntax.parseSignature(in, state, false);
    if (signature.arguments().size() != signature.inputs().size()) {
      throw MlirException.of("its arguments need names");
    }
    List<Argument> arguments = new ArrayList<>(signature.arguments());
    int shared = parseBuffers(in, state, "workgroup", arguments);
    parseBuffers(in, state, "private", arguments);
    if (in.accept("kernel")) {
      state.setAttribute(Gpu.KERNEL, UnitAttr.get(context));
    }
    in.attributesWithKeyword(state);
    state
        .setAttribute("sym_name", name)
        .setAttribute(WORKGROUP_COUNT, IntegerAttr.get(context.i64(), shared))
        .setProperty(
            "function_type", FunctionType.get(context, signature.inputs(), signature.results()))
        .addRegion(in.region(arguments));
  }

  private static int parseBuffers(
      OpParser in, OpState state, String keyword, List<Argument> arguments) {
    List<Argument> buffers = Attributions.parse(in, keyword, true);
    ArrayAttr attributes =
        FunctionLike.stored(
            buffers.stream()
                .map(buffer -> DictionaryAttr.get(in.context(), buffer.attributes()))
                .toList());
    if (attributes != null) {
      state.setAttribute(keyword + "_attrib_attrs", attributes);
    }
    arguments.addAll(buffers);
    return buffers.size();
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ').printSymbolName(symbolName());
    FunctionSyntax.printSignature(out, this, false);
    Attributions.print(out, "workgroup", workgroupAttributions(), workgroupAttributes());
    Attributions.print(out, "private", privateAttributions(), privateAttributes());
    out.print(isKernel() ? " kernel" : "").printAttributesWithKeyword(this, SPELLED);
    FunctionSyntax.printBody(out, this);
  }

  @Override
  protected void verifySelf() {
    if (isKernel() && !type().results().isEmpty()) {
      throw error("a kernel cannot have results");
    }
    Attributions.verify(this);
  }
}
