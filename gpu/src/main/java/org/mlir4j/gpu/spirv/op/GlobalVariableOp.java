package org.mlir4j.gpu.spirv.op;

import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.LinkageAttributesAttr;
import org.mlir4j.gpu.spirv.attribute.LinkageType;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Memory that outlives a call: a bound buffer, an input, or what a workgroup shares. */
@Op("spirv.GlobalVariable")
public abstract class GlobalVariableOp extends SpirvOp
    implements Symbol, SymbolUser, InModuleScope {
  @Property
  public abstract SpirvPointerType type();

  @Property(name = "sym_name")
  public abstract String name();

  @Property(As.FlatSymbol.class)
  public abstract @Nullable SymbolRefAttr initializer();

  @Property(name = "location")
  public abstract @Nullable Integer interfaceLocation();

  @Property
  public abstract @Nullable Integer binding();

  @Property(name = "descriptor_set")
  public abstract @Nullable Integer descriptorSet();

  @Property(name = "built_in")
  public abstract @Nullable String builtIn();

  @Property(name = "linkage_attributes")
  public abstract @Nullable LinkageAttributesAttr linkageAttributes();

  /** Sets {@link #type()}. */
  public abstract void setType(SpirvPointerType type);

  /** Sets {@link #binding()}. */
  public abstract void setBinding(@Nullable Integer binding);

  /** Sets {@link #descriptorSet()}. */
  public abstract void setDescriptorSet(@Nullable Integer descriptorSet);

  @Override
  protected void verifySelf() {
    StorageClass storage = type().storageClass();
    LinkageAttributesAttr linkage = linkageAttributes();
    if (storage == StorageClass.GENERIC || storage == StorageClass.FUNCTION) {
      throw error("it cannot be in the %s storage class", storage);
    }
    if (linkage != null && linkage.linkageType() == LinkageType.IMPORT && initializer() != null) {
      throw error("an imported variable cannot have an initializer");
    }
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    SymbolRefAttr name = initializer();
    Operation source = name == null ? null : tables.resolve(this, name);
    if (name != null && !(source instanceof Specialization.SpecConstant)) {
      throw error("its initializer %s must be a specialization constant", name);
    }
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    state.setAttribute("sym_name", in.symbolName());
    if (in.accept("initializer")) {
      in.expect('(');
      state.setAttribute("initializer", SymbolRefAttr.get(in.symbolName()));
      in.expect(')');
    }
    state.setProperty("type", MemorySyntax.parseVariable(in, state));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ').printSymbolName(symbolName());
    SymbolRefAttr initializer = initializer();
    if (initializer != null) {
      out.print(" initializer(").print(initializer).print(')');
    }
    boolean bound = binding() != null && descriptorSet() != null;
    if (bound) {
      out.print(" bind(" + descriptorSet() + ", " + binding() + ")");
    }
    if (attribute("built_in") instanceof StringAttr builtIn) {
      out.print(" built_in(").printQuoted(builtIn.bytes()).print(')');
    }
    out.printAttributes(
            this,
            "sym_name",
            "type",
            "initializer",
            "built_in",
            bound ? "binding" : "",
            bound ? "descriptor_set" : "")
        .print(" : ")
        .print(type());
  }
}
