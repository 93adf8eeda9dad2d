package org.mlir4j.llvm;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.text.FunctionSyntax;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.AffineScope;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.llvm.attribute.BlockTagAttr;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.CallingConventionCases;
import org.mlir4j.llvm.attribute.FramePointerKind;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.attribute.MemoryEffectsAttr;
import org.mlir4j.llvm.attribute.TargetFeaturesAttr;
import org.mlir4j.llvm.attribute.UnwindTableKind;
import org.mlir4j.llvm.attribute.VScaleRangeAttr;
import org.mlir4j.llvm.attribute.VecTypeHintAttr;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** A function. One without a body is defined elsewhere. */
@Op("llvm.func")
public abstract class LLVMFuncOp extends GlobalValueOp
    implements FunctionLike, SymbolUser, AffineScope, AutomaticAllocationScope {

  @Override
  @Property(byDefault = Linkage.DEFAULT)
  public abstract Linkage linkage();

  @Property(name = "function_type")
  public abstract LlvmFunctionType type();

  @Property(name = "sym_visibility")
  abstract @Nullable String visibilityKeyword();

  @Property(name = "arg_attrs")
  abstract @Nullable List<DictionaryAttr> storedArgumentAttributes();

  @Property(name = "res_attrs")
  abstract @Nullable List<DictionaryAttr> storedResultAttributes();

  @Property(name = "CConv", byDefault = CallingConvention.DEFAULT)
  public abstract CallingConvention callingConvention();

  @Property
  public abstract @Nullable SymbolRefAttr comdat();

  @Property(As.FlatSymbol.class)
  public abstract @Nullable SymbolRefAttr personality();

  @Property
  public abstract @Nullable ArrayAttr passthrough();

  @Property(name = "memory_effects")
  public abstract @Nullable MemoryEffectsAttr memoryAccess();

  @Property(name = "vscale_range")
  public abstract @Nullable VScaleRangeAttr vscaleRange();

  @Property(name = "frame_pointer")
  public abstract @Nullable FramePointerKind framePointer();

  @Property(name = "target_features")
  public abstract @Nullable TargetFeaturesAttr targetFeatures();

  @Property(name = "vec_type_hint")
  public abstract @Nullable VecTypeHintAttr vecTypeHint();

  @Property(name = "uwtable_kind")
  public abstract @Nullable UnwindTableKind unwindTableKind();

  @Property(name = "intel_reqd_sub_group_size")
  public abstract @Nullable Integer intelReqdSubGroupSize();

  @Property
  public abstract @Nullable Long alignment();

  @Property(name = "function_entry_count")
  public abstract @Nullable Long functionEntryCount();

  @Property(name = "work_group_size_hint")
  public abstract int @Nullable [] workGroupSizeHint();

  @Property(name = "reqd_work_group_size")
  public abstract int @Nullable [] reqdWorkGroupSize();

  @Property
  public abstract @Nullable String section();

  @Property
  public abstract @Nullable String garbageCollector();

  @Property(name = "target_cpu")
  public abstract @Nullable String targetCpu();

  @Property(name = "tune_cpu")
  public abstract @Nullable String tuneCpu();

  @Property(name = "reciprocal_estimates")
  public abstract @Nullable String reciprocalEstimates();

  @Property(name = "prefer_vector_width")
  public abstract @Nullable String preferVectorWidth();

  @Property(name = "denormal_fp_math")
  public abstract @Nullable String denormalFpMath();

  @Property(name = "denormal_fp_math_f32")
  public abstract @Nullable String denormalFpMathF32();

  @Property(name = "fp_contract")
  public abstract @Nullable String fpContract();

  @Property(name = "instrument_function_entry")
  public abstract @Nullable String instrumentFunctionEntry();

  @Property(name = "instrument_function_exit")
  public abstract @Nullable String instrumentFunctionExit();

  @Property(value = As.Bool.class, name = "no_infs_fp_math")
  public abstract @Nullable Boolean noInfsFpMath();

  @Property(value = As.Bool.class, name = "no_nans_fp_math")
  public abstract @Nullable Boolean noNansFpMath();

  @Property(value = As.Bool.class, name = "no_signed_zeros_fp_math")
  public abstract @Nullable Boolean noSignedZerosFpMath();

  @Property
  public abstract boolean convergent();

  @Property(name = "no_inline")
  public abstract boolean noInline();

  @Property(name = "always_inline")
  public abstract boolean alwaysInline();

  @Property(name = "inline_hint")
  public abstract boolean inlineHint();

  @Property(name = "no_unwind")
  public abstract boolean noUnwind();

  @Property(name = "will_return")
  public abstract boolean willReturn();

  @Property(name = "optimize_none")
  public abstract boolean optimizeNone();

  @Property(name = "arm_streaming")
  public abstract boolean armStreaming();

  @Property(name = "arm_locally_streaming")
  public abstract boolean armLocallyStreaming();

  @Property(name = "arm_streaming_compatible")
  public abstract boolean armStreamingCompatible();

  @Property(name = "arm_new_za")
  public abstract boolean armNewZa();

  @Property(name = "arm_in_za")
  public abstract boolean armInZa();

  @Property(name = "arm_out_za")
  public abstract boolean armOutZa();

  @Property(name = "arm_inout_za")
  public abstract boolean armInoutZa();

  @Property(name = "arm_preserves_za")
  public abstract boolean armPreservesZa();

  @Body
  public abstract Region body();

  private static final List<String> SPELLED =
      List.of(
          "sym_name",
          "linkage",
          "visibility_",
          "unnamed_addr",
          "function_type",
          "arg_attrs",
          "res_attrs",
          "CConv",
          "comdat",
          "vscale_range");

  /** Where each tag was last seen. */
  private volatile @Nullable Map<BlockTagAttr, BlockTagOp> tags;

  @Override
  public final Type valueType() {
    return type();
  }

  @Override
  public final FunctionType signature() {
    return type().signature();
  }

  @Override
  public final void setSignature(FunctionType signature) {
    setAttribute(
        "function_type",
        TypeAttr.get(
            LlvmFunctionType.get(
                context(), signature.inputs(), signature.results(), type().isVariadic())));
  }

  @Override
  public final boolean allowsPublicDeclaration() {
    return true;
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    verifyComdat(comdat(), tables);
  }

  @Override
  protected void verifySelf() {
    if (!linkage().suitsFunction(isDeclaration())) {
      throw error(
          "a function %s a body cannot have %s linkage",
          isDeclaration() ? "without" : "with", linkage().keyword());
    }
    if (isDeclaration()) {
      return;
    }
    if (noInline() && alwaysInline()) {
      throw error("it cannot be both no_inline and always_inline");
    }
    if (optimizeNone() && !noInline()) {
      throw error("optimize_none needs no_inline");
    }
    for (Type parameter : signature().inputs()) {
      if (!LlvmType.isCompatible(parameter)) {
        throw error("it takes %s, which LLVM cannot express", parameter);
      }
    }
  }

  @Override
  protected void verifyRegions() {
    Type exception = null;
    Set<BlockTagAttr> seen = new HashSet<>();
    for (Operation op = this; op != null; op = Walk.next(op, this)) {
      Type type =
          op instanceof LandingpadOp pad
              ? pad.result().type()
              : op instanceof ResumeOp resume ? resume.value().type() : exception;
      if (exception != null && type != exception) {
        throw error("its exceptions must have one type, not %s and %s", exception, type);
      }
      exception = type;
      if (op instanceof BlockTagOp tag && !seen.add(tag.tag())) {
        throw tag.error("its function has tag %s twice", tag.tag().id());
      }
    }
  }

  /** Whether a block has the tag. The body is searched only if it has changed. */
  final boolean hasTag(BlockTagAttr tag) {
    Map<BlockTagAttr, BlockTagOp> known = tags;
    BlockTagOp marker = known == null ? null : known.get(tag);
    if (marker != null && !marker.isErased() && holds(marker) && marker.tag() == tag) {
      return true;
    }
    Map<BlockTagAttr, BlockTagOp> found = new HashMap<>();
    findAll(BlockTagOp.class).forEach(each -> found.put(each.tag(), each));
    tags = found;
    return found.containsKey(tag);
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    parseLinkage(in, state);
    parseUnnamedAddress(in, state);
    state.setProperty(
        "CConv", CallingConventionCases.DEFINITION.accept(in, CallingConvention.class));
    state.setAttribute("sym_name", in.symbolName());
    FunctionSyntax.Signature signature = FunctionSyntax.parseSignature(in, state, true);
    for (List<Type> types : List.of(signature.inputs(), signature.results())) {
      for (Type type : types) {
        if (!LlvmType.isCompatible(type)) {
          throw MlirException.of("a function of the llvm dialect cannot take or return %s", type);
        }
      }
    }
    state.setProperty(
        "function_type",
        LlvmFunctionType.get(
            in.context(), signature.inputs(), signature.results(), signature.isVariadic()));
    if (in.accept("vscale_range")) {
      in.expect('(');
      IntegerAttr least = IntegerAttr.get(in.context().i32(), in.integer());
      in.expect(',');
      state.setAttribute(
          "vscale_range",
          Llvm.vScaleRangeAttr(
              in.context(), least, IntegerAttr.get(in.context().i32(), in.integer())));
      in.expect(')');
    }
    parseComdat(in, state);
    in.attributesWithKeyword(state);
    state.addRegion(FunctionSyntax.parseBody(in, signature));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ');
    if (linkage() != Linkage.EXTERNAL) {
      out.print(linkage().keyword()).print(' ');
    }
    printKeywords(out, false);
    if (callingConvention() != CallingConvention.C) {
      out.print(callingConvention().keyword()).print(' ');
    }
    out.printSymbolName(symbolName());
    FunctionSyntax.printSignature(out, this, type().isVariadic());
    VScaleRangeAttr range = vscaleRange();
    if (range != null) {
      out.print(" vscale_range(")
          .print(range.minRange().longValue())
          .print(", ")
          .print(range.maxRange().longValue())
          .print(')');
    }
    printComdat(out, comdat());
    out.printAttributesWithKeyword(this, SPELLED);
    FunctionSyntax.printBody(out, this);
  }
}
