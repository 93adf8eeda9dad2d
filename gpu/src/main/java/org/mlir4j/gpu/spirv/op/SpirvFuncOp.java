package org.mlir4j.gpu.spirv.op;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.FunctionControl;
import org.mlir4j.gpu.spirv.attribute.LinkageAttributesAttr;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.SpirvArrayType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.text.FunctionSyntax;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.AffineScope;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** A function with at most one result. */
@Op("spirv.func")
public abstract class SpirvFuncOp extends SpirvOp
    implements FunctionLike,
        IsolatedFromAbove,
        AffineScope,
        AutomaticAllocationScope,
        InModuleScope {
  @Property(name = "sym_name")
  public abstract String name();

  @Property(name = "function_type")
  public abstract FunctionType type();

  @Property(name = "arg_attrs")
  abstract @Nullable List<DictionaryAttr> storedArgumentAttributes();

  @Property(name = "res_attrs")
  abstract @Nullable List<DictionaryAttr> storedResultAttributes();

  @Property(name = "function_control")
  public abstract Set<FunctionControl> functionControl();

  @Property(name = "linkage_attributes")
  public abstract @Nullable LinkageAttributesAttr linkageAttributes();

  @Body
  public abstract Region body();

  @Override
  public final FunctionType signature() {
    return type();
  }

  @Override
  public boolean allowsPublicDeclaration() {
    return true;
  }

  @Override
  protected void verifySelf() {
    if (type().results().size() > 1) {
      throw error("it can have at most one result");
    }
    for (int i = 0; i < type().inputs().size(); i++) {
      if (type().inputs().get(i) instanceof SpirvPointerType pointer) {
        verifyAliasing(pointer, i);
      }
    }
  }

  private void verifyAliasing(SpirvPointerType pointer, int argument) {
    Type pointee = pointer.pointee();
    Type physical =
        pointee instanceof SpirvPointerType
            ? pointee
            : pointee instanceof SpirvArrayType array ? array.elementType() : pointer;
    if (physical instanceof SpirvPointerType inner
        && inner.storageClass() == StorageClass.PHYSICAL_STORAGE_BUFFER) {
      String given = String.valueOf(Spirv.decorationOf(argumentAttributes().get(argument)));
      String suffix = pointee instanceof SpirvPointerType ? "Pointer" : "";
      MemorySyntax.verifyAliasing(
          this, inner, given.equals("Aliased" + suffix), given.equals("Restrict" + suffix));
    }
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    state.setAttribute("sym_name", in.symbolName());
    FunctionSyntax.Signature signature = FunctionSyntax.parseSignature(in, state, false);
    state
        .setProperty(
            "function_type",
            FunctionType.get(in.context(), signature.inputs(), signature.results()))
        .setProperty(
            "function_control",
            Enumerants.flags(FunctionControl.class, in.stringAttribute().value()));
    in.attributesWithKeyword(state);
    state.addRegion(FunctionSyntax.parseBody(in, signature));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ').printSymbolName(symbolName());
    FunctionSyntax.printSignature(out, this, false);
    out.print(" \"")
        .print(Enumerants.spell(functionControl()))
        .print('"')
        .printAttributesWithKeyword(
            this,
            List.of("sym_name", "function_type", "arg_attrs", "res_attrs", "function_control"));
    FunctionSyntax.printBody(out, this);
  }
}
