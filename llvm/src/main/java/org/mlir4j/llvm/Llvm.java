package org.mlir4j.llvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.bytecode.DialectEncoding;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.GepFlag;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.attribute.LlvmPoisonAttr;
import org.mlir4j.llvm.attribute.UndefAttr;
import org.mlir4j.llvm.attribute.UnnamedAddress;
import org.mlir4j.llvm.attribute.ZeroAttr;
import org.mlir4j.llvm.debug.DebugEncoding;
import org.mlir4j.llvm.layout.LayoutString;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.schema.DialectDef;

/** LLVM IR as a dialect. */
@DialectDef("llvm")
public final class Llvm extends LlvmOps implements Dialect {
  /** The attribute of a module that holds LLVM's layout string. */
  public static final String DATA_LAYOUT = "llvm.data_layout";

  /** The attribute of a module that holds its target triple. */
  public static final String TARGET_TRIPLE = "llvm.target_triple";

  Llvm() {}

  /** An integer constant. */
  public static Value constantInt(Builder builder, Type type, long value) {
    return mlirConstant(builder, type, IntegerAttr.get(type, value));
  }

  /** Declares a function. Add a block to its body to define it. */
  public static LLVMFuncOp function(Builder builder, String name, LlvmFunctionType type) {
    LLVMFuncOp function = func(builder, name, type);
    function.setUnnamedAddress(UnnamedAddress.NONE);
    return function;
  }

  /** Makes a global, which has no value if it is defined elsewhere or is to get an initializer. */
  public static GlobalOp global(
      Builder builder,
      String name,
      Type type,
      Linkage linkage,
      boolean isConstant,
      @Nullable Attribute value) {
    OpState state =
        builder
            .state("llvm.mlir.global")
            .setProperty("sym_name", name)
            .setProperty("global_type", type)
            .setProperty("linkage", linkage)
            .setProperty("constant", isConstant)
            .setProperty("value", value)
            .addRegions(1);
    return (GlobalOp) builder.create(state);
  }

  /** The address of a global or a function. */
  public static Value addressOf(Builder builder, GlobalValueOp global) {
    return mlirAddressof(
        builder,
        PointerType.get(builder.context(), global.addressSpace()),
        SymbolRefAttr.get(global.symbolName()));
  }

  /** Calls a function. */
  public static CallOp call(Builder builder, LLVMFuncOp callee, List<? extends Value> arguments) {
    return call(
        builder,
        callee.type(),
        SymbolRefAttr.get(callee.symbolName()),
        arguments,
        callee.callingConvention());
  }

  /**
   * Calls a function of a type by its name; or, without one, through the pointer that is the first
   * operand.
   */
  public static CallOp call(
      Builder builder,
      LlvmFunctionType type,
      @Nullable SymbolRefAttr callee,
      List<? extends Value> operands,
      CallingConvention convention) {
    OpState state =
        builder
            .state("llvm.call")
            .setProperty("callee", callee)
            .setProperty("var_callee_type", type.isVariadic() ? type : null)
            .setProperty("CConv", convention)
            .addOperands(operands)
            .addOperandGroups("bundleOperands", List.of())
            .addResults(type.signature().results());
    return (CallOp) builder.create(state);
  }

  /**
   * The address that indices lead to from a pointer to elements of a type. Each index is a value or
   * an {@link IntegerAttr}.
   */
  public static Value gep(
      Builder builder,
      Type elementType,
      Value base,
      List<? extends FoldResult> indices,
      Set<GepFlag> flags) {
    List<Value> dynamic = new ArrayList<>();
    int[] raw = new int[indices.size()];
    Type result = base.type();
    Type inside = elementType;
    for (int i = 0; i < raw.length; i++) {
      FoldResult index = indices.get(i);
      raw[i] = GEPOp.raw(i > 0 && inside instanceof StructType ? index.constant() : index);
      inside = i == 0 ? inside : GEPOp.step(inside, raw[i]);
      if (raw[i] == GEPOp.DYNAMIC) {
        Value operand =
            index instanceof IntegerAttr wide
                ? mlirConstant(builder, wide.type(), wide)
                : (Value) index;
        dynamic.add(operand);
        result =
            operand.type() instanceof VectorType lanes
                ? lanes.withElementType(result.elementOrSelf())
                : result;
      }
    }
    return getelementptr(builder, result, base, dynamic, raw, elementType, flags);
  }

  /** Jumps by the value of an integer. The three lists have an entry for each case. */
  public static SwitchOp switchOn(
      Builder builder,
      Value value,
      Block defaultDest,
      List<? extends Value> defaultOperands,
      List<WideInt> cases,
      List<Block> dests,
      List<? extends List<? extends Value>> operands) {
    return switchOp(
        builder,
        value,
        defaultDest,
        defaultOperands,
        Cf.caseValues(value.type(), cases),
        dests,
        operands,
        null);
  }

  static void verifyInModule(Operation op) {
    Operation parent = op.parentOp();
    if (parent != null && !(parent.has(SymbolScope.class) && parent.has(IsolatedFromAbove.class))) {
      throw op.error("it must stand directly inside a module");
    }
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    if (!LlvmType.isCompatible(type)) {
      return null;
    }
    if (constant instanceof UndefAttr) {
      return mlirUndef(builder, type);
    }
    if (constant instanceof LlvmPoisonAttr) {
      return mlirPoison(builder, type);
    }
    if (constant instanceof ZeroAttr) {
      return mlirZero(builder, type);
    }
    if (type instanceof PointerType) {
      return constant instanceof SymbolRefAttr name && name.isFlat()
          ? mlirAddressof(builder, type, name)
          : null;
    }
    return (constant instanceof IntegerAttr
                || constant instanceof FloatAttr
                || constant instanceof ElementsAttr)
            && ((TypedAttr) constant).type() == type
        ? mlirConstant(builder, type, constant)
        : null;
  }

  @Override
  public void verifyAttribute(Operation op, String name, Attribute value) {
    if (name.equals(DATA_LAYOUT)) {
      if (!(value instanceof StringAttr text)) {
        throw op.error("'%s' must be a string", name);
      }
      LayoutString.parse(op.context(), text.value());
    }
  }

  @Override
  public void verifyParameterAttribute(
      Operation function, Type type, boolean isResult, NamedAttribute attribute) {
    ParameterAttributes.verify(function, type, isResult, attribute);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }

  @Override
  public DialectEncoding encoding() {
    return new DebugEncoding();
  }
}
